// "More": the choices behind each game's card.

import { icon } from "../draw/icons.js";
import { MOST_EUCLID_PLAYERS, rememberedPlayers } from "../game/launch.js";
import { luckyDiceSwitch, realDiceSwitch } from "../game/switches.js";
import { ask } from "../lib/api.js";
import { button, choices, dropDown, field, toggle } from "../lib/controls.js";
import { fill, h, upTo } from "../lib/dom.js";
import { complain, openDialog } from "../lib/page.js";
import { t } from "../lib/words.js";
import {
  CHART_TOPS,
  startEuclid,
  startSquares,
  USUAL_SIZES,
  USUAL_TOP,
  usualSize,
} from "./start.js";

/** @typedef {import("./start.js").Kind} Kind */

const LONGEST_SIDE = 20;
const MINUTES = [5, 10, 15, 20, 30, 40];
const TABLES = upTo(11).map((index) => index + 2);
const TIMES = 10;

/** @param {Kind} kind */
export function setUpSquares(kind) {
  let choice = kind.choices[0];
  /** @type {number[]} */
  let tables = [];
  let [rows, columns, method] = [usualSize(), usualSize(), "quick"];
  const switches = { real_dice: false, lucky_dice: choice.lucky_dice };
  const [sizes, lucky] = [h("div"), h("div")];
  const time = h("p", { class: "note", role: "status" });
  const hasDice = choice.dice.length > 0;
  let asked = 0;

  function wanted() {
    // A spinner has at least two faces, so one table stands on both.
    const spinner = tables.length === 1 ? [tables[0], tables[0]] : tables;
    const numbers = tables.length
      ? { dice: [spinner, TIMES] }
      : { dice: choice.dice, top: choice.top };
    return { kind: kind.name, method, ...numbers };
  }

  async function showTime() {
    const asking = ++asked;
    const body = {
      ...wanted(),
      rows,
      columns,
      seed: 0,
      lucky_dice: switches.lucky_dice && !switches.real_dice,
    };
    const board = await ask("/api/boards", { body }).catch(complain);
    if (board && asking === asked)
      fill(
        time,
        icon("clock"),
        " ",
        t(hasDice ? "home.setup.time" : "home.setup.time_plain", board.time),
      );
  }

  function showSizes() {
    const sides = upTo(LONGEST_SIDE).map(
      (n) => /** @type {[number, string]} */ ([n + 1, String(n + 1)]),
    );
    /** @param {number} down @param {number} across @param {string} control */
    const resize = (down, across, control) => {
      [rows, columns] = [down, across];
      showSizes();
      /** @type {HTMLElement} */ (sizes.querySelector(control)).focus();
    };
    fill(
      sizes,
      h(
        "div",
        { class: "row sizes" },
        choices(
          t("home.size"),
          USUAL_SIZES.map((n) => [n, `${n}×${n}`]),
          rows === columns ? rows : 0,
          (n) => resize(n, n, ":checked[type]"),
        ),
        field(
          t("home.setup.rows"),
          dropDown(sides, rows, (n) => resize(n, columns, ".rows"), { class: "rows" }),
        ),
        field(
          t("home.setup.columns"),
          dropDown(sides, columns, (n) => resize(rows, n, ".columns"), { class: "columns" }),
        ),
      ),
    );
    showTime();
  }

  /** @param {number} minutes */
  async function fitInto(minutes) {
    const body = { ...wanted(), minutes, lucky_dice: switches.lucky_dice && !switches.real_dice };
    const times = minutes && (await ask("/api/boards/times", { body }).catch(complain));
    if (!times) return;
    [rows, columns] = [times.best, times.best];
    showSizes();
  }

  function numbersChanged() {
    switches.lucky_dice = tables.length > 0 || choice.lucky_dice;
    fill(
      lucky,
      luckyDiceSwitch(switches.lucky_dice, (isOn) => switched({ lucky_dice: isOn })),
    );
    showTime();
  }

  /** @param {Partial<typeof switches>} changes */
  function switched(changes) {
    Object.assign(switches, changes);
    showTime();
  }

  const ranges =
    kind.choices.length > 1 &&
    choices(
      t("home.setup.numbers"),
      kind.choices.map((each) => [each, each.label]),
      choice,
      (chosen) => {
        [choice, tables] = [chosen, []];
        for (const box of tableBoxes.querySelectorAll("input")) box.checked = false;
        numbersChanged();
      },
    );
  const tableBoxes = timesTables((chosen) => {
    tables = chosen;
    if (ranges)
      for (const [at, radio] of ranges.querySelectorAll("input").entries())
        radio.checked = !tables.length && kind.choices[at] === choice;
    numbersChanged();
  });
  /** @type {[number, string][]} */
  const minutes = [
    [0, t("home.setup.any_time")],
    ...MINUTES.map(
      (count) => /** @type {[number, string]} */ ([count, t("home.setup.minutes", { count })]),
    ),
  ];
  const arrangement = choices(
    t("home.setup.method"),
    [
      ["quick", t("home.setup.quick")],
      ["classic", t("home.setup.classic")],
    ],
    method,
    (chosen) => {
      method = chosen;
      showTime();
    },
  );

  showSizes();
  numbersChanged();
  openDialog(t(`kind.${kind.name}.title`), [
    ranges,
    kind.tables && tableBoxes,
    sizes,
    h(
      "div",
      { class: "row sizes" },
      field(t("home.setup.we_have"), dropDown(minutes, 0, fitInto)),
      hasDice && arrangement,
    ),
    time,
    hasDice &&
      h(
        "div",
        {},
        realDiceSwitch(false, (isOn) => switched({ real_dice: isOn })),
        lucky,
      ),
    playButton(() => startSquares(kind.name, { ...wanted(), rows, columns }, switches)),
  ]);
}

/** @param {(tables: number[]) => void} onChange */
function timesTables(onChange) {
  const boxes = TABLES.map(() => h("input", { type: "checkbox" }));
  const onchange = () => onChange(TABLES.filter((_, at) => boxes[at].checked));
  return h(
    "fieldset",
    { class: "choices", onchange },
    h("legend", {}, t("home.setup.tables")),
    TABLES.map((table, at) => h("label", { class: "choice" }, boxes[at], table)),
  );
}

export function setUpEuclid() {
  let top = USUAL_TOP;
  let predict = false;
  openDialog(t("kind.euclid.title"), [
    choices(
      t("home.setup.chart"),
      CHART_TOPS.map((each) => [each, each]),
      top,
      (chosen) => {
        top = chosen;
      },
    ),
    toggle(
      t("home.setup.predict"),
      predict,
      (isOn) => {
        predict = isOn;
      },
      t("home.setup.predict_detail"),
    ),
    rememberedPlayers().length > MOST_EUCLID_PLAYERS &&
      h("p", { class: "note" }, t("home.setup.three_players")),
    playButton(() => startEuclid(top, { predict })),
  ]);
}

/** @param {() => void} play */
function playButton(play) {
  return button(t("common.play"), play, { icon: "play", kind: "primary large play" });
}
