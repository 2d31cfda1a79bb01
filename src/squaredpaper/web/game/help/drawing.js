// What the pictures of help are made of.

import { classes, svg } from "../../lib/dom.js";

/**
 * @typedef {import("../../lib/dom.js").Child} Child
 * @typedef {{width: number, height: number, parts: Child}} Drawing
 * @typedef {number | string | null} Label null is what the child is asked for
 */

/** From one dot to the next. */
export const PITCH = 20;

/**
 * A text whose middle is at a point. What is asked for is a question mark on a yellow card.
 * @param {number} x
 * @param {number} y
 * @param {Label} words
 * @param {number} [size]
 * @param {string | false} [kind] a class
 */
export function label(x, y, words, size = 18, kind = false) {
  const half = size * 0.66;
  const card = { x: x - half, y: y - half, width: 2 * half, height: 2 * half, rx: size / 4 };
  const text = { x, y: y + size * 0.35, "font-size": size, class: classes(kind) };
  return [
    words === null && svg("rect", { class: "asked", ...card }),
    svg("text", text, words ?? "?"),
  ];
}

/**
 * @param {number} cx
 * @param {number} cy
 * @param {string} lot `first`, `second`, `gone` (crossed out) or `wanted` (an outline)
 */
export function counter(cx, cy, lot, r = 7.5) {
  const slash = `M${cx - r} ${cy + r}l${2 * r} ${-2 * r}`;
  return [
    svg("circle", { class: `counter ${lot}`, cx, cy, r }),
    lot === "gone" && svg("path", { class: "slash", d: slash }),
  ];
}
