// A board or chart that can be played on: a picture, under a grid of named buttons.

import { placeOf, UNIT } from "../draw/grid.js";
import { MARGIN } from "../draw/picture.js";
import { fill, h, upTo } from "../lib/dom.js";
import { listenForTaps } from "./taps.js";

/**
 * @typedef {import("../draw/grid.js").Grid} Grid
 * @typedef {ReturnType<typeof createSurface>} Surface
 *
 * @typedef {object} Tap
 * @property {number} square
 * @property {number} x in squares from the left edge
 * @property {number} y
 * @property {number} size a square's width in CSS pixels
 */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * @param {string} label
 * @param {(tap: Tap) => void} onTap
 * @param {(square: number) => void} onActivate by keyboard or screen reader
 */
export function createSurface(label, onTap, onActivate) {
  const picture = h("div");
  const squares = h("div", { class: "squares", role: "grid", "aria-label": label, onkeydown });
  const element = h("div", { class: "surface" }, picture, squares);
  /** @type {HTMLButtonElement[]} */
  let buttons = [];
  let grid = { rows: 0, columns: 0 };
  let current = 0;

  listenForTaps(element, tap, (target) => {
    const square = buttons.indexOf(/** @type {HTMLButtonElement} */ (target));
    if (square < 0) return;
    moveTo(square);
    onActivate(square);
  });

  /** @param {number} left @param {number} top */
  function tap(left, top) {
    const box = squares.getBoundingClientRect();
    const size = box.width / grid.columns;
    const [x, y] = [(left - box.left) / size, (top - box.top) / size];
    const square = squareAt(grid, x, y);
    if (square >= buttons.length) return;
    moveTo(square);
    onTap({ square, x, y, size });
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    const [[row, column], [down, across]] = [placeOf(grid, current), ARROWS[event.key]];
    moveTo(Math.min(squareAt(grid, column + across, row + down), buttons.length - 1));
    focus();
  }

  /** @param {number} square */
  function moveTo(square) {
    buttons[current].tabIndex = -1;
    buttons[square].tabIndex = 0;
    current = square;
  }

  function focus() {
    buttons[current].focus({ preventScroll: true });
  }

  /** @param {number} count */
  function layOut(count) {
    const { rows, columns } = grid;
    const [width, height] = [columns * UNIT + 2 * MARGIN, rows * UNIT + 2 * MARGIN];
    element.style.setProperty("--ratio", String(width / height));
    element.style.setProperty("--columns", String(columns));
    squares.style.inset = `${(100 * MARGIN) / height}% ${(100 * MARGIN) / width}%`;
    buttons = upTo(count).map((square) =>
      h("button", { type: "button", tabindex: square ? -1 : 0 }),
    );
    const cells = buttons.map((button) => h("div", { role: "gridcell" }, button));
    const rowOf = (/** @type {number} */ row) => cells.slice(row * columns, (row + 1) * columns);
    fill(
      squares,
      upTo(rows).map((row) => h("div", { role: "row" }, rowOf(row))),
    );
  }

  /**
   * @param {Grid} shape
   * @param {SVGElement} drawing
   * @param {string[]} names one for each square
   */
  function show(shape, drawing, names) {
    grid = shape;
    if (!buttons.length) layOut(names.length);
    const shown = picture.firstElementChild;
    if (shown?.cloneNode().isEqualNode(drawing.cloneNode())) bringUpTo(shown, drawing);
    else fill(picture, drawing);
    names.forEach((name, square) => {
      if (buttons[square].getAttribute("aria-label") !== name) {
        buttons[square].setAttribute("aria-label", name);
      }
    });
  }

  return { element, show, focus };
}

/**
 * Changes only the parts of a picture that differ. Laying out its numbers again is slow.
 * @param {Element} shown
 * @param {Element} wanted
 */
function bringUpTo(shown, wanted) {
  const parts = new Map([...wanted.children].map((part) => [part.outerHTML, part]));
  for (const part of [...shown.children]) {
    const markup = part.outerHTML;
    if (parts.has(markup)) parts.set(markup, part);
    else part.remove();
  }
  let next = shown.firstElementChild;
  for (const part of parts.values()) {
    if (part === next) next = next.nextElementSibling;
    else shown.insertBefore(part, next);
  }
}

/**
 * The other squares that a tap came close to.
 * @param {Grid} grid
 * @param {Tap} tap
 * @param {number} reach in squares
 */
export function squaresNear(grid, { square, x, y }, reach) {
  const corners = [-reach, reach].flatMap((dx) =>
    [-reach, reach].map((dy) => squareAt(grid, x + dx, y + dy)),
  );
  const distance = (/** @type {number} */ other) => {
    const [row, column] = placeOf(grid, other);
    return Math.hypot(column + 0.5 - x, row + 0.5 - y);
  };
  return [...new Set(corners)]
    .filter((other) => other !== square)
    .sort((a, b) => distance(a) - distance(b));
}

/** @param {Grid} grid @param {number} x @param {number} y */
function squareAt({ rows, columns }, x, y) {
  const within = (/** @type {number} */ value, /** @type {number} */ count) =>
    Math.max(0, Math.min(count - 1, Math.floor(value)));
  return within(y, rows) * columns + within(x, columns);
}
