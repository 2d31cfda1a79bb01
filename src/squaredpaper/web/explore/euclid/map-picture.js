// The map of openings: the first number across, the second up. Its shades differ in darkness.

import { fill, h, svg } from "../../lib/dom.js";
import { t } from "../../lib/words.js";

/** @type {Record<string, [across: number, up: number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const TICK_EVERY = 20;

/**
 * @param {number} top
 * @param {(a: number, b: number) => void} onChoose
 */
export function mapPicture(top, onChoose) {
  const points = svg("g", { class: "points" });
  const pointer = svg("g", { class: "pointer" });
  const frame = svg("rect", { class: "frame", width: top, height: top });
  const viewBox = `-12 -3 ${top + 16} ${top + 16}`;
  const picture = svg(
    "svg",
    { class: "picture", viewBox, "aria-hidden": true },
    points,
    frame,
    axes(top),
    pointer,
  );
  const description = h("p", { class: "unseen" });
  let chosen = [top / 2, top / 2];

  /** @param {number[]} point */
  function choose(point) {
    const [a, b] = point.map((number) => Math.min(top, Math.max(1, number)));
    pointAt(a, b);
    onChoose(a, b);
  }

  /**
   * @param {number} a
   * @param {number} b
   */
  function pointAt(a, b) {
    chosen = [a, b];
    const ring = { cx: a - 0.5, cy: top - b + 0.5, r: 2.2 };
    fill(pointer, svg("circle", { class: "halo", ...ring }), svg("circle", ring));
  }

  /** @param {MouseEvent} event */
  function onclick({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
      picture.getScreenCTM()?.inverse(),
    );
    choose([Math.floor(x) + 1, top - Math.floor(y)]);
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    choose(chosen.map((number, axis) => number + step[axis]));
  }

  const named = { role: "application", "aria-label": t("euclid.map.label"), tabindex: 0 };
  const surface = h("div", { class: "map", ...named, onclick, onkeydown }, picture);
  return {
    element: h("div", { class: "square-figure" }, surface, description),
    pointAt,
    /**
     * @param {(number | null)[][]} shades a row for each second number
     * @param {string} by
     * @param {string} inWords
     */
    shade(shades, by, inWords) {
      /** @type {string[]} */
      const paths = [];
      for (const [row, line] of shades.entries()) {
        for (const [column, shade] of line.entries()) {
          if (shade !== null) paths[shade] = `${paths[shade] ?? ""}M${column} ${top - row}v-1h1v1z`;
        }
      }
      fill(
        points,
        paths.map((d, shade) => svg("path", { class: `by-${by}-${shade}`, d })),
      );
      fill(description, inWords);
    },
  };
}

/**
 * @param {string} by
 * @param {number} shade
 */
export function swatch(by, shade) {
  const patch = svg("rect", { class: `by-${by}-${shade}`, width: 1, height: 1 });
  return svg("svg", { class: "swatch", viewBox: "0 0 1 1", "aria-hidden": true }, patch);
}

/** @param {number} top */
function axes(top) {
  const ticks = [1];
  for (let number = TICK_EVERY; number <= top; number += TICK_EVERY) ticks.push(number);
  const title = { class: "number", "font-size": 4 };
  return [
    ...ticks.flatMap((number) => [
      svg("text", { x: number - 0.5, y: top + 4.6, "font-size": 3.6 }, number),
      svg("text", { x: -3.8, y: top - number + 1.7, "font-size": 3.6 }, number),
    ]),
    svg("text", { ...title, x: top / 2, y: top + 10.5 }, t("euclid.pair.first")),
    svg(
      "text",
      { ...title, transform: `translate(-8 ${top / 2}) rotate(-90)` },
      t("euclid.pair.second"),
    ),
  ];
}
