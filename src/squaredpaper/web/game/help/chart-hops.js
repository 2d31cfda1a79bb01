// Euclid's help on the chart itself: a hop of ten goes down a column, and a hop of one along a row.

import { chartGrid } from "../../draw/chart.js";
import { UNIT } from "../../draw/grid.js";
import { centreOf, patch } from "../../draw/picture.js";
import { svg, upTo } from "../../lib/dom.js";
import { hop } from "./line.js";

/**
 * The numbers that are hopped over, to go under the chart's own, and the hops, to go over them.
 * @param {import("../../lib/types.js").Help} help
 * @param {number} top
 */
export function chartHops({ picture, numbers }, top) {
  const grid = chartGrid(top);
  const [a, b] = numbers;
  /** @type {Record<string, number[]>} */
  const stops = { hop_gap: numbers, hops: numbers, hop_on: [a, a + b], hop_back: [a, a - b] };
  const route = stops[picture] ?? [];
  const legs = route.slice(1).map((to, at) => ({
    from: route[at],
    to: Math.max(1, to),
    lot: at ? "second" : "first",
  }));

  /** @param {number} from @param {number} to */
  function arc(from, to) {
    const [start, end] = [centreOf(grid, from - 1), centreOf(grid, to - 1)];
    if (to - from === 10) {
      const x = start.x + 36;
      return hop({ x, y: start.y + 8 }, { x, y: end.y - 8 }, 26, 20);
    }
    // From the end of one row, a hop comes in at the edge of the next.
    const way = to - from;
    const [x, y] = [end.x - way * (start.y === end.y ? UNIT : 0.6 * UNIT), end.y - 28];
    return hop({ x: x + way * 8, y }, { x: end.x - way * 8, y }, 24, 20);
  }

  const under = legs.map(({ from, to, lot }) =>
    upTo(Math.abs(to - from)).map((at) =>
      patch(grid, from - 1 + Math.sign(to - from) * (at + 1), { class: `hopped ${lot}` }, 2),
    ),
  );
  const over = legs.map(({ from, to }) => {
    const tens = Math.max(0, Math.floor((to - from) / 10));
    const [turn, way] = [from + 10 * tens, Math.sign(to - from)];
    return [
      upTo(tens).map((at) => arc(from + 10 * at, from + 10 * (at + 1))),
      upTo(Math.abs(to - turn)).map((at) => arc(turn + way * at, turn + way * (at + 1))),
    ];
  });
  return { under, over: svg("g", { class: "chart-hops" }, over) };
}
