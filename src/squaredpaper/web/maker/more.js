// The choices behind "More": any size, any dice or spinners, times tables and the largest number.

import { field } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { kindNamed } from "../lib/kinds.js";
import { openDialog } from "../lib/page.js";
import { TABLE_LENGTH, tablesPicker } from "../lib/tables.js";
import { t } from "../lib/words.js";
import { dialogForm, submitButton, typedNumber } from "./form.js";

/** @typedef {import("./draft.js").Die} Die */

const USUAL_FACES = "6";

/** @param {import("./draft.js").Draft} draft */
export function openMore(draft) {
  const { order } = draft;
  const kind = kindNamed(order.kind);
  const [rows, columns] = [order.rows, order.columns].map(numberInput);
  const top = numberInput(order.top);
  const dice = order.dice.map((die) => h("input", { value: [die].flat().join(" "), size: 8 }));
  const dieNames = dice.length > 1 ? ["maker.more.first", "maker.more.second"] : ["maker.more.die"];
  const dieFields = dice.map((input, index) => field(t(dieNames[index]), input));
  const make = () =>
    draft.make({
      rows: typedNumber(rows.value),
      columns: typedNumber(columns.value),
      dice: dice.map((input) => typedDie(input.value)),
      top: top.value.trim() ? typedNumber(top.value) : null,
    });
  const form = dialogForm(
    make,
    pair(field(t("maker.more.rows"), rows), field(t("maker.more.columns"), columns)),
    kind.tables && timesTables(dice[0], dice[1]),
    kind.other_dice && [pair(...dieFields), hint(t("maker.more.dice_hint"))],
    kind.other_top && [field(t("maker.more.top"), top), hint(t("maker.more.top_hint"))],
    h("div", { class: "row end" }, submitButton(t("maker.more.make"))),
  );
  openDialog(t("maker.more.open"), form);
}

/**
 * Ticking tables writes them in as the first die's spinner.
 * @param {HTMLInputElement} first
 * @param {HTMLInputElement} second
 */
function timesTables(first, second) {
  const picker = tablesPicker(t("maker.more.tables"), (spinner) => {
    first.value = spinner?.join(" ") ?? USUAL_FACES;
    if (second.value === USUAL_FACES) second.value = String(TABLE_LENGTH);
  });
  const read = () => picker.show(typedDie(first.value));
  first.addEventListener("input", read);
  read();
  return picker.element;
}

/**
 * One number is a die's count of faces, and several are a spinner.
 * @param {string} text
 * @returns {Die}
 */
function typedDie(text) {
  const faces = (text.match(/[^\s,;[\]]+/g) ?? [text]).map(typedNumber);
  return faces.length === 1 ? faces[0] : faces;
}

/** @param {number | null} value */
function numberInput(value) {
  return h("input", { value, inputmode: "numeric", size: 4 });
}

/** @param {HTMLElement[]} fields */
function pair(...fields) {
  return h("div", { class: "maker-pair" }, fields);
}

/** @param {string} text */
function hint(text) {
  return h("p", { class: "soft small" }, text);
}
