// The two choices in "More" whose controls depend on each other.

import { choices, dropDown, field } from "../lib/controls.js";
import { h, upTo } from "../lib/dom.js";
import { TABLE_LENGTH, tablesPicker } from "../lib/tables.js";
import { t } from "../lib/words.js";
import { USUAL_SIZES } from "./start.js";

/** @typedef {Omit<import("../lib/kinds.js").Choice, "label">} Numbers */

const LONGEST_SIDE = 20;

/**
 * One of a kind's ranges, or else chosen times tables.
 * @param {import("../lib/kinds.js").Kind} kind
 * @param {(numbers: Numbers) => void} onChange
 */
export function numbersPicker(kind, onChange) {
  let range = kind.choices[0];
  const tables = tablesPicker(t("home.setup.tables"), (spinner) => {
    tick(ranges, spinner ? -1 : kind.choices.indexOf(range));
    onChange(spinner ? { dice: [spinner, TABLE_LENGTH], top: null, lucky_dice: true } : range);
  });
  const ranges = choices(
    t("home.setup.numbers"),
    kind.choices.map((each) => [each, each.label]),
    range,
    (chosen) => {
      range = chosen;
      tables.show(null);
      onChange(range);
    },
  );
  return [kind.choices.length > 1 && ranges, kind.tables && tables.element];
}

/**
 * One of the usual sizes, or any rows and columns.
 * @param {(rows: number, columns: number) => void} onChange
 */
export function sizePicker(onChange) {
  /** @type {[number, string][]} */
  const sides = upTo(LONGEST_SIDE).map((index) => [index + 1, String(index + 1)]);
  const fromLists = () => set(down.selectedIndex + 1, across.selectedIndex + 1);
  const [down, across] = [dropDown(sides, 1, fromLists), dropDown(sides, 1, fromLists)];
  const usual = choices(
    t("home.size"),
    USUAL_SIZES.map((size) => [size, `${size}×${size}`]),
    0,
    (size) => set(size, size),
  );

  /** @param {number} rows @param {number} columns */
  function set(rows, columns) {
    [down.selectedIndex, across.selectedIndex] = [rows - 1, columns - 1];
    tick(usual, rows === columns ? USUAL_SIZES.indexOf(rows) : -1);
    onChange(rows, columns);
  }

  const lists = h(
    "div",
    { class: "row" },
    field(t("home.setup.rows"), down),
    field(t("home.setup.columns"), across),
  );
  return { element: h("div", { class: "row sizes" }, usual, lists), set };
}

/** @param {HTMLElement} group @param {number} chosen -1 for none */
function tick(group, chosen) {
  group.querySelectorAll("input").forEach((radio, index) => {
    radio.checked = index === chosen;
  });
}
