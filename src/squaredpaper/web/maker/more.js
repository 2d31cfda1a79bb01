// The choices behind "More": any size, any dice or spinners, times tables and the largest number.

import { field } from "../lib/controls.js";
import { h, upTo } from "../lib/dom.js";
import { openDialog } from "../lib/page.js";
import { t } from "../lib/words.js";
import { dialogForm, submitButton, typedNumber } from "./form.js";
import { kindNamed } from "./kinds.js";

/** @typedef {import("./draft.js").Die} Die */

const TABLES = upTo(11).map((index) => index + 2);
const USUAL_FACES = "6";
const TABLE_LENGTH = "10";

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
  const boxes = TABLES.map(() => h("input", { type: "checkbox", onchange: write }));
  function write() {
    const tables = TABLES.filter((_, index) => boxes[index].checked);
    // A spinner has at least two faces.
    first.value = (tables.length === 1 ? [...tables, ...tables] : tables).join(" ") || USUAL_FACES;
    if (second.value === USUAL_FACES) second.value = TABLE_LENGTH;
  }
  function read() {
    const die = typedDie(first.value);
    boxes.forEach((box, index) => {
      box.checked = Array.isArray(die) && die.includes(TABLES[index]);
    });
  }
  first.addEventListener("input", read);
  read();
  return h(
    "fieldset",
    { class: "choices" },
    h("legend", {}, t("maker.more.tables")),
    boxes.map((box, index) => h("label", { class: "choice" }, box, TABLES[index])),
  );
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
