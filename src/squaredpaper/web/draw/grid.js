// Where squares and sides lie. They are numbered as in a view: squares row by row, and sides
// horizontals first.

/** A square's width in a picture's own units. */
export const UNIT = 100;

/** @typedef {{rows: number, columns: number}} Grid */

/** @param {unknown[][]} board */
export function gridOf(board) {
  return { rows: board.length, columns: board[0].length };
}

/**
 * @param {Grid} grid
 * @param {number} square
 * @returns {[row: number, column: number]}
 */
export function placeOf({ columns }, square) {
  return [Math.floor(square / columns), square % columns];
}

/**
 * A square's sides, in the order of SIDE_NAMES.
 * @param {Grid} grid
 * @param {number} square
 */
export function sidesOf({ rows, columns }, square) {
  const left = (rows + 1) * columns + square + Math.floor(square / columns);
  return [square, left + 1, square + columns, left];
}

/**
 * The dot where a side starts, and the step to its other end, in squares.
 * @param {Grid} grid
 * @param {number} side
 */
export function lineOf({ rows, columns }, side) {
  const vertical = side - (rows + 1) * columns;
  return vertical < 0
    ? { x: side % columns, y: Math.floor(side / columns), dx: 1, dy: 0 }
    : { x: vertical % (columns + 1), y: Math.floor(vertical / (columns + 1)), dx: 0, dy: 1 };
}
