// The report: what to reteach, fact by fact and pupil by pupil.

/** @import * as T from "../../lib/types.js" */

import { button, choices } from "../../lib/controls.js";
import { openDialog } from "../../lib/dialogs.js";
import { h, memo } from "../../lib/dom.js";
import { classReport, reportAsCsv, reportAsPdf } from "../../lib/host.js";
import { explain } from "../../lib/refusal.js";
import { t } from "../../lib/words.js";
import { saveClassFile } from "./desk.js";
import { bar, byLesson, byTable, dayName, factGrid, score, table, verdict } from "./figures.js";
import { practiceButton } from "./practice.js";

/** @typedef {(pupil?: string) => import("../../lib/dom.js").Child} Practise draws its button */

const MOST_NEEDS = 4;

/** @type {import("./desk.js").Tab} */
export async function reportTab(desk) {
  const chosen = desk.visit.keep({ last: /** @type {T.LastLessons} */ (1), sign: "" });
  const [latest, practice] = [desk.visit.latest(), practiceButton(desk)];
  /** @type {T.Report} */
  let report = { lessons: [], sections: [] };
  let fault = "";

  /** @param {T.LastLessons} last */
  async function load(last) {
    chosen.last = last;
    try {
      [report, fault] = [await latest(classReport({ ...desk.access, last })), ""];
    } catch (error) {
      fault = explain(error);
    }
  }

  /** @param {string} ending @param {typeof reportAsPdf} ask */
  async function save(ending, ask) {
    saveClassFile(desk, ending, await ask({ ...desk.access, last: chosen.last }));
  }

  /** @param {T.ReportSection} shown */
  function tools({ sign }) {
    /** @type {[T.LastLessons, string][]} */
    const periods = [
      [1, t("report.latest")],
      [5, t("report.last_five")],
      [null, t("report.all")],
    ];
    /** @type {[string, string][]} */
    const subjects = report.sections.map((one) => [one.sign, t(`kind.${one.kind}.name`)]);
    const pick = (/** @type {string} */ wanted) => {
      chosen.sign = wanted;
    };
    return h(
      "div",
      { class: "row bottom apart" },
      h(
        "div",
        { class: "row wide-gaps" },
        choices(t("report.period"), periods, chosen.last, load),
        subjects.length > 1 && choices(t("report.subject"), subjects, sign, pick),
      ),
      h(
        "div",
        { class: "row" },
        button(t("report.pdf"), () => save("pdf", reportAsPdf), { icon: "print" }),
        button(t("report.csv"), () => save("csv", reportAsCsv), { icon: "save" }),
      ),
    );
  }

  function content() {
    const { lessons, sections } = report;
    const warning = fault && h("p", { class: "note warn" }, fault);
    if (!sections.length) return warning || h("p", { class: "card" }, t("report.empty"));
    const busiest = sections.reduce((a, b) => (b.class.tries > a.class.tries ? b : a));
    const section = sections.find(({ sign }) => sign === chosen.sign) ?? busiest;
    /** @type {Practise} */
    const practise = (pupil) => practice({ sign: section.sign, last: chosen.last, pupil });
    return [tools(section), warning || sectionOf(section, period(lessons), practise)];
  }

  await load(chosen.last);
  return () =>
    h("div", { class: "stack report" }, memo([report, fault, chosen.last, chosen.sign], content));
}

/** @param {T.ReportLesson[]} lessons */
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

/** @param {T.ReportSummary} summary */
function inShort(summary) {
  return h("p", {}, t(summary.tries ? "report.summary" : "report.hints_only", summary));
}

/**
 * @param {T.ReportSection} section
 * @param {string} when
 * @param {Practise} practise
 */
function sectionOf(section, when, practise) {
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
      practise(),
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
      byPupil(section, (pupil) => openSummary(section, pupil, practise)),
      h("p", { class: "soft small" }, t("report.method"), " ", t("report.change_means")),
    ),
    whole.lessons.length > 1 && card(t("report.lessons"), byLesson(whole)),
  ];
}

/** @param {T.ReteachLine} fact */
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
 * @param {T.ReportSection} section
 * @param {(pupil: T.PupilSummary) => void} onPick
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

/** @param {T.ReportSummary} summary */
function changeOf({ change }) {
  if (change === null) return "–";
  if (change === 0) return t("report.level");
  const arrow = h("span", { "aria-hidden": true }, change > 0 ? "↑ " : "↓ ");
  return [arrow, t(change > 0 ? "report.up" : "report.down", { points: Math.abs(change) })];
}

/** @param {T.FactLine} fact */
function gaveTrouble({ right, tries, hints }) {
  return right < tries || hints > 0;
}

/**
 * @param {string} first the key of the first column's heading
 * @param {[string, T.FactLine][]} lines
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
 * @param {T.ReportSection} section
 * @param {T.FactLine} picked
 */
function openFact({ pupils }, picked) {
  /** @type {[string, T.FactLine][]} */
  const lines = [];
  for (const { name, facts } of pupils) {
    const own = facts.find(({ fact }) => fact === picked.fact);
    if (own && gaveTrouble(own)) lines.push([name, own]);
  }
  openDialog(`${picked.fact} = ${picked.answer}`, () => [
    h("p", { class: "row" }, score(picked), verdict(picked.standing)),
    troubleTable("report.pupil", lines),
  ]);
}

/**
 * @param {T.ReportSection} section
 * @param {T.PupilSummary} pupil
 * @param {Practise} practise
 */
function openSummary(section, pupil, practise) {
  const missed = pupil.facts.filter(gaveTrouble);
  missed.sort((a, b) => b.tries - b.right - (a.tries - a.right));
  /** @type {[string, T.FactLine][]} */
  const lines = missed.map((fact) => [`${fact.fact} = ${fact.answer}`, fact]);
  const grid = factGrid(section, pupil);
  const content = h(
    "div",
    { class: "stack report" },
    h("div", { class: "row apart" }, inShort(pupil), missed.length > 0 && practise(pupil.id)),
    card(t("report.trouble"), troubleTable("report.fact", lines)),
    h(
      "div",
      { class: "beside" },
      grid && card(t("report.grid"), grid),
      card(t("report.tables"), byTable(pupil)),
    ),
    pupil.lessons.length > 1 && card(t("report.lessons"), byLesson(pupil)),
  );
  openDialog(pupil.name, () => content, { kind: "wide" });
}
