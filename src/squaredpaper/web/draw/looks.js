// A player's look: a colour, with a pattern and an emblem so that colour is never the only sign.

import { svg } from "../lib/dom.js";

/** Emblems are drawn on a 24-unit square, and patterns on a 20-unit tile. */
export const LOOKS = [
  {
    name: "star",
    emblem: "M12 1.5l3.2 6.8 7.3.9-5.4 5.1 1.4 7.4L12 18l-6.5 3.7 1.4-7.4-5.4-5.1 7.3-.9z",
    pattern: "M-5 5L5-5M0 20L20 0M15 25l10-10",
  },
  {
    name: "moon",
    emblem: "M11 2a10 10 0 1 0 11 12.5A8.2 8.2 0 0 1 11 2",
    pattern: "M4 5a1 1 0 1 0 0-.1M14 15a1 1 0 1 0 0-.1",
  },
  {
    name: "leaf",
    emblem: "M21.5 2.5C8 2 1.5 9 4.5 17.5L2 21l1.5 1 3-2.5C16 22.5 22 15 21.5 2.5",
    pattern: "M0 10h20",
  },
  {
    name: "sun",
    emblem:
      "M12 1l2.6 4.7 5.2-1.5-1.5 5.2L23 12l-4.7 2.6 1.5 5.2-5.2-1.5L12 23l-2.6-4.7-5.2 1.5 1.5-5.2L1 12l4.7-2.6-1.5-5.2 5.2 1.5z",
    pattern: "M0 0l20 20M0 20L20 0",
  },
  {
    name: "heart",
    emblem: "M12 21.5C-6 10 6-3 12 6.5 18-3 30 10 12 21.5",
    pattern: "M-5 15L5 25M0 0l20 20M15-5L25 5",
  },
  {
    name: "drop",
    emblem: "M12 1.5C9 7 4.5 10.5 4.5 15a7.5 7.5 0 0 0 15 0C19.5 10.5 15 7 12 1.5",
    pattern: "M0 10q5-8 10 0t10 0",
  },
  {
    name: "gem",
    emblem: "M6.5 3.5h11L23 10 12 22 1 10z",
    pattern: "M10 0v20",
  },
  {
    name: "bolt",
    emblem: "M15 1L3.5 14H11l-2 9 11.5-13.5H13z",
    pattern: "M10 0v20M0 10h20",
  },
];

/** @param {number} look */
export function emblem(look) {
  const attributes = { class: `emblem look-${look}`, viewBox: "0 0 24 24", "aria-hidden": true };
  return svg("svg", attributes, svg("path", { d: LOOKS[look].emblem }));
}

/**
 * An emblem inside a picture, centred on a point.
 * @param {number} look
 * @param {number} x
 * @param {number} y
 * @param {number} size
 */
export function emblemAt(look, x, y, size) {
  return svg("path", {
    class: `emblem-shape look-${look}`,
    d: LOOKS[look].emblem,
    transform: `translate(${x - size / 2} ${y - size / 2}) scale(${size / 24})`,
  });
}

/**
 * The `fill` of something shaded in by this look.
 * @param {number} look
 */
export function shading(look) {
  return `url(#shading-${look})`;
}

/** The shell holds these once, for every picture. */
export const shadingPatterns = svg(
  "svg",
  { class: "patterns", "aria-hidden": true },
  LOOKS.map(({ pattern }, look) =>
    svg(
      "pattern",
      {
        id: `shading-${look}`,
        class: `look-${look}`,
        width: 20,
        height: 20,
        patternUnits: "userSpaceOnUse",
      },
      svg("rect", { class: "pattern-paper", width: 20, height: 20 }),
      svg("path", { class: "pattern-lines", d: pattern }),
    ),
  ),
);
