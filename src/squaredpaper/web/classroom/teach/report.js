// The report: what to reteach, fact by fact and pupil by pupil.

import { ask } from "../../lib/api.js";
import { button, choices } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
import { explain, openDialog } from "../../lib/page.js";
import { t } from "../../lib/words.js";
import { download } from "./download.js";
import { bar, byLesson, byTable, dayName, factGrid, score, table, verdict } from "./figures.js";
import { practiceButton } from "./practice.js";

/**
 * @typedef {import("./desk.js").Desk} Desk
 * @typedef {import("./figures.js").Section} Section
 * @typedef {import("./figures.js").Summary} Summary
 * @typedef {import("./figures.js").FactLine} FactLine
 * @typedef {{lessons: {number: number, day: string}[], sections: Section[]}} Report
 */

const MOST_NEEDS = 4;

/**
 * @param {Desk} desk
 * @returns {import("./desk.js").Part}
 */
export function reportPart(desk) {
  /** @type {number | null} */
  let last = 1;
  let sign = "";
  const query = () => (last ? `?last=${last}` : "");
  const [subjects, body] = [h("div"), h("div", { class: "stack" })];

  /** @param {number | null} count */
  async function load(count) {
    last = count;
    const route = `${desk.path}/report${query()}`;
    const report = await ask(route, { token: desk.token }).catch((error) => error);
    if (count !== last) return;
    if (report.sections) show(report);
    else fill(body, h("p", { class: "note warn" }, explain(report)));
  }

  /** @param {Report} report */
  function show({ lessons, sections }) {
    tools.hidden = sections.length === 0;
    if (!sections.length) return fill(body, h("p", { class: "card" }, t("report.empty")));
    const busiest = sections.reduce((a, b) => (b.class.tries > a.class.tries ? b : a));
    const chosen = sections.find((section) => section.sign === sign) ?? busiest;
    const pick = (/** @type {Section} */ section) => {
      sign = section.sign;
      fill(body, sectionOf(desk, section, period(lessons), last));
    };
    /** @type {[Section, string][]} */
    const named = sections.map((section) => [section, t(`kind.${section.kind}.name`)]);
    fill(subjects, sections.length > 1 && choices(t("report.subject"), named, chosen, pick));
    pick(chosen);
  }

  /** @type {[number | null, string][]} */
  const periods = [
    [1, t("report.latest")],
    [5, t("report.last_five")],
    [null, t("report.all")],
  ];
  const save = (/** @type {string} */ ending) =>
    download(desk, `/report.${ending}${query()}`, ending);
  const tools = h(
    "div",
    { class: "row bottom apart", hidden: true },
    h(
      "div",
      { class: "row wide-gaps" },
      choices(t("report.period"), periods, last, load),
      subjects,
    ),
    h(
      "div",
      { class: "row" },
      button(t("report.pdf"), () => save("pdf"), { icon: "print" }),
      button(t("report.csv"), () => save("csv"), { icon: "save" }),
    ),
  );
  load(last);
  return { element: h("div", { class: "stack report" }, tools, body) };
}

/** @param {Report["lessons"]} lessons */
function period(lessons) {
  const [first, last] = [lessons[0], lessons[lessons.length - 1]];
  if (first === last) return t("report.one_lesson", { ...first, day: dayName(first.day) });
  const days = { from: dayName(first.day), to: dayName(last.day) };
  return t("report.some_lessons", { first: first.number, last: last.number, ...days });
}

/**
 * @param {string} title
 * @param {import("../../lib/dom.js").Child[]} content
 */
function card(title, ...content) {
  return h("section", { class: "card stack tight" }, h("h3", {}, title), ...content);
}

/** @param {Summary} summary */
function inShort(summary) {
  return h("p", {}, t(summary.tries ? "report.summary" : "report.hints_only", summary));
}

/**
 * @param {Desk} desk
 * @param {Section} section
 * @param {string} when
 * @param {number | null} last
 */
function sectionOf(desk, section, when, last) {
  const whole = section.class;
  const grid = factGrid(section, whole, (fact) => openFact(section, fact));
  const reteach = section.reteach.length
    ? h("ul", { class: "reteach-list" }, section.reteach.map(toReteach))
    : h("p", {}, t("report.nothing_to_reteach"));
  return [
    h(
      "div",
      { class: "row apart" },
      h("div", {}, h("h2", {}, `${t(`kind.${section.kind}.name`)} · ${when}`), inShort(whole)),
      practiceButton(desk, { sign: section.sign, last }),
    ),
    card(t("report.reteach"), reteach),
    h(
      "div",
      { class: "beside" },
      grid && card(t("report.grid"), grid),
      card(t("report.tables"), byTable(whole)),
    ),
    card(
      t("report.pupils"),
      byPupil(section, (pupil) => openSummary(desk, section, pupil, last)),
      h("p", { class: "soft small" }, t("report.method"), " ", t("report.change_means")),
    ),
    whole.lessons.length > 1 && card(t("report.lessons"), byLesson(whole)),
  ];
}

