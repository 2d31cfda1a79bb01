// Small example positions, for "How to play" and the front page. A kind's are in the catalogue.

import { t } from "../lib/words.js";

/**
 * A roll, its sum, and two rows of three squares of which only the first matches.
 * @param {string} kind
 */
export function exampleOf(kind) {
  const list = (/** @type {string} */ part) =>
    t(`kind.${kind}.example.${part}`).split(" ").filter(Boolean);
  const squares = list("squares");
  const board = [0, 3].map((start) => [0, 1, 2].map((column) => squares[start + column] ?? null));
  return { roll: list("roll").map(Number), sum: t(`kind.${kind}.example.sum`), board };
}

/**
 * The 17 sides of an example board.
 * @param {Record<number, number>} seatBySide
 */
export function exampleSides(seatBySide) {
  return Array.from({ length: 17 }, (_, side) => seatBySide[side] ?? null);
}

export const PLAYERS = [{ look: 0 }, { look: 1 }];
