// Asking a child for the answer to a sum, on a keypad.

import { openDialog } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { keypad } from "../lib/keypad.js";
import { equation } from "./panel.js";

/** @type {{close: () => void} | undefined} */
let dialog;

/**
 * @param {string} title
 * @param {(string | number)[]} question
 * @param {(number: number) => void} onEnter
 */
export function askForNumber(title, question, onEnter) {
  const typing = { typed: "" };
  const content = () => [
    h("div", { class: "sum", "aria-live": "polite" }, equation(question, typing.typed || null)),
    keypad(typing, (number) => {
      stopAskingForNumber();
      onEnter(number);
    }),
  ];
  stopAskingForNumber();
  dialog = openDialog(title, content, { kind: "number-dialog" });
}

export function stopAskingForNumber() {
  dialog?.close();
}
