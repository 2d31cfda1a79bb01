// Counters in ten-frames.

import { svg, upTo } from "../../lib/dom.js";
import { counter, label, PITCH } from "./drawing.js";

/**
 * @typedef {object} Lot
 * @property {number} count
 * @property {string} kind as for `counter`
 * @property {boolean} [isApart] it begins in a frame of its own
 * @property {import("./drawing.js").Label} [name] written under it
 */

const [WIDTH, HEIGHT, GAP, NAME] = [5 * PITCH, 2 * PITCH, 10, 24];

/**
 * The middle of a place, counting on from one frame to the next.
 * @param {number} place
 */
export function middleOf(place) {
  const frame = Math.floor(place / 10);
  return {
    x: (frame % 2) * (WIDTH + GAP) + ((place % 5) + 0.5) * PITCH,
    y: Math.floor(frame / 2) * (HEIGHT + GAP) + (place % 10 < 5 ? 0.5 : 1.5) * PITCH,
  };
}

/**
 * Enough empty frames for so many places.
 * @param {number} places
 * @returns {import("./drawing.js").Drawing}
 */
export function emptyFrames(places) {
  const frames = Math.max(1, Math.ceil(places / 10));
  const parts = upTo(frames).map((frame) => {
    const middle = middleOf(frame * 10);
    const [x, y] = [middle.x - PITCH / 2, middle.y - PITCH / 2];
    const bars = upTo(4).map((bar) => `M${x + (bar + 1) * PITCH} ${y}v${HEIGHT}`);
    return [
      svg("path", { class: "bars", d: `M${x} ${y + PITCH}h${WIDTH}${bars.join("")}` }),
      svg("rect", { class: "frame", x, y, width: WIDTH, height: HEIGHT, rx: 4 }),
    ];
  });
  const [across, down] = [Math.min(frames, 2), Math.ceil(frames / 2)];
  return { width: across * (WIDTH + GAP) - GAP, height: down * (HEIGHT + GAP) - GAP, parts };
}

/**
 * @param {Lot[]} lots
 * @returns {import("./drawing.js").Drawing}
 */
export function tenFrames(lots) {
  let next = 0;
  const counters = lots.map(({ count, kind, isApart }) => {
    const first = isApart ? Math.ceil(next / 10) * 10 : next;
    next = first + count;
    return upTo(count).map((at) => counter(middleOf(first + at).x, middleOf(first + at).y, kind));
  });
  const frames = emptyFrames(next);
  return withKey({ ...frames, parts: [frames.parts, counters] }, lots);
}

/**
 * Says under a drawing how many there are of each lot.
 * @param {import("./drawing.js").Drawing} drawing
 * @param {Lot[]} lots
 * @returns {import("./drawing.js").Drawing}
 */
export function withKey({ width, height, parts }, lots) {
  const named = lots.filter(({ name }) => name !== undefined);
  const key = named.map(({ kind, name = null }, at) => {
    const [x, y] = [(width * (at + 0.5)) / named.length, height + NAME / 2 + 3];
    return [counter(x - 11, y, kind, 5), label(x + 7, y, name, 14)];
  });
  return { width, height: height + (named.length ? NAME : 0), parts: [parts, key] };
}
