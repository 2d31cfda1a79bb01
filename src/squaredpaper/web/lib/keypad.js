// A keypad for a whole number, by touch or from the keyboard.

import { button } from "./controls.js";
import { h } from "./dom.js";
import { t } from "./words.js";

const MOST_DIGITS = 5;

/**
 * @param {(typed: string) => void} onType shows what has been typed so far
 * @param {(number: number) => void} onEnter
 */
export function keypad(onType, onEnter) {
  let typed = "";

  /** @param {string} text */
  function type(text) {
    typed = text.replace(/^0+(?=.)/, "").slice(0, MOST_DIGITS);
    onType(typed);
  }

  function enter() {
    const number = typed;
    typed = "";
    if (number) onEnter(Number(number));
  }

  const erase = () => type(typed.slice(0, -1));
  const digit = (/** @type {string} */ key) => button(key, () => type(typed + key));
  const check = button(t("common.keypad.check"), enter, { icon: "tick", kind: "primary round" });

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (/^\d$/.test(event.key)) type(typed + event.key);
    else if (event.key === "Backspace") erase();
    else return;
    // So that Enter checks the number, whichever key had the focus.
    check.focus();
  }

  check.autofocus = true;
  return h(
    "div",
    { class: "keypad", role: "group", "aria-label": t("common.keypad.name"), onkeydown },
    [..."123456789"].map(digit),
    button(t("common.keypad.erase"), erase, { icon: "erase", kind: "round" }),
    digit("0"),
    check,
  );
}
