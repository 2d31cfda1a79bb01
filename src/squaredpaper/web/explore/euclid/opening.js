// Watching the game that an opening leads to.

/** @import {Chart, PlayedOpening} from "../../lib/types.js" */

import { chartPicture } from "../../draw/chart.js";
import { OPENING_MARKS } from "../../lib/constants.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { showFrames } from "../frames.js";
import { describeChart } from "../gallery.js";

const MARK_MS = 750;

/** A chart that fills mark by mark. Until it is played, it shows its end. */
export class Playback {
  #framesLeft = 0;

  get isOver() {
    return this.#framesLeft === 0;
  }

  /** @param {import("../../shell/visit.js").Visit} visit @param {PlayedOpening} opening */
  play(visit, { marks }) {
    showFrames(visit, marks.length, MARK_MS, (frame) => {
      this.#framesLeft = marks.length - 1 - frame;
    });
  }

  /**
   * The chart, with the newest subtraction beneath it, and last of all the count.
   * @param {PlayedOpening} opening
   * @param {boolean} [withPlayers] whether each mark shows who made it
   */
  picture({ chart, marks }, withPlayers = false) {
    const shown = marks.slice(0, OPENING_MARKS + marks.length - 1 - this.#framesLeft);
    const made = shown.map(({ number }, index) => (withPlayers ? [number, index % 2] : number));
    const { number, pair } = shown[shown.length - 1];
    const sum = pair.length ? `${pair.join(" − ")} = ${number}` : t("euclid.chart.pair", chart);
    const more = this.isOver ? { label: describeChart(chart) } : { fresh: number };
    return [
      chartPicture({ top: chart.top, marks: made }, more),
      h("p", { class: "running" }, this.isOver ? h("b", {}, t("euclid.chart.marks", chart)) : sum),
    ];
  }
}

/** @param {Chart} chart */
export function whoWins({ winner }) {
  return t(winner === 0 ? "euclid.chart.first_wins" : "euclid.chart.second_wins");
}
