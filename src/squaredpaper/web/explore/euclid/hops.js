// A number line from 0 to a chart's larger number, with a hop to each mark.

import { svg } from "../../lib/dom.js";

export const LINE_LENGTH = 1000;

/**
 * Drawn along y = 0, for a picture to place.
 * @param {import("../../lib/types.js").Chart} chart
 * @param {{size: number, circled: boolean}} look `size` is that of the type
 */
export function hops({ a, b, marked }, { size, circled }) {
  const last = marked[marked.length - 1];
  const xOf = (/** @type {number} */ number) => (number * LINE_LENGTH) / last;
  const hop = xOf(marked[0]);
  const rise = Math.min(hop * 0.8, size * 1.8);
  const arcs = marked.map(() => `q${hop / 2} ${-rise} ${hop} 0`).join("");

  // Where there is no room for every number, the pair and the first hops matter most.
  const gap = size * 1.45;
  const pair = circled ? [last, Math.min(a, b)] : [last];
  const labels = pair.map((n, index) => ({
    n,
    x: Math.min(xOf(n), LINE_LENGTH - index * size * 2),
  }));
  for (const n of hop >= gap ? [0, ...marked] : [marked[0]]) {
    if (labels.every(({ x }) => Math.abs(x - xOf(n)) >= gap)) labels.push({ n, x: xOf(n) });
  }
  const isCircled = (/** @type {number} */ n) => circled && pair.includes(n);
  return [
    svg("path", { class: "hop", d: `M0 0${arcs}`, "stroke-width": Math.min(size / 9, hop / 4) }),
    svg("path", { class: "axis", d: `M0 0H${LINE_LENGTH}`, "stroke-width": size / 14 }),
    ...labels.flatMap(({ n, x }) => [
      svg("path", {
        class: "axis",
        d: `M${xOf(n)} 0L${x} ${size * 0.4}`,
        "stroke-width": size / 14,
      }),
      ...(isCircled(n)
        ? [svg("circle", { class: "mark", cx: x, cy: size * 1.3, r: size * 0.9 })]
        : []),
      svg("text", { x, y: size * 1.62, "font-size": n < 100 ? size : size * 0.85 }, n),
    ]),
  ];
}
