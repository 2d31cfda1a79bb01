// The pictures of help (table/help.py). Each shows a way to the answer and leaves the last step.

import { labelled } from "../draw/picture.js";
import { classes, svg, upTo } from "../lib/dom.js";
import { t } from "../lib/words.js";

/** @typedef {{width: number, height: number, parts: import("../lib/dom.js").Child[]}} Drawing */

const STEP = 20;
const LINE_LENGTH = 300;

/** @type {Record<string, (a: number, b: number) => Drawing>} */
const DRAWINGS = {
  ten_frames: (a, b) => tenFrames(a, b, false),
  count_on: (a, b) => tenFrames(a, b, true),
  array: (a, b) => rowsOfDots(a * b, b),
  count_rows: (a, b) => rowsOfDots(a * b, b, true),
  share: (a, b) => rowsOfDots(a, b),
  equal_rows: (a, b) => rowsOfDots(a, b),
  rectangle: (a, b) => rowsOfDots(a, b),
  number_line: (a, b) => numberLine(a, b, []),
  count_up: (a, b) => numberLine(a, b, stopsBetween(b, a)),
  count_in_steps: (step) => stepsOf(step),
};

/** @param {import("../lib/types.js").Help} help */
export function helpPicture({ picture, numbers: [a, b] }) {
  if (!(picture in DRAWINGS)) return null;
  const { width, height, parts } = DRAWINGS[picture](a, b);
  const viewBox = `-4 -4 ${width + 8} ${height + 8}`;
  const label = labelled(t(`help.${picture}`, { a, b }));
  // A picture of three dots should not fill the panel.
  const style = { "max-height": `${(height + 8) * 2}px` };
  const kind = classes("picture help-picture", width < 2 * height && "tall");
  return svg("svg", { class: kind, viewBox, style, ...label }, ...parts);
}

/** @param {number} x @param {number} y @param {string | number} words @param {string} [kind] */
function text(x, y, words, kind) {
  return svg("text", { x, y, class: kind }, words);
}

/** @param {number} a @param {number} b @param {boolean} isCounted @returns {Drawing} */
function tenFrames(a, b, isCounted) {
  const frames = Math.ceil((a + b) / 10);
  const across = frames <= 4 ? Math.min(frames, 2) : 4;
  const [frameWidth, frameHeight, gap] = [5 * STEP, 2 * STEP, 8];
  const parts = upTo(frames * 10).map((index) => {
    const frame = Math.floor(index / 10);
    const x = (frame % across) * (frameWidth + gap) + (index % 5) * STEP;
    const y = Math.floor(frame / across) * (frameHeight + gap) + (index % 10 < 5 ? 0 : STEP);
    const lot = index < a ? "first" : "second";
    const count = index === a + b - 1 ? "?" : index + 1;
    return [
      svg("rect", { class: "frame", x, y, width: STEP, height: STEP }),
      index < a + b && svg("circle", { class: lot, cx: x + STEP / 2, cy: y + STEP / 2, r: 8 }),
      isCounted &&
        index >= a - 1 &&
        index < a + b &&
        text(x + STEP / 2, y + 13.5, count, `count ${lot}`),
    ];
  });
  const width = across * (frameWidth + gap) - gap;
  return { width, height: Math.ceil(frames / across) * (frameHeight + gap) - gap, parts };
}

/** @param {number} dots @param {number} perRow @returns {Drawing} */
function rowsOfDots(dots, perRow, isCounted = false) {
  const rows = Math.ceil(dots / perRow);
  const width = perRow * STEP;
  const parts = upTo(rows).map((row) => {
    const y = (row + 0.5) * STEP;
    const inRow = Math.min(perRow, dots - row * perRow);
    const d = upTo(inRow).map((column) => `M${(column + 0.5) * STEP} ${y}h0`);
    return [
      svg("rect", { class: "band", y: y - 9, width, height: 18, rx: 9 }),
      svg("path", { class: "counters", d: d.join("") }),
      isCounted && text(width + 20, y + 6, row === rows - 1 ? "?" : (row + 1) * perRow),
    ];
  });
  return { width: width + (isCounted ? 40 : 0), height: rows * STEP, parts };
}

/**
 * Where to land when counting up: on every number if it is near, and else on the tens.
 * @param {number} low
 * @param {number} high
 */
function stopsBetween(low, high) {
  const numbers = upTo(high - low + 1).map((step) => low + step);
  return numbers.length <= 11
    ? numbers
    : numbers.filter((n) => n === low || n === high || n % 10 === 0);
}

/** @param {number} high @param {number} low @param {number[]} stops @returns {Drawing} */
function numberLine(high, low, stops) {
  const start = high <= 20 ? 0 : Math.floor(low / 10) * 10;
  const numbers =
    stops.length > 1 && high > 20 ? stops : upTo(high - start + 1).map((n) => start + n);
  const xOf = (/** @type {number} */ n) =>
    12 + (numbers.indexOf(n) * (LINE_LENGTH - 24)) / Math.max(1, numbers.length - 1);
  const isNamed = (/** @type {number} */ n) =>
    numbers.length <= 13 || n % (high <= 20 ? 5 : 10) === 0;
  const hops = stops.slice(1).map((stop, at) => {
    const size = stop - stops[at];
    return hop(xOf(stops[at]), xOf(stop), high - low > 10 ? `+${size}` : "");
  });
  const ticks = numbers.map((n) =>
    n === low || n === high
      ? [svg("circle", { class: "second", cx: xOf(n), cy: 46, r: 5 }), text(xOf(n), 70, n)]
      : [
          svg("path", { class: "axis", d: `M${xOf(n)} 42v8` }),
          isNamed(n) && text(xOf(n), 63, n, "count"),
        ],
  );
  const axis = svg("path", { class: "axis", d: `M0 46h${LINE_LENGTH}` });
  return { width: LINE_LENGTH, height: 72, parts: [axis, ...hops, ...ticks] };
}

/** @param {number} step @returns {Drawing} */
function stepsOf(step) {
  const xOf = (/** @type {number} */ count) => 12 + count * 52;
  const parts = upTo(6).map((count) => [
    count > 0 && hop(xOf(count - 1), xOf(count), `+${step}`),
    text(xOf(count), 68, count < 5 ? count * step : "…"),
  ]);
  const axis = svg("path", { class: "axis", d: `M0 46h${LINE_LENGTH}` });
  return { width: LINE_LENGTH, height: 72, parts: [axis, ...parts] };
}

/** @param {number} from @param {number} to @param {string} label */
function hop(from, to, label) {
  const middle = (from + to) / 2;
  const arc = svg("path", { class: "hop", d: `M${from} 44Q${middle} 2 ${to} 44` });
  return [arc, text(middle, 16, label, "count")];
}
