// Choosing times tables: for a range, or for a spinner in place of the first die.

import { classes, h, upTo } from "./dom.js";

export const TABLES = upTo(11).map((index) => index + 2);
/** The faces of the die that goes with the spinner. */
export const TABLE_LENGTH = 10;

/**
 * The same boxes, for a range of chosen tables.
 * @param {string} legend
 * @param {number[] | null | undefined} tables
 * @param {(tables: number[] | null) => unknown} onChange
 */
export function rangeTablesPicker(legend, tables, onChange) {
  return tablesPicker(legend, tables, (spinner) => onChange(spinner && [...new Set(spinner)]));
}

/**
 * @param {string} legend
 * @param {unknown} die the first die, which ticks its tables if it is a spinner
 * @param {(spinner: number[] | null) => unknown} onChange null when no table is ticked
 */
export function tablesPicker(legend, die, onChange) {
  const isTicked = (/** @type {number} */ table) => Array.isArray(die) && die.includes(table);

  /** @param {Event & {currentTarget: HTMLFieldSetElement}} event */
  function onchange({ currentTarget }) {
    // The boxes are read, because `die` may not have caught up with a tick just before.
    const boxes = currentTarget.querySelectorAll("input");
    const tables = TABLES.filter((_, index) => boxes[index].checked);
    // A spinner has at least two faces, so a single table stands on both.
    return onChange(tables.length ? [...tables, ...(tables.length === 1 ? tables : [])] : null);
  }

  const labels = TABLES.map((table) =>
    h(
      "label",
      { class: classes("choice", isTicked(table) && "ticked") },
      h("input", { type: "checkbox", checked: isTicked(table) }),
      table,
    ),
  );
  return h("fieldset", { class: "choices", onchange }, h("legend", {}, legend), labels);
}
