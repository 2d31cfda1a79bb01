// The charts that this device has collected. Only their openings are kept: the host gives the rest.

/** @import {Opening} from "../../lib/types.js" */

import { euclidCharts } from "../../lib/host.js";
import { recall, remember } from "../../lib/memory.js";
import { myGames } from "../../lib/shelf.js";
import { chartKey } from "../gallery.js";

const MOST_KEPT = 60;
const MOST_GAMES = 40;

/** @returns {Opening[]} the newest first */
export function keptOpenings() {
  return recall("charts", []);
}

/** @param {Opening} chart */
export function keepChart({ a, b, top }) {
  remember("charts", [{ a, b, top }, ...without({ a, b, top })].slice(0, MOST_KEPT));
}

/** @param {Opening} chart */
export function dropChart(chart) {
  remember("charts", without(chart));
}

export async function collectedCharts() {
  await takeInGames();
  return (await euclidCharts({ openings: keptOpenings() })).charts;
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

/** @param {Opening} chart */
function without(chart) {
  return keptOpenings().filter((other) => chartKey(other) !== chartKey(chart));
}
