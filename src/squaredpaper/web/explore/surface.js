// The game's surface, for a step in which any tap simply chooses a square.

import { createSurface } from "../game/surface.js";
import { h, upTo } from "../lib/dom.js";

/**
 * @param {import("../draw/grid.js").Grid} grid
 * @param {string} label
 * @param {(square: number) => void} onChoose
 */
export function playSurface(grid, label, onChoose) {
  const surface = createSurface(label, ({ square }) => onChoose(square), onChoose);
  return {
    element: h("div", { class: "square-figure" }, surface.element),
    /**
     * @param {SVGElement} picture
     * @param {(square: number) => string} nameOf
     */
    show: (picture, nameOf) =>
      surface.show(grid, picture, upTo(grid.rows * grid.columns).map(nameOf)),
  };
}
