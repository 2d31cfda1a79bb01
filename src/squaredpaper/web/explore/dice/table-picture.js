// The 6 × 6 table of two dice.

import { diePicture } from "../../draw/dice.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";

/**
 * @param {import("../../lib/types.js").DiceTable} table
 * @param {(row: number, column: number) => "blank" | "asked" | "shown" | "lit"} stateOf
 */
export function tablePicture({ sign, faces, rows }, stateOf) {
  const die = (/** @type {number} */ face) => [
    diePicture(face),
    h("span", { class: "unseen" }, face),
  ];
  const head = h(
    "tr",
    {},
    h("th", { scope: "col" }, sign),
    faces.map((face) => h("th", { scope: "col" }, die(face))),
  );
  const body = rows.map((numbers, row) => {
    const cells = numbers.map((number, column) => {
      const state = stateOf(row, column);
      const hidden = { blank: h("span", { class: "unseen" }, t("dice.table.empty")), asked: "?" };
      const text = state === "blank" || state === "asked" ? hidden[state] : number;
      return h("td", { class: state }, state === "lit" ? h("mark", {}, text) : text);
    });
    return h("tr", {}, h("th", { scope: "row" }, die(faces[row])), cells);
  });
  const caption = h("caption", { class: "unseen" }, t("dice.table.caption"));
  return h("div", { class: "square-figure dice-table" }, h("table", {}, caption, head, body));
}
