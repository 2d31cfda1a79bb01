// An opening of the child's choice: asking for the pair, and watching its game.

import { chartPicture } from "../../draw/chart.js";
import { ask } from "../../lib/api.js";
import { button, field } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
import { explain, openDialog } from "../../lib/page.js";
import { t } from "../../lib/words.js";
import { showFrames } from "../frames.js";
import { describeChart } from "../gallery.js";

/**
 * @typedef {import("../gallery.js").Chart} Chart
 * @typedef {{number: number, pair: [number, number] | null}} Mark
 * @typedef {{chart: Chart, marks: Mark[]}} Opening
 */

const MARK_MS = 750;

/**
 * @param {number | string} a
 * @param {number | string} b
 * @param {number | string} [top]
 * @returns {Promise<Opening>}
 */
export function fetchOpening(a, b, top) {
  const query = new URLSearchParams({ a: `${a}`, b: `${b}`, ...(top ? { top: `${top}` } : {}) });
  return ask(`/api/explore/euclid/opening?${query}`);
}

/**
 * Two boxes for a pair. The server says what is wrong with a bad one.
 * @param {string} action the words on its button
 * @param {(opening: Opening) => void} onOpening
 */
export function pairForm(action, onOpening) {
  const box = () => h("input", { inputmode: "numeric", autocomplete: "off", maxlength: 6 });
  const [first, second] = [box(), box()];
  const problem = h("p", { class: "note warn", role: "alert" });

  let asked = 0;

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    const [a, b] = [first.value.trim(), second.value.trim()];
    const areWhole = [a, b].every((typed) => /^-?\d+$/.test(typed));
    fill(problem, !areWhole && t("euclid.pair.missing"));
    // Holding an arrow key on the map asks faster than the answers come.
    const turn = ++asked;
    try {
      const opening = areWhole && (await fetchOpening(a, b));
      if (opening && turn === asked) onOpening(opening);
    } catch (why) {
      if (turn === asked) fill(problem, explain(why));
    }
  }

  const boxes = h(
    "div",
    { class: "pair" },
    field(t("euclid.pair.first"), first),
    field(t("euclid.pair.second"), second),
    button(action, () => {}, { type: "submit", kind: "primary" }),
  );
  return { element: h("form", { class: "stack", onsubmit }, boxes, problem), first, second };
}

/**
 * Asks for a pair in a dialog.
 * @param {string} title
 * @param {string} prompt
 * @param {string} action
 * @param {(opening: Opening) => void} onOpening
 */
export function askForPair(title, prompt, action, onOpening) {
  const form = pairForm(action, (opening) => {
    dialog.close();
    onOpening(opening);
  });
  const dialog = openDialog(title, [h("p", {}, prompt), form.element]);
  form.first.focus();
}

/**
 * The chart with only its opening marked.
 * @param {number} top
 * @param {number[]} marks
 */
export function openedPicture(top, marks) {
  const label = t("euclid.chart.so_far", { marks: marks.join(", ") });
  return chartPicture({ top, marks }, { label });
}

/**
 * A chart with a line beneath it.
 * @param {SVGElement} picture
 * @param {import("../../lib/dom.js").Child[]} caption
 */
export function captioned(picture, ...caption) {
  return [picture, h("p", { class: "running" }, ...caption)];
}

/**
 * Fills a chart mark by mark, with each subtraction beneath it.
 * @param {HTMLElement} stage
 * @param {Opening} opening
 * @param {boolean} [withPlayers] whether each mark shows who made it
 */
export function playOut(stage, { chart, marks }, withPlayers = false) {
  const numbers = marks.map(({ number }) => number);
  /** @type {(number | [number, number])[]} */
  const made = withPlayers ? numbers.map((number, index) => [number, index % 2]) : numbers;
  return showFrames(stage, marks.length, MARK_MS, (frame) => {
    const isEnd = frame === marks.length - 1;
    const shown = made.slice(0, frame + 2);
    const { number, pair } = marks[shown.length - 1];
    const more = isEnd ? { label: describeChart(chart) } : { fresh: number };
    const sum = pair ? `${pair[0]} − ${pair[1]} = ${number}` : t("euclid.chart.pair", chart);
    const picture = chartPicture({ top: chart.top, marks: shown }, more);
    fill(stage, captioned(picture, isEnd ? h("b", {}, t("euclid.chart.marks", chart)) : sum));
  });
}

/** @param {Chart} chart */
export function whoWins({ winner }) {
  return t(winner === 0 ? "euclid.chart.first_wins" : "euclid.chart.second_wins");
}
