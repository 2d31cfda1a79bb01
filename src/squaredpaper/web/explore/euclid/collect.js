// Step 1: the gallery.

/** @import {Chart, PlayedOpening} from "../../lib/types.js" */

import { icon } from "../../draw/icons.js";
import { button, toggle } from "../../lib/controls.js";
import { openDialog } from "../../lib/dialogs.js";
import { h } from "../../lib/dom.js";
import { euclidExamples } from "../../lib/host.js";
import { t } from "../../lib/words.js";
import { chartFace, chartKey, gallery } from "../gallery.js";
import { collectedCharts, dropChart, keepChart } from "./collection.js";
import { Playback, whoWins } from "./opening.js";
import { pairDialog } from "./pair.js";

/** @type {import("./main.js").Step} */
export async function collect(lesson) {
  /** @type {{isSorted: boolean, picked: string[]}} */
  const work = lesson.keep({ isSorted: false, picked: [] });
  let charts = await lesson.latest(collectedCharts());

  async function refresh() {
    charts = await lesson.latest(collectedCharts());
  }

  async function addExamples() {
    for (const chart of (await euclidExamples({})).charts.reverse()) keepChart(chart);
    await refresh();
  }

  /** @param {Chart[]} picked */
  function remove(picked) {
    for (const chart of picked) dropChart(chart);
    charts = charts.filter((chart) => !picked.includes(chart));
    work.picked = [];
  }

  /** @param {PlayedOpening} opening @param {boolean} isWatched */
  function showNewChart(opening, isWatched) {
    const { chart } = opening;
    keepChart(chart);
    const playback = new Playback();
    if (isWatched) playback.play(lesson.visit, opening);
    const verdict = isWatched ? whoWins(chart) : t("euclid.collect.paper_check");
    const content = () => [
      h("div", { class: "dialog-chart" }, playback.picture(opening)),
      h(
        "div",
        { class: "row verdict" },
        h("p", { role: "status" }, playback.isOver && verdict),
        button(t("common.done"), dialog.close, { kind: "primary" }),
      ),
    ];
    // Any sooner, the gallery would give the count away.
    const dialog = openDialog(t("euclid.chart.pair", chart), content, { onClose: refresh });
  }

  /** @param {Chart} chart */
  function card(chart) {
    const key = chartKey(chart);
    const isPicked = work.picked.includes(key);
    const onclick = () => {
      work.picked = isPicked ? work.picked.filter((other) => other !== key) : [...work.picked, key];
    };
    const attributes = { type: "button", class: "chart-card", "aria-pressed": isPicked, onclick };
    const tick = h("span", { class: "tick" }, icon("tick"));
    return h("button", attributes, chartFace(chart, { small: true }), tick);
  }

  function pickedBar() {
    const picked = work.picked.flatMap((key) => charts.filter((one) => chartKey(one) === key));
    const compare = () => sideBySide(picked);
    const buttons = [
      button(t("euclid.collect.side_by_side"), compare, { icon: "swap", kind: "primary" }),
      button(t("euclid.collect.remove"), () => remove(picked), { icon: "bin" }),
    ];
    return picked.length > 0 && h("div", { class: "row picked-bar" }, buttons);
  }

  const tryPair = pairDialog(lesson, "euclid.collect.try", t("euclid.collect.watch"), (opening) =>
    showNewChart(opening, true),
  );
  const addPaper = pairDialog(lesson, "euclid.collect.paper", t("euclid.collect.add"), (opening) =>
    showNewChart(opening, false),
  );
  const adders = [
    button(t("euclid.collect.try"), tryPair, { key: "try", icon: "play" }),
    button(t("euclid.collect.paper"), addPaper, { key: "paper", icon: "pencil" }),
  ];
  const question = t("euclid.collect.question");
  return () => {
    if (charts.length === 0) {
      const add = button(t("euclid.collect.examples"), addExamples, {
        icon: "grid",
        kind: "primary",
      });
      return { question, talk: t("euclid.collect.empty"), buttons: [add, adders] };
    }
    const shown = work.isSorted
      ? [...charts].sort((one, other) => one.count - other.count)
      : charts;
    const sort = toggle(t("euclid.collect.sort"), work.isSorted, (isOn) => {
      work.isSorted = isOn;
    });
    const hint = h("p", { class: "soft" }, t("euclid.collect.pick"));
    const figure = [hint, gallery(shown, card), pickedBar()];
    return { question, figure, buttons: [adders, sort, lesson.nextButton()] };
  };
}

/** @param {Chart[]} charts */
function sideBySide(charts) {
  const cards = gallery(charts, (chart) => h("div", { class: "chart-card" }, chartFace(chart)));
  // It can scroll, so the keyboard must be able to reach it.
  const all = h("div", { class: "side-by-side", tabindex: 0 }, cards);
  openDialog(t("euclid.collect.side_by_side"), () => all, { kind: "widest" });
}
