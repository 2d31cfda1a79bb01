// What boards and charts share: a sheet of squares with numbers in them.

import { classes, svg, upTo } from "../lib/dom.js";
import { placeOf, UNIT } from "./grid.js";

/** @typedef {import("./grid.js").Grid} Grid */

/** The paper round the outer squares, in a picture's units. */
export const MARGIN = 20;

/**
 * @param {Grid} grid
 * @param {string | undefined} label without one, the picture is hidden from screen readers
 * @param {import("../lib/dom.js").Child[]} layers
 */
export function sheetOfSquares({ rows, columns }, label, ...layers) {
  const [width, height] = [columns * UNIT + 2 * MARGIN, rows * UNIT + 2 * MARGIN];
  const viewBox = `${-MARGIN} ${-MARGIN} ${width} ${height}`;
  const guides = [
    ...upTo(rows + 1).map((row) => `M0 ${row * UNIT}h${columns * UNIT}`),
    ...upTo(columns + 1).map((column) => `M${column * UNIT} 0v${rows * UNIT}`),
  ];
  return svg(
    "svg",
    { class: "picture", viewBox, ...labelled(label) },
    svg("rect", { class: "sheet", x: -MARGIN, y: -MARGIN, width, height, rx: MARGIN }),
    svg("path", { class: "guide", d: guides.join("") }),
    ...layers,
  );
}

/** @param {string | undefined} label */
export function labelled(label) {
  return label ? { role: "img", "aria-label": label } : { "aria-hidden": true };
}

/**
 * @param {Grid} grid
 * @param {number} square
 */
export function centreOf(grid, square) {
  const [row, column] = placeOf(grid, square);
  return { x: (column + 0.5) * UNIT, y: (row + 0.5) * UNIT };
}

/**
 * A rounded patch over a square.
 * @param {Grid} grid
 * @param {number} square
 * @param {import("../lib/dom.js").Attributes} attributes
 * @param {number} [inset]
 */
export function patch(grid, square, attributes, inset = 6) {
  const { x, y } = centreOf(grid, square);
  const size = UNIT - 2 * inset;
  const box = { x: x - size / 2, y: y - size / 2, width: size, height: size, rx: 10 };
  return svg("rect", { ...box, ...attributes });
}

/**
 * @param {Grid} grid
 * @param {number} square
 * @param {number | string} text
 * @param {string | false} [kind] a class
 * @param {number} [largest] the font size, unless the text would not fit
 */
export function numberIn(grid, square, text, kind, largest = 50) {
  const { x, y } = centreOf(grid, square);
  const size = Math.min(largest, fittingSize(text));
  const attributes = { class: classes(kind), x, y: y + size * 0.35, "font-size": size };
  return svg("text", attributes, text);
}

/**
 * The largest font size at which a text fits a square.
 * @param {number | string | null} text
 */
export function fittingSize(text) {
  return 140 / String(text ?? 0).length;
}

/**
 * A wrong answer: a dashed outline, and a cross in its corner.
 * @param {Grid} grid
 * @param {number} square
 * @param {number} [attempt] another one shakes it again
 */
export function missMark(grid, square, attempt) {
  const { x, y } = centreOf(grid, square);
  const cross = svg("path", { d: `M${x + 20} ${y - 36}l16 16m0-16l-16 16` });
  return svg(
    "g",
    { key: `miss ${square} ${attempt}`, class: "miss" },
    patch(grid, square, {}, 8),
    cross,
  );
}
