// The charts that this device has collected. Only their openings are kept: the server gives the rest.

import { ask } from "../../lib/api.js";
import { recall, remember } from "../../lib/memory.js";
import { myGames } from "../../lib/shelf.js";

/**
 * @typedef {import("../gallery.js").Chart} Chart
 * @typedef {{a: number, b: number, top: number}} Kept
 */

const MOST_CHARTS = 60;
const MOST_GAMES = 40;

/** @returns {Kept[]} the newest first */
export function keptOpenings() {
  return recall("charts", []);
}

/** @param {Kept} chart */
export function keepChart({ a, b, top }) {
  remember("charts", [{ a, b, top }, ...without({ a, b, top })].slice(0, MOST_CHARTS));
}

/** @param {Kept} chart */
export function dropChart(chart) {
  remember("charts", without(chart));
}

/** @returns {Promise<Chart[]>} */
export async function collectedCharts() {
  await takeInGames();
  return (await ask("/api/explore/euclid/charts", { body: { openings: keptOpenings() } })).charts;
}

/** @returns {Promise<Chart[]>} */
export async function exampleCharts() {
  return (await ask("/api/explore/euclid/examples")).charts;
}

/** Each finished game comes in once, so a chart that was taken out stays out. */
async function takeInGames() {
  const games = await myGames({ finished: true, game: "euclid", limit: MOST_GAMES });
  /** @type {string[]} */
  const taken = recall("charted-games", []);
  const fresh = games.filter(({ id }) => !taken.includes(id));
  for (const { view } of [...fresh].reverse()) {
    if (view.game !== "euclid" || view.stopped) continue;
    keepChart({ a: view.marks[0][0], b: view.marks[1][0], top: view.top });
  }
  remember("charted-games", [...fresh.map(({ id }) => id), ...taken].slice(0, 2 * MOST_GAMES));
}

/** @param {Kept} chart */
function without({ a, b, top }) {
  return keptOpenings().filter((other) => other.a !== a || other.b !== b || other.top !== top);
}
