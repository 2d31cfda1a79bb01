// Choosing times tables. The first die becomes a spinner that shows just those tables.

import { h, upTo } from "./dom.js";

const TABLES = upTo(11).map((index) => index + 2);
/** The faces of the die that goes with the spinner. */
export const TABLE_LENGTH = 10;

/**
 * @param {string} legend
 * @param {(spinner: number[] | null) => void} onChange null when no table is ticked
 */
export function tablesPicker(legend, onChange) {
  const boxes = TABLES.map(() => h("input", { type: "checkbox", onchange }));

  function onchange() {
    const tables = TABLES.filter((_, index) => boxes[index].checked);
    // A spinner has at least two faces, so a single table stands on both.
    onChange(tables.length ? [...tables, ...(tables.length === 1 ? tables : [])] : null);
  }

  /** @param {unknown} die the first die, which ticks its tables if it is a spinner */
  function show(die) {
    boxes.forEach((box, index) => {
      box.checked = Array.isArray(die) && die.includes(TABLES[index]);
    });
  }

  const labels = boxes.map((box, index) => h("label", { class: "choice" }, box, TABLES[index]));
  return { element: h("fieldset", { class: "choices" }, h("legend", {}, legend), labels), show };
}
