// From choices to a game.

import { playBoard, playEuclid } from "../game/launch.js";
import { ask } from "../lib/api.js";
import { recall } from "../lib/memory.js";
import { complain } from "../lib/page.js";

/** @typedef {import("../game/launch.js").Switches} Switches */

export const USUAL_SIZES = [5, 7, 10];
export const CHART_TOPS = [20, 30, 50, 100, 120];
export const USUAL_TOP = 100;

export function usualSize() {
  return recall("size", USUAL_SIZES[0]);
}

let isStarting = false;

/**
 * A double tap starts one game, not two.
 * @param {() => Promise<void>} start
 */
async function once(start) {
  if (isStarting) return;
  isStarting = true;
  await start().catch((error) => {
    isStarting = false;
    complain(error);
  });
}

/**
 * @param {string} kind
 * @param {object} [wanted] more of what `POST /api/boards` takes
 * @param {Switches} [switches]
 */
export function startSquares(kind, wanted = {}, switches = {}) {
  const body = { kind, rows: usualSize(), columns: usualSize(), ...wanted };
  return once(async () => playBoard(await ask("/api/boards", { body }), switches));
}

/** @param {number} [top] @param {Switches} [switches] */
export function startEuclid(top = USUAL_TOP, switches = {}) {
  return once(() => playEuclid(top, switches));
}
