// Asking a child for the answer to a sum, on a keypad.

import { fill, h } from "../lib/dom.js";
import { keypad } from "../lib/keypad.js";
import { openDialog } from "../lib/page.js";
import { equation } from "./panel.js";

/**
 * @param {string} title
 * @param {(string | number)[]} question
 * @param {(number: number) => void} onEnter
 */
export function askForNumber(title, question, onEnter) {
  const shown = h("div", { class: "sum", "aria-live": "polite" }, equation(question, null));
  const keys = keypad(
    (typed) => fill(shown, equation(question, typed || null)),
    (number) => {
      dialog.close();
      onEnter(number);
    },
  );
  const dialog = openDialog(title, [shown, keys], { kind: "number-dialog" });
}

export function stopAskingForNumber() {
  /** @type {HTMLDialogElement | null} */ (document.querySelector(".number-dialog"))?.close();
}
