// "More": the choices behind each game's card.

import { icon } from "../draw/icons.js";
import { MOST_EUCLID_PLAYERS, rememberedPlayers } from "../game/launch.js";
import { luckyDiceSwitch, realDiceSwitch } from "../game/switches.js";
import { ask } from "../lib/api.js";
import { button, choices, dropDown, field, toggle } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { complain, openDialog } from "../lib/page.js";
import { t } from "../lib/words.js";
import { numbersPicker, sizePicker } from "./pickers.js";
import { CHART_TOPS, startEuclid, startSquares, USUAL_TOP, usualSize } from "./start.js";

const MINUTES = [0, 5, 10, 15, 20, 30, 40];

/** @param {import("../lib/kinds.js").Kind} kind */
export function setUpSquares(kind) {
  const [{ dice, top, lucky_dice }] = kind.choices;
  const order = { kind: kind.name, dice, top, method: "quick", rows: 0, columns: 0 };
  const switches = { real_dice: false, lucky_dice };
  const hasDice = dice.length > 0;
  const time = h("p", { class: "note", role: "status" });
  const lucky = luckyDiceSwitch(lucky_dice, (isOn) => change(switches, { lucky_dice: isOn }));
  const size = sizePicker((rows, columns) => change(order, { rows, columns }));
  const toTime = () => ({ ...order, lucky_dice: switches.lucky_dice && !switches.real_dice });
  let changes = 0;

  /** @param {object} target @param {object} values */
  async function change(target, values) {
    Object.assign(target, values);
    const thisChange = ++changes;
    const board = await ask("/api/boards", { body: { ...toTime(), seed: 0 } }).catch(complain);
    if (!board || thisChange !== changes) return;
    fill(
      time,
      icon("clock"),
      " ",
      t(hasDice ? "home.setup.time" : "home.setup.time_plain", board.time),
    );
  }

  /** @param {import("./pickers.js").Numbers} numbers */
  function changeNumbers(numbers) {
    switches.lucky_dice = numbers.lucky_dice;
    /** @type {HTMLInputElement} */ (lucky.control).checked = numbers.lucky_dice;
    change(order, { dice: numbers.dice, top: numbers.top });
  }

  /** @param {number} minutes */
  async function fitInto(minutes) {
    const body = { ...toTime(), minutes };
    const times = minutes && (await ask("/api/boards/times", { body }).catch(complain));
    if (times) size.set(times.best, times.best);
  }

  /** @type {[number, string][]} */
  const minutes = MINUTES.map((count) => [
    count,
    t(count ? "home.setup.minutes" : "home.setup.any_time", { count }),
  ]);
  /** @type {[string, string][]} */
  const methods = [
    ["quick", t("home.setup.quick")],
    ["classic", t("home.setup.classic")],
  ];
  size.set(usualSize(), usualSize());
  openDialog(t(`kind.${kind.name}.title`), [
    numbersPicker(kind, changeNumbers),
    size.element,
    h(
      "div",
      { class: "row sizes" },
      field(t("home.setup.we_have"), dropDown(minutes, 0, fitInto)),
      hasDice &&
        choices(t("home.setup.method"), methods, order.method, (method) =>
          change(order, { method }),
        ),
    ),
    time,
    hasDice &&
      h(
        "div",
        {},
        realDiceSwitch(false, (isOn) => change(switches, { real_dice: isOn })),
        lucky,
      ),
    playButton(() => startSquares(kind.name, order, switches)),
  ]);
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
