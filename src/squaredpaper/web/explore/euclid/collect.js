// Step 1: the gallery.

import { icon } from "../../draw/icons.js";
import { button, toggle } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
import { openDialog } from "../../lib/page.js";
import { t } from "../../lib/words.js";
import { chartFace, finishedPicture, gallery } from "../gallery.js";
import { collectedCharts, dropChart, exampleCharts, keepChart } from "./collection.js";
import { askForPair, captioned, playOut, whoWins } from "./opening.js";

/**
 * @typedef {import("../gallery.js").Chart} Chart
 * @typedef {import("./opening.js").Opening} Opening
 * @typedef {import("../lesson.js").Lesson} Lesson
 */

let isSorted = false;

/** @type {import("../lesson.js").Step["show"]} */
export async function collect(scene, lesson) {
  const charts = await collectedCharts();
  scene.ask(t("euclid.collect.question"));
  const adders = [
    button(t("euclid.collect.try"), () => tryPair(lesson), { icon: "play" }),
    button(t("euclid.collect.paper"), () => addPaperGame(lesson), { icon: "pencil" }),
  ];
  if (charts.length === 0) {
    scene.tell(t("euclid.collect.empty"));
    const more = { icon: /** @type {const} */ ("grid"), kind: "primary" };
    scene.offer(
      button(t("euclid.collect.examples"), () => addExamples(lesson), more),
      adders,
    );
    return;
  }

  /** @type {Set<Chart>} */
  const picked = new Set();
  const compare = button(t("euclid.collect.side_by_side"), () => sideBySide([...picked]), {
    icon: "swap",
    kind: "primary",
  });
  const remove = button(t("euclid.collect.remove"), removePicked, { icon: "bin" });
  const bar = h("div", { class: "row picked-bar", hidden: true }, compare, remove);

  function removePicked() {
    for (const chart of picked) dropChart(chart);
    return lesson.again();
  }

  /** @param {Chart} chart */
  function card(chart) {
    const attributes = { type: "button", class: "chart-card", "aria-pressed": picked.has(chart) };
    const tick = h("span", { class: "tick" }, icon("tick"));
    const element = h("button", attributes, chartFace(chart, { small: true }), tick);
    element.addEventListener("click", () => {
      if (!picked.delete(chart)) picked.add(chart);
      element.setAttribute("aria-pressed", String(picked.has(chart)));
      bar.hidden = picked.size === 0;
    });
    return element;
  }

  /** @param {boolean} byCount */
  function hang(byCount) {
    isSorted = byCount;
    const shown = byCount ? [...charts].sort((one, other) => one.count - other.count) : charts;
    const hint = h("p", { class: "soft" }, t("euclid.collect.pick"));
    scene.draw(hint, gallery(shown, card), bar);
  }

  hang(isSorted);
  scene.offer(adders, toggle(t("euclid.collect.sort"), isSorted, hang), lesson.nextButton());
}

/** @param {Lesson} lesson */
async function addExamples(lesson) {
  for (const chart of (await exampleCharts()).reverse()) keepChart(chart);
  await lesson.again();
}

/** @param {Chart[]} charts */
function sideBySide(charts) {
  const cards = gallery(charts, (chart) => h("div", { class: "chart-card" }, chartFace(chart)));
  // It can scroll, so the keyboard must be able to reach it.
  const all = h("div", { class: "side-by-side", tabindex: 0 }, cards);
  openDialog(t("euclid.collect.side_by_side"), all, { kind: "widest" });
}

/** @param {Lesson} lesson */
function tryPair(lesson) {
  const [title, prompt] = [t("euclid.collect.try"), t("euclid.collect.try_prompt")];
  askForPair(title, prompt, t("euclid.collect.watch"), async (opening) => {
    const { stage, verdict } = showNewChart(opening.chart, lesson);
    if (await playOut(stage, opening)) fill(verdict, whoWins(opening.chart));
  });
}

/** @param {Lesson} lesson */
function addPaperGame(lesson) {
  const [title, prompt] = [t("euclid.collect.paper"), t("euclid.collect.paper_prompt")];
  askForPair(title, prompt, t("euclid.collect.add"), ({ chart }) => {
    const { stage, verdict } = showNewChart(chart, lesson);
    fill(stage, captioned(finishedPicture(chart), h("b", {}, t("euclid.chart.marks", chart))));
    fill(verdict, t("euclid.collect.paper_check"));
  });
}

/**
 * Keeps a chart, and opens a dialog with room for it.
 * @param {Chart} chart
 * @param {Lesson} lesson
 */
function showNewChart(chart, lesson) {
  keepChart(chart);
  const stage = h("div", { class: "dialog-chart" });
  const verdict = h("p", { role: "status" });
  const done = button(t("common.done"), () => dialog.close(), { kind: "primary" });
  const foot = h("div", { class: "row verdict" }, verdict, done);
  const dialog = openDialog(t("euclid.chart.pair", chart), [stage, foot], {
    onClose: () => lesson.again(),
  });
  return { stage, verdict };
}
