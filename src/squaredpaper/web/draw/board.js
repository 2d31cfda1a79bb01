// A Squares board as a picture. It knows no rule.

import { classes, memo, svg, upTo } from "../lib/dom.js";
import { gridOf, lineOf, UNIT } from "./grid.js";
import { emblemAt, shading } from "./looks.js";
import { centreOf, fittingSize, numberIn, patch, sheetOfSquares } from "./picture.js";

/**
 * @typedef {import("./grid.js").Grid} Grid
 * @typedef {import("../lib/dom.js").Child} Child
 * @typedef {number | string | null} Cell
 * @typedef {object} Position A view of Squares is one, and so is a board file.
 * @property {Cell[][]} board
 * @property {(number | null)[][]} [owners] seats
 * @property {(number | null)[]} [sides] the seat that drew each side
 * @property {{look: number}[]} [players] left out, a seat has the look of its number
 */

const LARGEST_NUMBER = 50;

/**
 * @param {Position} position
 * @param {{label?: string, under?: Child, over?: Child, fresh?: number[]}} [more] `under` lies
 *   beneath the numbers, `over` above the lines, and the squares in `fresh` are being shaded in
 */
export function boardPicture({ board, owners = [], sides = [], players }, more = {}) {
  const grid = gridOf(board);
  const looks = players?.map(({ look }) => look);
  const lookOf = (/** @type {number} */ seat) => looks?.[seat] ?? seat;
  const lines = () =>
    sides.map(
      (seat, side) => seat !== null && pencilLine(grid, side, `pencil look-${lookOf(seat)}`),
    );
  // Most taps change neither the squares nor the sides, so each is a layer that can be passed by.
  return sheetOfSquares(
    grid,
    more.label,
    svg("g", {}, more.under),
    layer([board, owners, looks, more.fresh ?? []], () =>
      squares(board, owners, lookOf, more.fresh),
    ),
    layer([grid, sides, looks], lines),
    svg("g", {}, more.over),
    layer([grid], () => dots(grid)),
  );
}

/** @param {unknown[]} values as JSON @param {() => Child} draw */
function layer(values, draw) {
  return memo([JSON.stringify(values)], () => svg("g", {}, draw()));
}

/**
 * @param {Cell[][]} board
 * @param {(number | null)[][]} owners
 * @param {(seat: number) => number} lookOf
 * @param {number[]} [fresh]
 */
function squares(board, owners, lookOf, fresh) {
  const grid = gridOf(board);
  const [cells, seats] = [board.flat(), owners.flat()];
  const size = numberSize(cells);
  return cells.map((cell, square) => {
    const seat = seats[square] ?? null;
    if (seat === null) return cell !== null && numberIn(grid, square, cell, "number", size);
    return colouredSquare(grid, square, cell, size, lookOf(seat), fresh?.includes(square));
  });
}

/** @param {Cell[]} cells */
export function numberSize(cells) {
  return Math.min(LARGEST_NUMBER, ...cells.map(fittingSize));
}

/** @param {Grid} grid */
function dots({ rows, columns }) {
  const all = upTo(rows + 1).flatMap((row) =>
    upTo(columns + 1).map((column) => `M${column * UNIT} ${row * UNIT}h0`),
  );
  return svg("path", { class: "dots", d: all.join("") });
}

/**
 * A side, bowed a little as a hand would draw it.
 * @param {Grid} grid
 * @param {number} side
 * @param {string} kind its classes
 */
export function pencilLine(grid, side, kind) {
  const { x, y, dx, dy } = lineOf(grid, side);
  const bow = ((side * 7) % 5) * 2 - 4;
  const middle = `${(dx * UNIT) / 2 + dy * bow} ${(dy * UNIT) / 2 + dx * bow}`;
  const d = `M${x * UNIT} ${y * UNIT}q${middle} ${dx * UNIT} ${dy * UNIT}`;
  return svg("path", { class: kind, d, pathLength: 100 });
}

/**
 * @param {Grid} grid
 * @param {number} square
 * @param {Cell} cell
 * @param {number} size of the numbers in the open squares
 * @param {number} look
 * @param {boolean} [isFresh]
 */
function colouredSquare(grid, square, cell, size, look, isFresh) {
  const { x, y } = centreOf(grid, square);
  return svg(
    "g",
    { class: classes("coloured", isFresh && "fresh") },
    patch(grid, square, { fill: shading(look), rx: 3 }, 2),
    cell === null
      ? emblemAt(look, x, y, 52)
      : [
          emblemAt(look, x + 26, y - 26, 30),
          numberIn(grid, square, cell, "number done", 0.8 * size),
        ],
  );
}
