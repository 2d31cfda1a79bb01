// One step on the screen: a question, a picture, a line of talk, and what the child can do.

import { readAloud } from "../game/voice.js";
import { button } from "../lib/controls.js";
import { classes, fill, h } from "../lib/dom.js";
import { keypad } from "../lib/keypad.js";
import { announce } from "../lib/page.js";
import { t } from "../lib/words.js";

/** @typedef {import("../lib/dom.js").Child} Child */

export class Scene {
  /** @type {string[]} */
  #unspoken = [];
  /** @param {string} name */
  constructor(name) {
    this.heading = h("h2", { tabindex: -1, hidden: true });
    this.figure = h("div", { class: "figure" });
    this.talk = h("div", { class: "talk", role: "status" });
    this.work = h("div", { class: "work" });
    this.buttons = h("div", { class: "row buttons" });
    this.extra = h("div", { class: "extra" });
    const side = h("div", { class: "side" }, this.talk, this.work, this.buttons, this.extra);
    this.element = h("section", { class: `scene ${name}-step` }, this.heading, this.figure, side);
  }

  /**
   * A new question. It takes the focus, so that a screen reader reads it.
   * @param {string} question
   */
  ask(question) {
    this.#show(question);
    this.heading.blur();
    this.heading.focus({ preventScroll: true });
  }

  /**
   * The next of a run of questions. The focus stays where the child is answering them.
   * @param {string} question
   */
  askOn(question) {
    if (this.heading.hidden) return this.ask(question);
    this.#show(question);
    announce(question);
  }

  /** @param {Child[]} pictures */
  draw(...pictures) {
    fill(this.figure, ...pictures);
  }

  /**
   * @param {string} text
   * @param {"good" | "warn"} [mood]
   */
  tell(text, mood) {
    fill(this.talk, text && h("p", { class: classes("note", mood) }, text));
    this.#speak(text);
  }

  /** @param {Child[]} controls what the child works with, above the buttons */
  set(...controls) {
    this.#replace(this.work, controls);
  }

  /** @param {Child[]} buttons */
  offer(...buttons) {
    this.#replace(this.buttons, buttons);
  }

  /**
   * Asks for any number on a keypad.
   * @param {Child} prompt what stands before the answer
   * @param {(number: number) => void} onEnter
   */
  askNumber(prompt, onEnter) {
    const slot = h("output", { class: "slot" }, "?");
    const show = (/** @type {string} */ typed) => fill(slot, typed || "?");
    const pad = keypad(show, (number) => {
      show("");
      onEnter(number);
    });
    pad.querySelector("[autofocus]")?.removeAttribute("autofocus");
    const hadFocus = this.work.contains(document.activeElement);
    const sum = h("p", { class: "sum", tabindex: -1 }, prompt, " ", slot);
    fill(this.work, sum, pad);
    if (hadFocus) sum.focus({ preventScroll: true });
  }

  /**
   * Asks until the child gives the server's answer. A wrong one costs nothing.
   * @param {Child} prompt
   * @param {number} answer
   * @param {() => void} onRight
   */
  askUntilRight(prompt, answer, onRight) {
    this.askNumber(prompt, (number) =>
      number === answer ? onRight() : this.tell(t("explore.not", { number }), "warn"),
    );
  }

  /**
   * Stands before a step whose picture would give away something not yet found.
   * @param {string} why
   * @param {() => unknown} goBack
   * @param {() => unknown} skip
   */
  holdBack(why, goBack, skip) {
    this.ask(t("explore.first.question"));
    this.tell(why);
    this.offer(
      button(t("explore.first.go"), goBack, { icon: "back", kind: "primary" }),
      button(t("explore.first.skip"), skip, { icon: "fast" }),
    );
  }

  /** @param {string} question */
  #show(question) {
    // A line breaks between sentences, where it can.
    const sentences = question.match(/.+?(?:[.?!] |$)/g) ?? [];
    this.heading.hidden = false;
    fill(
      this.heading,
      sentences.map((sentence) => [h("span", {}, sentence.trim()), " "]),
    );
    this.#speak(question);
  }

  /**
   * All that one tap brings is read together, or each line would cut off the one before.
   * @param {string} text
   */
  #speak(text) {
    this.#unspoken.push(text);
    queueMicrotask(() => {
      const said = this.#unspoken.splice(0).join(" ");
      if (said && this.element.isConnected) readAloud(said);
    });
  }

  /**
   * Keeps the keyboard's place when the control that had it goes.
   * @param {HTMLElement} part
   * @param {Child[]} children
   */
  #replace(part, children) {
    const hadFocus = part.contains(document.activeElement);
    fill(part, ...children);
    if (hadFocus) (part.querySelector("button") ?? this.heading).focus({ preventScroll: true });
  }
}
