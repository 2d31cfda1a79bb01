// A hundred chart as a picture. It knows no rule.

import { classes, svg, upTo } from "../lib/dom.js";
import { emblemAt } from "./looks.js";
import { centreOf, numberIn, patch, sheetOfSquares } from "./picture.js";

/**
 * @typedef {import("../lib/dom.js").Child} Child
 * @typedef {object} Chart A view of Euclid's Game is one.
 * @property {number} top
 * @property {(number | number[])[]} marks numbers, alone or with their seats; the first two are circled
 * @property {{look: number}[]} [players]
 */

const COLUMNS = 10;

/** @param {number} top */
export function chartGrid(top) {
  return { rows: Math.ceil(top / COLUMNS), columns: COLUMNS };
}

/**
 * @param {Chart} chart
 * @param {{label?: string, under?: Child, over?: Child, small?: boolean, fresh?: number}} [more]
 *   a `small` chart leaves out its unmarked numbers, and the number `fresh` is being marked
 */
export function chartPicture({ top, marks, players }, more = {}) {
  const grid = chartGrid(top);
  const numbers = marks.map((mark) => (typeof mark === "number" ? mark : mark[0]));
  const marked = new Set(numbers);
  const shapes = marks.map((mark, index) => {
    const look = typeof mark === "number" ? null : (players?.[mark[1]].look ?? mark[1]);
    const square = numbers[index] - 1;
    const { x, y } = centreOf(grid, square);
    return svg(
      "g",
      {
        key: `mark ${square}`,
        class: classes(look !== null && `look-${look}`, numbers[index] === more.fresh && "fresh"),
      },
      index < 2
        ? [
            svg("circle", { class: "ring", cx: x, cy: y, r: 52 }),
            svg("circle", { class: "mark", cx: x, cy: y, r: 42 }),
          ]
        : patch(grid, square, { class: "mark" }),
      look !== null && emblemAt(look, x + 34, y - 34, 30),
      numberIn(grid, square, numbers[index], "number", 48),
    );
  });
  const unmarked = (/** @type {number} */ square) =>
    !marked.has(square + 1) && numberIn(grid, square, square + 1, "unmarked", 44);
  return sheetOfSquares(
    grid,
    more.label,
    more.under,
    !more.small && upTo(top).map(unmarked),
    shapes.reverse(),
    more.over,
  );
}
