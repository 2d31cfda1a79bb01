// Showing something happen, picture by picture.

const LONGEST_MS = 4800;

/**
 * Shows each frame in turn, or only the last to someone who wants less motion.
 * @param {Element} stage the showing stops if this leaves the page
 * @param {number} count
 * @param {number} slowestMs a frame's time, unless the whole would take too long
 * @param {(index: number) => void} show
 * @returns {Promise<boolean>} whether it came to the end
 */
export async function showFrames(stage, count, slowestMs, show) {
  const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const pause = Math.min(slowestMs, LONGEST_MS / count);
  for (let index = isStill ? count - 1 : 0; index < count; index++) {
    if (!stage.isConnected) return false;
    show(index);
    if (index < count - 1) await new Promise((resolve) => setTimeout(resolve, pause));
  }
  return true;
}
