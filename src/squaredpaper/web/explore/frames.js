// Showing something happen, picture by picture.

import { redraw } from "../lib/render.js";

const LONGEST_MS = 4800;

/**
 * Shows each frame in turn, or only the last to someone who wants less motion.
 * @param {import("../shell/visit.js").Visit} visit the showing stops when this ends
 * @param {number} count
 * @param {number} slowestMs a frame's time, unless the whole would take too long
 * @param {(index: number) => void} show
 */
export async function showFrames(visit, count, slowestMs, show) {
  const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const pause = Math.min(slowestMs, LONGEST_MS / count);
  for (let index = isStill ? count - 1 : 0; index < count; index++) {
    show(index);
    redraw();
    if (index < count - 1) await new Promise((resolve) => visit.later(() => resolve(null), pause));
  }
}
