// The frame of an exploration: a row of numbered steps, and one step on the screen at a time.

import { button } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { complain, explain, linkValues, startPage } from "../lib/page.js";
import { t } from "../lib/words.js";
import { Scene } from "./scene.js";

/**
 * @typedef {object} Step
 * @property {string} id what follows `#step=` in a link
 * @property {string} name
 * @property {(scene: Scene, lesson: Lesson) => Promise<void>} show
 */

export class Lesson {
  /**
   * @param {string} title
   * @param {string} sheet the name of its worksheet
   * @param {Step[]} steps
   * @param {HTMLElement} [tool] a control for the header
   */
  constructor(title, sheet, steps, tool) {
    this.steps = steps;
    this.step = steps[0];
    /** @type {Record<string, string>} what the address holds beside the step */
    this.link = {};
    this.tabs = steps.map((step, index) => this.#tab(step, index + 1));
    const nav = h("nav", { class: "steps", "aria-label": t("explore.steps") }, this.tabs);
    const worksheet = button(t("explore.worksheet"), `/print#sheet=${sheet}`, {
      icon: "print",
      kind: "round",
    });
    this.main = startPage(title, nav, tool, worksheet);
    document.addEventListener("keydown", (event) => this.#typeOnKeypad(event));
    addEventListener("unhandledrejection", (event) => {
      complain(event.reason);
      event.preventDefault();
    });
  }

  /** Opens the step that the link names, so that a reload keeps its place. */
  start(otherwise = this.steps[0].id) {
    return this.go(linkValues().get("step") ?? otherwise);
  }

  /** @param {string} id */
  async go(id) {
    const step = this.steps.find((other) => other.id === id) ?? this.steps[0];
    this.step = step;
    history.replaceState(null, "", `#${new URLSearchParams({ ...this.link, step: step.id })}`);
    this.tabs.forEach((tab, index) => {
      tab.setAttribute("aria-current", this.steps[index] === step ? "step" : "false");
    });
    const scene = new Scene(step.id);
    fill(this.main, scene.element);
    scrollTo(0, 0);
    try {
      await step.show(scene, this);
    } catch (error) {
      scene.ask(step.name);
      scene.tell(explain(error), "warn");
      scene.offer(button(t("explore.retry"), () => this.again(), { icon: "again" }));
    }
  }

  again() {
    return this.go(this.step.id);
  }

  /** @param {string} [kind] */
  nextButton(kind = "primary") {
    const next = this.steps[this.steps.indexOf(this.step) + 1];
    return button(t("common.next"), () => this.go(next.id), { icon: "next", kind: `${kind} next` });
  }

  /**
   * @param {Step} step
   * @param {number} number
   */
  #tab({ id, name }, number) {
    const label = t("explore.step", { number, name });
    const attributes = { type: "button", "aria-label": label, onclick: () => this.go(id) };
    return h("button", attributes, h("b", {}, number), " ", h("span", {}, name));
  }

  /**
   * A digit is meant for the keypad, wherever the focus is.
   * @param {KeyboardEvent} event
   */
  #typeOnKeypad({ key, target, ctrlKey, metaKey, altKey }) {
    const isFree = target instanceof Element && !target.closest(".keypad, dialog");
    if (!/^\d$/.test(key) || !isFree || ctrlKey || metaKey || altKey) return;
    this.main.querySelector(".keypad")?.dispatchEvent(new KeyboardEvent("keydown", { key }));
  }
}
