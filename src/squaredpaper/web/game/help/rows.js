// Rows of one size: dots grouped in fives while they can be read, and past that a labelled area.

import { svg, upTo } from "../../lib/dom.js";
import { counter, label, PITCH } from "./drawing.js";

/**
 * @typedef {import("./drawing.js").Label} Label
 * @typedef {object} Part
 * @property {number} rows
 * @property {string} kind as for `counter`
 * @property {Label} [name] at its left, in place of the number of rows
 * @property {Label} [total]
 * @property {number} [filled] how much of its one row is there, if not all
 */

const MOST = { dots: 60, rows: 12, size: 20 };
const AREA = { width: 200, height: 116, thinnest: 26 };
const BETWEEN = 5;
const [LEFT, TOP, RIGHT, GAP] = [48, 32, 50, 9];

/**
 * @param {number} size how many are in a row
 * @param {Part[]} parts from the top down
 * @returns {import("./drawing.js").Drawing}
 */
export function rowsOf(size, parts) {
  const rows = parts.reduce((sum, part) => sum + part.rows, 0);
  const isArea = rows * size > MOST.dots || rows > MOST.rows || size > MOST.size;
  const width = isArea ? AREA.width : lengthOf(size);
  const type = isArea ? 21 : Math.max(17, rows * 2.8);
  let y = TOP;
  const drawn = parts.map((part) => {
    const share = (AREA.height * part.rows) / Math.max(rows, 4);
    const height = isArea ? Math.max(AREA.thinnest, share) : lengthOf(part.rows);
    const [top, middle] = [y, y + height / 2];
    y += height + BETWEEN;
    const isInside = isArea && part.filled === undefined && part.kind !== "gone";
    const { name = part.rows, total } = part;
    return [
      svg(
        "g",
        { transform: `translate(${LEFT} ${top})` },
        isArea ? area(size, part, height) : dots(size, part),
      ),
      name !== "" && svg("path", { class: "brace", d: `M${LEFT - 3} ${top}h-4v${height}h4` }),
      label(LEFT - 29, middle, name, type),
      total !== undefined &&
        label(
          LEFT + (isInside ? width / 2 : width + RIGHT / 2 + 2),
          middle,
          total,
          type + 2,
          "total",
        ),
    ];
  });
  const across = [
    svg("path", { class: "brace", d: `M${LEFT} ${TOP - 3}v-4h${width}v4` }),
    label(LEFT + width / 2, TOP - 10 - type / 2, size, type),
  ];
  return { width: LEFT + width + RIGHT, height: y - BETWEEN, parts: [across, drawn] };
}

/** Where a dot begins, with a little space after every five. @param {number} index */
function startOf(index) {
  return index * PITCH + Math.floor(index / 5) * GAP;
}

/** @param {number} count */
function lengthOf(count) {
  return startOf(Math.max(0, count - 1)) + PITCH;
}

/** @param {number} size @param {Part} part */
function dots(size, { rows, kind, filled = size }) {
  const band = { class: `band ${kind}`, width: lengthOf(size), height: PITCH - 1, rx: PITCH / 2 };
  return upTo(rows).map((row) => [
    svg("rect", { ...band, y: startOf(row) + 0.5 }),
    upTo(size).map((at) =>
      counter(startOf(at) + PITCH / 2, startOf(row) + PITCH / 2, at < filled ? kind : "wanted", 7),
    ),
  ]);
}

/** @param {number} size @param {Part} part @param {number} height */
function area(size, { rows, kind, filled }, height) {
  const { width } = AREA;
  if (filled !== undefined && size <= MOST.size) {
    const pitch = width / size;
    const radius = Math.min(9, pitch * 0.42);
    return upTo(size).map((at) =>
      counter((at + 0.5) * pitch, height / 2, at < filled ? kind : "wanted", radius),
    );
  }
  /** The lines between so many rows or columns, every `step`, unless they would blur. */
  const lines = (/** @type {number} */ count, /** @type {number} */ step) =>
    count / step > MOST.size ? [] : upTo(Math.ceil(count / step)).map((at) => (at * step) / count);
  const ruled = (/** @type {number} */ step) =>
    [
      ...lines(rows, step).map((share) => `M0 ${share * height}h${width}`),
      ...lines(size, step).map((share) => `M${share * width} 0v${height}`),
    ].join("");
  const part = { class: `area ${kind}`, width: (width * (filled ?? size)) / size, height, rx: 3 };
  return [
    filled !== undefined && svg("rect", { class: "counter wanted", width, height, rx: 3 }),
    svg("rect", part),
    filled === undefined && [
      svg("path", { class: "ones", d: ruled(1) }),
      svg("path", { class: "fives", d: ruled(5) }),
    ],
    kind === "gone" && svg("path", { class: "slash", d: `M0 ${height}L${width} 0` }),
  ];
}
