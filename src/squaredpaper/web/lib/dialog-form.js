// A form in a dialog, which stays as it is and says why if it is refused.

import { h } from "./dom.js";
import { explain } from "./refusal.js";

/** @param {() => Promise<unknown>} submit */
export function dialogForm(submit) {
  let problem = "";

  /** @param {Event} [event] */
  async function send(event) {
    event?.preventDefault();
    problem = "";
    try {
      await submit();
    } catch (error) {
      problem = explain(error);
    }
  }

  /** @param {import("./dom.js").Child[]} children */
  const draw = (...children) =>
    h("form", { class: "stack", novalidate: true, onsubmit: send }, children, problemNote(problem));
  return { send, draw };
}

/**
 * A refusal, which is scrolled into view when it appears.
 * @param {string} problem
 */
export function problemNote(problem) {
  const ref = (/** @type {Element} */ note) => note.scrollIntoView({ block: "nearest" });
  return problem && h("p", { class: "note warn", role: "alert", ref }, problem);
}