/** @param {Section["reteach"][number]} fact */
function toReteach(fact) {
  return h(
    "li",
    {},
    h("b", { class: "sum" }, `${fact.fact} = ${fact.answer}`),
    h("p", { class: "row" }, score(fact), verdict(fact.standing)),
    fact.wrong && h("p", { class: "small" }, t("report.answered", fact)),
    h(
      "p",
      { class: "soft small" },
      fact.pupils.map((name, index) => [index > 0 && ", ", h("bdi", {}, name)]),
    ),
  );
}

/**
 * @param {Section} section
 * @param {(pupil: Section["pupils"][number]) => void} onPick
 */
function byPupil({ pupils }, onPick) {
  const heads = ["report.pupil", "report.first_time", "report.hints", "report.change"];
  const rows = pupils.map((pupil) => {
    const attributes = { type: "button", class: "link", onclick: () => onPick(pupil) };
    const count = pupil.needs.length - MOST_NEEDS;
    const needs = pupil.needs.slice(0, MOST_NEEDS).map((f) => h("span", { class: "need" }, f, " "));
    return [
      h("button", attributes, h("bdi", {}, pupil.name)),
      [bar(pupil), score(pupil)],
      pupil.hints,
      changeOf(pupil),
      [...needs, count > 0 && h("small", { class: "soft" }, t("report.more_facts", { count }))],
    ];
  });
  return table(
    t("report.pupils"),
    [...heads, "report.needs"].map((key) => t(key)),
    rows,
  );
}

/** @param {Summary} summary */
function changeOf({ change }) {
  if (change === null) return "–";
  if (change === 0) return t("report.level");
  const arrow = h("span", { "aria-hidden": true }, change > 0 ? "↑ " : "↓ ");
  return [arrow, t(change > 0 ? "report.up" : "report.down", { points: Math.abs(change) })];
}

/** @param {FactLine} fact */
function gaveTrouble({ right, tries, hints }) {
  return right < tries || hints > 0;
}

/**
 * @param {string} first the key of the first column's heading
 * @param {[string, FactLine][]} lines
 */
function troubleTable(first, lines) {
  if (!lines.length) return h("p", {}, t("report.no_trouble"));
  const heads = [first, "report.first_time", "report.wrong", "report.hints"];
  const rows = lines.map(([name, fact]) => [
    h("bdi", {}, name),
    score(fact),
    fact.wrong,
    fact.hints,
  ]);
  return table(
    t("report.trouble"),
    heads.map((key) => t(key)),
    rows,
  );
}

/**
 * @param {Section} section
 * @param {FactLine} picked
 */
function openFact({ pupils }, picked) {
  /** @type {[string, FactLine][]} */
  const lines = [];
  for (const { name, facts } of pupils) {
    const own = facts.find(({ fact }) => fact === picked.fact);
    if (own && gaveTrouble(own)) lines.push([name, own]);
  }
  openDialog(`${picked.fact} = ${picked.answer}`, [
    h("p", { class: "row" }, score(picked), verdict(picked.standing)),
    troubleTable("report.pupil", lines),
  ]);
}

/**
 * @param {Desk} desk
 * @param {Section} section
 * @param {Section["pupils"][number]} pupil
 * @param {number | null} last
 */
function openSummary(desk, section, pupil, last) {
  const missed = pupil.facts.filter(gaveTrouble);
  missed.sort((a, b) => b.tries - b.right - (a.tries - a.right));
  /** @type {[string, FactLine][]} */
  const lines = missed.map((fact) => [`${fact.fact} = ${fact.answer}`, fact]);
  const practice = practiceButton(desk, { sign: section.sign, last, pupil: pupil.id });
  const grid = factGrid(section, pupil);
  const content = h(
    "div",
    { class: "stack report" },
    h("div", { class: "row apart" }, inShort(pupil), missed.length > 0 && practice),
    card(t("report.trouble"), troubleTable("report.fact", lines)),
    h(
      "div",
      { class: "beside" },
      grid && card(t("report.grid"), grid),
      card(t("report.tables"), byTable(pupil)),
    ),
    pupil.lessons.length > 1 && card(t("report.lessons"), byLesson(pupil)),
  );
  openDialog(pupil.name, content, { kind: "wide" });
}
