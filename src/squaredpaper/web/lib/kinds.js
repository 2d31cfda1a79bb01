// The kinds and their number ranges, as the host offers them.

/** @import {OfferedKind, WrittenDice} from "./types.js" */

import { listOf, t } from "./words.js";

/** @typedef {{dice: WrittenDice, top: number | null}} Range */

/** The charts that are offered for Euclid's Game. */
export const CHART_TOPS = [20, 30, 50, 100, 120];

/** @type {OfferedKind[]} */
export let kinds = [];

/**
 * The shell does this before it loads any screen.
 * @param {OfferedKind[]} offered
 */
export function useKinds(offered) {
  kinds = offered;
}

/** @param {string} name */
export function kindNamed(name) {
  return kinds.find((kind) => kind.name === name) ?? kinds[0];
}

/** @returns {[string, string][]} */
export function gameChoices() {
  return kinds.map(({ name }) => [name, t(`kind.${name}.name`)]);
}

/**
 * A kind's ranges, and the present one among them: it is added if it is the user's own.
 * @param {OfferedKind} kind
 * @param {Range} present
 */
export function rangeChoices(kind, present) {
  const key = (/** @type {Range} */ { dice, top }) => JSON.stringify([dice, top]);
  /** @type {[Range, string][]} */
  const options = kind.choices.map((choice) => [choice, choice.label]);
  const offered = kind.choices.find((choice) => key(choice) === key(present));
  if (!offered) options.push([present, t("maker.own_numbers", { numbers: describe(present) })]);
  return { options, chosen: offered ?? present };
}

/** @param {Range} range */
function describe({ dice, top }) {
  const faces = dice.map((die) => (typeof die === "number" ? `1–${die}` : die.join(" ")));
  return listOf(faces) + (top === null ? "" : `, ≤ ${top}`);
}
