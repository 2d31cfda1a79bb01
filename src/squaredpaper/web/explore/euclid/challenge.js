// Step 5: the computer marks a number, and the child looks for a second that is sure to win.

/** @import {Challenge, PlayedOpening} from "../../lib/types.js" */
/** @import {Scene} from "../scene.js" */

import { chartGrid, chartPicture } from "../../draw/chart.js";
import { emblem } from "../../draw/looks.js";
import { surface } from "../../game/surface.js";
import { button } from "../../lib/controls.js";
import { h, upTo } from "../../lib/dom.js";
import { euclidChallenge, euclidOpening, euclidReply } from "../../lib/host.js";
import { t } from "../../lib/words.js";
import { keepChart } from "./collection.js";
import { hintButton } from "./hints.js";
import { Playback } from "./opening.js";

const [COMPUTER, CHILD] = [0, 1];
const HINTS = ["euclid.challenge.hint_turns", "euclid.challenge.hint_even"];
const UNTRIED = { second: 0, talk: "euclid.challenge.start", opening: null };

/** @type {import("./main.js").Step} */
export async function challenge(lesson) {
  /** @type {Challenge & {second: number, hints: number, talk: string,
   *   opening: PlayedOpening | null}} */
  const work = lesson.keep({ ...UNTRIED, hints: 0, first: 0, top: 0 });
  const playback = new Playback();
  const names = [t("euclid.challenge.computer"), t("euclid.challenge.you")];
  const players = names.map((name, seat) => h("span", {}, emblem(seat), " ", name));
  if (!work.top) await another();
  return () => ({
    question: t("euclid.challenge.question", { number: work.first }),
    work: h("p", { class: "row", "aria-hidden": true }, players),
    ...(work.opening ? watching(work.opening) : choosing()),
  });

  async function another() {
    Object.assign(work, UNTRIED, { hints: 0 }, await lesson.latest(euclidChallenge({})));
  }

  /** @param {number} square */
  function onChoose(square) {
    const number = square + 1;
    if (lesson.stage.check(number !== work.first, t("euclid.challenge.taken", { number }))) {
      Object.assign(work, { second: number, talk: "euclid.challenge.chosen" });
    }
  }

  async function reveal() {
    const { second } = await lesson.latest(euclidReply({ first: work.first }));
    Object.assign(work, { second, talk: "euclid.challenge.shown" });
  }

  async function play() {
    work.opening = await lesson.latest(euclidOpening({ a: work.first, b: work.second }));
    keepChart(work.opening.chart);
    playback.play(lesson.visit, work.opening);
  }

  /** @returns {Partial<Scene>} */
  function choosing() {
    const { first, second, top } = work;
    const marks = [[first, COMPUTER], ...(second ? [[second, CHILD]] : [])];
    const holders = { [first]: names[COMPUTER], [second]: names[CHILD] };
    const chart = surface({
      grid: chartGrid(top),
      label: t("euclid.challenge.chart"),
      picture: chartPicture({ top, marks }),
      names: upTo(top).map((at) => [at + 1, holders[at + 1]].filter(Boolean).join(", ")),
      onChoose,
    });
    return {
      figure: h("div", { class: "square-figure" }, chart),
      talk: t(work.talk, { number: second }),
      buttons: [
        hintButton(HINTS, work) || button(t("euclid.challenge.show"), reveal, { icon: "key" }),
        second > 0 && button(t("euclid.challenge.go"), play, { icon: "play", kind: "primary" }),
      ],
    };
  }

  /** @param {PlayedOpening} opening @returns {Partial<Scene>} */
  function watching(opening) {
    const figure = h("div", { class: "square-figure" }, playback.picture(opening, true));
    const playing = { kind: "playing", figure };
    if (!playback.isOver) return playing;
    const isWon = opening.chart.winner === CHILD;
    const again = () => Object.assign(work, UNTRIED);
    return {
      ...playing,
      talk: t(isWon ? "euclid.challenge.won" : "euclid.challenge.lost", opening.chart),
      mood: isWon ? "good" : "warn",
      buttons: isWon
        ? [button(t("euclid.challenge.another"), another, { icon: "again" }), lesson.nextButton()]
        : [button(t("euclid.challenge.again"), again, { icon: "undo", kind: "primary" })],
    };
  }
}
