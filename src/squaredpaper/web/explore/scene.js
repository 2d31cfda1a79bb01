// One step on the screen: a question, a picture, a line of talk, and what the child can do.

/** @import {Child} from "../lib/dom.js" */

import { readAloud } from "../game/voice.js";
import { classes, h } from "../lib/dom.js";
import { keypad, typeFromKeyboard } from "../lib/keypad.js";
import { afterRedraw, focusOn } from "../lib/render.js";
import { t } from "../lib/words.js";

/**
 * @typedef {object} Scene
 * @property {string} question A new one takes the focus, so that a screen reader reads it.
 * @property {boolean} [isRun] of questions, in which the focus stays where they are answered
 * @property {Child} [figure]
 * @property {string} [talk]
 * @property {"good" | "warn" | false} [mood]
 * @property {Child} [work] what the child works with, above the buttons
 * @property {Child} [buttons]
 * @property {Child} [extra]
 * @property {string | false} [kind] a class
 */

/**
 * Shows one step's scenes, and takes the child's answers to them.
 * @param {string} step
 * @param {import("../lib/keypad.js").Typing} typing
 * @param {AbortSignal} signal
 */
export function createStage(step, typing, signal) {
  /** What is said to a wrong answer, in place of the scene's talk. */
  let warning = "";
  let misses = 0;
  let unspoken = { question: "", talk: "" };
  addEventListener("keydown", typeOnKeypad, { signal });
  return { show, check, askNumber, askUntilRight };

  /** @param {Scene} scene */
  function show({ question, isRun, figure, talk, mood, work, buttons, extra, kind }) {
    const said = warning || talk;
    const note = {
      key: `${said} ${misses}`,
      class: classes("note", warning ? "warn" : mood),
      ref: () => speak({ talk: said }),
    };
    const moveOn = () => {
      warning = "";
    };
    return h(
      "section",
      { class: classes("scene", `${step}-step`, !figure && "plain", kind), onclick: keepFocus },
      heading(question, isRun),
      h("div", { class: "figure" }, figure),
      h(
        "div",
        { class: "side" },
        h("div", { class: "talk", role: "status" }, said && h("p", note, said)),
        h("div", { class: "work" }, work),
        h("div", { class: "row buttons", onclick: moveOn }, buttons),
        h("div", { class: "extra" }, extra),
      ),
    );
  }

  /** @param {string} question @param {boolean} [isRun] */
  function heading(question, isRun) {
    // A line breaks between sentences, where it can.
    const sentences = question.match(/.+?(?:[.?!] |$)/g) ?? [];
    const lines = sentences.map((sentence) => [h("span", {}, sentence.trim()), " "]);
    const ref = (/** @type {HTMLElement} */ made) => made.focus({ preventScroll: true });
    return h(
      "h2",
      { key: isRun ? "run" : question, tabindex: -1, "aria-live": isRun ? "polite" : null, ref },
      h("div", { key: question, ref: () => speak({ question }) }, lines),
    );
  }

  /**
   * All that one tap brings is read together, or each line would cut off the one before.
   * @param {{question?: string, talk?: string}} line
   */
  function speak(line) {
    Object.assign(unspoken, line);
    queueMicrotask(() => {
      const said = `${unspoken.question} ${unspoken.talk}`.trim();
      unspoken = { question: "", talk: "" };
      if (said) readAloud(said);
    });
  }

  /**
   * A wrong answer costs nothing.
   * @param {boolean} isRight
   * @param {string} otherwise
   */
  function check(isRight, otherwise) {
    warning = isRight ? "" : otherwise;
    if (!isRight) misses += 1;
    return isRight;
  }

  /**
   * @param {Child} prompt what stands before the answer
   * @param {(number: number) => unknown} onEnter
   */
  function askNumber(prompt, onEnter) {
    const slot = h("output", { class: "slot" }, typing.typed || "?");
    const enter = async (/** @type {number} */ number) => {
      await onEnter(number);
      keepFocus();
    };
    return [h("p", { class: "sum", tabindex: -1 }, prompt, " ", slot), keypad(typing, enter)];
  }

  /**
   * @param {Child} prompt
   * @param {number} answer
   * @param {() => void} onRight
   */
  function askUntilRight(prompt, answer, onRight) {
    return askNumber(prompt, (number) => {
      if (!check(number === answer, t("explore.not", { number }))) return;
      onRight();
      // So that a screen reader reads the next sum.
      afterRedraw(() => document.activeElement?.closest(".keypad") && focusOn(".work .sum"));
    });
  }

  /**
   * A digit is meant for the keypad, wherever the focus is.
   * @param {KeyboardEvent} event
   */
  function typeOnKeypad({ key, target, ctrlKey, metaKey, altKey }) {
    const isFree = target instanceof Element && !target.closest(".keypad, dialog");
    if (!isFree || ctrlKey || metaKey || altKey || !document.querySelector(".keypad")) return;
    typeFromKeyboard(typing, key);
  }
}

/** Keeps the keyboard's place when the control that had it goes. */
function keepFocus() {
  afterRedraw(() => {
    if (document.activeElement === document.body) focusOn(".scene h2");
  });
}
