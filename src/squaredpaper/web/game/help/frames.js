// Counters in ten-frames.

import { svg, upTo } from "../../lib/dom.js";
import { counter, label, PITCH } from "./drawing.js";

const [WIDTH, HEIGHT, GAP, NAME] = [5 * PITCH, 2 * PITCH, 10, 19];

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
 * @param {number} a
 * @param {number} b
 * @param {boolean} isCounted the first lot's last counter bears its number, to count on from
 */
export function tenFrames(a, b, isCounted) {
  // Each has a frame of its own where that shows its five, as in 6 + 6.
  const second = !isCounted && a < 10 && a + b > 10 ? 10 : a;
  const counters = upTo(a + b).map((at) => {
    const { x, y } = middleOf(at < a ? at : second + at - a);
    return [
      counter(x, y, at < a ? "first" : "second", 8.2),
      isCounted && at === a - 1 && label(x, y, a, 11, "on-counter"),
    ];
  });
  const frames = emptyFrames(second + b);
  return withKey({ ...frames, parts: [frames.parts, counters] }, a, b);
}

/**
 * Says under a drawing how many counters there are of each colour.
 * @param {import("./drawing.js").Drawing} drawing
 * @param {number[]} counts
 * @returns {import("./drawing.js").Drawing}
 */
export function withKey({ width, height, parts }, ...counts) {
  const key = ["first", "second"].map((lot, at) => {
    const [x, y] = [(width * (at + 0.5)) / 2, height + NAME / 2 + 3];
    return [counter(x - 9, y, lot, 4.5), label(x + 7, y, counts[at], 13)];
  });
  return { width, height: height + NAME, parts: [parts, key] };
}
