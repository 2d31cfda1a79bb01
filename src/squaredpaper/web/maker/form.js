// A form in a dialog, which stays open and says why if its change is refused.

import { fill, h } from "../lib/dom.js";
import { explain } from "../lib/page.js";

/**
 * @param {() => Promise<unknown>} submit
 * @param {import("../lib/dom.js").Child[]} children
 */
export function dialogForm(submit, ...children) {
  const problem = h("p", { class: "note warn", role: "alert" });
  const form = h("form", { class: "stack", novalidate: true }, ...children, problem);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    fill(problem);
    try {
      await submit();
      form.closest("dialog")?.close();
    } catch (error) {
      fill(problem, explain(error));
      problem.scrollIntoView({ block: "nearest" });
    }
  });
  return form;
}

/** @param {string} label */
export function submitButton(label) {
  return h("button", { class: "button primary" }, label);
}

/**
 * Digits go to the server as a number. Anything else goes as it is, to be read or refused there.
 * @param {string} text
 * @returns {any}
 */
export function typedNumber(text) {
  return /^\d{1,15}$/.test(text.trim()) ? Number(text) : text;
}
