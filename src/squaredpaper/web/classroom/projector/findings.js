// What the class's games have found, drawn as the two explorations draw it.

import { rollBars } from "../../explore/bars.js";
import { keepChart } from "../../explore/euclid/collection.js";
import { gallery } from "../../explore/gallery.js";
import { button, toggle } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { poll } from "../poll.js";
import { redrawn } from "../redraw.js";

/**
 * @typedef {{element: HTMLElement, close: () => void}} Scene
 * @typedef {{kind: string, tally: Parameters<typeof rollBars>[0]}} Totals
 * @typedef {{dice: Totals[], charts: Parameters<typeof gallery>[0]}} Findings
 */

const POLL_MS = 4000;

/** @type {Record<string, string>} */
const TITLES = {
  addition: "projector.sums",
  multiplication: "projector.products",
  subtraction: "projector.differences",
};

/**
 * @param {string} path
 * @param {string} token
 */
export function diceScene(path, token) {
  const words = { question: t("projector.dice_question"), reveal: t("projector.exact") };
  return scene(path, token, words, { path: "/dice" }, ({ dice }, exact) => {
    if (!dice.length) return h("p", { class: "nothing" }, t("projector.no_dice"));
    return dice.flatMap(({ kind, tally }) => [
      h("h3", {}, t(TITLES[kind])),
      rollBars(tally, { exact }),
    ]);
  });
}

/**
 * @param {string} path
 * @param {string} token
 */
export function chartsScene(path, token) {
  const words = { question: t("projector.charts_question"), reveal: t("projector.by_count") };
  const bring = (/** @type {Findings} */ { charts }) => charts.forEach(keepChart);
  return scene(path, token, words, { path: "/euclid", bring }, ({ charts }, sorted) => {
    if (!charts.length) return h("p", { class: "nothing" }, t("projector.no_charts"));
    return gallery(sorted ? [...charts].sort((one, other) => one.count - other.count) : charts);
  });
}

/**
 * @param {string} path
 * @param {string} token
 * @param {{question: string, reveal: string}} words `reveal` names the switch that gives a clue
 * @param {{path: string, bring?: (findings: Findings) => void}} exploration the page that goes
 *   further, and how the findings are taken along to it
 * @param {(findings: Findings, isRevealed: boolean) => import("../../lib/dom.js").Child} draw
 * @returns {Scene}
 */
function scene(path, token, { question, reveal }, exploration, draw) {
  /** @type {Findings} */
  let findings = { dice: [], charts: [] };
  let isRevealed = false;
  const figures = h("div", { class: "stack" });
  const show = redrawn(figures, (/** @type {[Findings, boolean]} */ now) => draw(...now));

  /** @param {boolean} earlier */
  function follow(earlier) {
    return poll(`${path}/findings?earlier=${earlier}`, token, POLL_MS, {
      onData(latest) {
        findings = latest;
        show([findings, isRevealed]);
      },
      // The page's own poll says when the server is lost or the link has ended.
      onOnline() {},
      onRefused() {},
    });
  }

  let news = follow(false);
  const controls = h(
    "div",
    { class: "row controls" },
    toggle(reveal, false, (isOn) => {
      isRevealed = isOn;
      show([findings, isRevealed]);
    }),
    toggle(t("projector.all_lessons"), false, (isOn) => {
      news.close();
      news = follow(isOn);
    }),
    button(t("projector.explore"), exploration.path, {
      icon: "lens",
      target: "_blank",
      onclick: () => exploration.bring?.(findings),
    }),
  );
  const element = h("div", { class: "stack" }, h("h2", {}, question), controls, figures);
  return { element, close: () => news.close() };
}
