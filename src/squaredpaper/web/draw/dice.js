// Dice with pips. A bigger die or a spinner shows its number.

import { svg, upTo } from "../lib/dom.js";
import { labelled } from "./picture.js";

/** @typedef {number | number[]} Die its number of faces, or a spinner's list of them */

/** The pips of each face, as places on a 3 × 3 grid. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {Die} die */
export function facesOf(die) {
  return typeof die === "number" ? upTo(die).map((index) => index + 1) : die;
}

/**
 * @param {number | null} face null for a die that has not been rolled
 * @param {Die} [die]
 * @param {string} [label]
 */
export function diePicture(face, die = 6, label) {
  const hasPips = typeof die === "number" && die <= PIPS.length;
  const text = String(face ?? "?");
  const size = text.length > 2 ? 38 : 50;
  return svg(
    "svg",
    { class: "die", viewBox: "0 0 100 100", ...labelled(label) },
    hasPips
      ? svg("rect", { class: "face", x: 4, y: 4, width: 92, height: 92, rx: 20 })
      : svg("path", { class: "face", d: "M50 1l43 24v50L50 99 7 75V25z" }),
    hasPips && face !== null
      ? svg("path", { class: "pips", d: PIPS[face - 1].map(pip).join("") })
      : svg("text", { x: 50, y: 50 + size * 0.35, "font-size": size }, text),
  );
}

/** @param {number} place */
function pip(place) {
  return `M${27 + (place % 3) * 23} ${27 + Math.floor(place / 3) * 23}h0`;
}
