// The server's figures for sums or for products, and how many of them the child has found.
// Findings last only as long as the page, so the next child at this device starts afresh.

import { ask } from "../../lib/api.js";

/**
 * @typedef {{number: number, ways: number}} Ways
 * @typedef {object} DiceTable As investigate/ways.py gives it.
 * @property {string} kind
 * @property {string} sign
 * @property {number[]} faces
 * @property {number[][]} rows
 * @property {number} rolls
 * @property {Ways[]} ways
 * @property {Ways} likeliest
 * @property {Ways} missing
 * @property {string[]} missing_pairs
 *
 * @typedef {object} Share As investigate/building.py gives it, like a plan.
 * @property {number} number
 * @property {number} ways
 * @property {number} exact
 * @property {number} down
 * @property {number} up
 * @property {number} rounded
 * @property {boolean} lost_most
 * @property {number} squares
 *
 * @typedef {object} Plan
 * @property {number} columns
 * @property {number} squares
 * @property {Share[]} shares
 * @property {number} rounded_total
 * @property {number} short
 * @property {number[]} outer_sides
 * @property {{number: number, outer_sides: number}[]} pieces
 *
 * @typedef {object} Findings
 * @property {DiceTable} table
 * @property {Plan} plan
 * @property {import("../bars.js").Tally} noRolls
 * @property {import("../bars.js").Tally} tally
 * @property {number} sums how many have been worked out
 * @property {number} counts how many numbers have had their ways counted
 * @property {Set<string>} done the steps that are finished
 * @property {number[]} placed the squares chosen for the first pieces
 */

/** @type {Map<string, Findings>} */
const byKind = new Map();
let kind = "addition";

/** @param {string} chosen */
export function chooseKind(chosen) {
  kind = chosen;
}

export async function findings() {
  const wanted = kind;
  const known = byKind.get(wanted);
  if (known) return known;
  const { table, plan, tally } = await ask(`/api/explore/dice/${wanted}`);
  /** @type {Findings} */
  const fresh = {
    table,
    plan,
    noRolls: tally,
    tally,
    sums: 0,
    counts: 0,
    done: new Set(),
    placed: [],
  };
  byKind.set(wanted, fresh);
  return fresh;
}

/**
 * Holds a step back until an earlier one is done, or the child asks to have it done.
 * @param {import("../scene.js").Scene} scene
 * @param {import("../lesson.js").Lesson} lesson
 * @param {Findings} found
 * @param {{step: string, why: string}} earlier
 * @returns {boolean} whether it is held back
 */
export function waitsFor(scene, lesson, { done }, { step, why }) {
  if (done.has(step)) return false;
  const skip = () => {
    done.add(step);
    return lesson.again();
  };
  scene.holdBack(why, () => lesson.go(step), skip);
  return true;
}
