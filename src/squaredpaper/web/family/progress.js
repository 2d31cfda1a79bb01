// What a child knows of one range: the grid of its facts, the weeks, and what was not asked.

/** @import {GridFact, Subject} from "../lib/types.js" */

import { h } from "../lib/dom.js";
import { language, t } from "../lib/words.js";

const STATES = /** @type {const} */ (["known", "learning", "unasked"]);

/** @param {Subject} subject */
export function progressIn(subject) {
  const key = STATES.map((state) =>
    h("li", {}, h("i", { class: state }), `${t(`family.state.${state}`)}: ${subject.now[state]}`),
  );
  return h(
    "section",
    { class: "card stack subject" },
    h("h2", {}, subject.label),
    h("ul", { class: "key" }, key),
    h(
      "div",
      { class: "halves" },
      h("div", { class: "stack" }, grid(subject), h("p", { class: "soft small" }, subject.axes)),
      h("div", { class: "stack" }, weeks(subject), tables(subject)),
    ),
  );
}

/** @param {Subject} subject */
function grid({ label, sign, rows, columns, cells }) {
  const heads = columns.map((number) => h("th", { scope: "col" }, number));
  return h(
    "table",
    { class: "fact-grid", "aria-label": label },
    h("thead", {}, h("tr", {}, h("th", { scope: "col" }, sign), heads)),
    h(
      "tbody",
      {},
      rows.map((number, at) => h("tr", {}, h("th", { scope: "row" }, number), cells[at].map(cell))),
    ),
  );
}

/** @param {GridFact | null} fact */
function cell(fact) {
  if (!fact) return h("td");
  const title = `${fact.text}: ${t(`family.state.${fact.state}`)}`;
  return h("td", { class: fact.state, title, "aria-label": title }, fact.number);
}

/** @param {Subject} subject */
function weeks({ weeks: all }) {
  if (!all.length) return null;
  const days = new Intl.DateTimeFormat(language, { day: "numeric", month: "short" });
  const bars = all.map((week) => {
    const day = days.format(new Date(`${week.week}T12:00`));
    const parts = STATES.map((state) =>
      h("i", { class: state, style: { flex: `${week[state]}` } }),
    );
    return h(
      "li",
      {},
      h("span", {}, day),
      h("span", { class: "bar", role: "img", "aria-label": t("family.week", week) }, parts),
      h("b", {}, week.known),
    );
  });
  return [h("h3", {}, t("family.weeks")), h("ol", { class: "weeks" }, bars)];
}

/** @param {Subject} subject */
function tables({ tables: all }) {
  const lines = all.map(({ label, verdict }) => [h("dt", {}, label), h("dd", {}, verdict)]);
  return lines.length > 0 && [h("h3", {}, t("family.tables")), h("dl", {}, lines)];
}
