// Step 6: every opening on one map. Choosing a point shows its chart.

import { ask } from "../../lib/api.js";
import { choices } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
import { announce } from "../../lib/page.js";
import { t } from "../../lib/words.js";
import { chartFace } from "../gallery.js";
import { written } from "../numbers.js";
import { mapPicture, swatch } from "./map-picture.js";
import { pairForm, whoWins } from "./opening.js";

/**
 * @typedef {object} OpeningsMap As investigate/openings.py gives it.
 * @property {number} top
 * @property {number} openings
 * @property {{fewest: number, most: number, openings: number}[]} bands
 * @property {(number | null)[][]} by_count
 * @property {number[]} wins
 * @property {(number | null)[][]} by_winner
 */

/** @type {import("../lesson.js").Step["show"]} */
export async function map(scene) {
  /** @type {OpeningsMap} */
  const found = await ask("/api/explore/euclid/map");
  const legend = h("ul", { class: "legend" });
  const form = pairForm(t("euclid.map.see"), ({ chart }) => {
    const pair = t("euclid.chart.pair", chart);
    picture.pointAt(chart.a, chart.b);
    fill(
      scene.extra,
      h("div", { class: "chart-card" }, chartFace(chart), h("p", {}, whoWins(chart))),
    );
    announce(`${pair}: ${t("euclid.chart.marks", chart)}. ${whoWins(chart)}`);
  });
  const picture = mapPicture(found.top, (a, b) => {
    [form.first.value, form.second.value] = [`${a}`, `${b}`];
    form.element.requestSubmit();
  });

  /** @param {"count" | "winner"} by */
  function shade(by) {
    const keys = by === "count" ? countKeys(found) : winnerKeys(found);
    const description = t(
      by === "count" ? "euclid.map.describe_count" : "euclid.map.describe_winner",
    );
    picture.shade(found[`by_${by}`], by, description);
    const items = keys.map(([name, openings], index) => {
      const amount = t("euclid.map.openings", { openings: written(openings) });
      return h(
        "li",
        {},
        swatch(by, index),
        h("b", {}, name),
        " ",
        h("span", { class: "soft" }, amount),
      );
    });
    fill(legend, items);
  }

  /** @type {["count" | "winner", string][]} */
  const ways = [
    ["count", t("euclid.map.by_count")],
    ["winner", t("euclid.map.by_winner")],
  ];
  scene.ask(t("euclid.map.question", { openings: written(found.openings) }));
  scene.draw(picture.element);
  scene.set(choices(t("euclid.map.shade"), ways, "count", shade), legend, form.element);
  fill(scene.extra, h("p", { class: "note" }, t("euclid.map.start")));
  shade("count");
}

/**
 * @param {OpeningsMap} found
 * @returns {[string, number][]}
 */
function countKeys({ bands }) {
  return bands.map((band) => [t("euclid.map.band", band), band.openings]);
}

/**
 * @param {OpeningsMap} found
 * @returns {[string, number][]}
 */
function winnerKeys({ wins }) {
  return [
    [t("euclid.first_player"), wins[0]],
    [t("euclid.second_player"), wins[1]],
  ];
}
