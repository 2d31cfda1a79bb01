// A game's menu: the dice, each player's help, this device's switches, stopping and saving.

import { request } from "../lib/api.js";
import { button, choices, toggle } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { saveFile } from "../lib/files.js";
import { recall, remember } from "../lib/memory.js";
import { complain, confirmFirst, openDialog } from "../lib/page.js";
import { t } from "../lib/words.js";
import { play } from "./sounds.js";
import { helpLevels, luckyDiceSwitch, realDiceSwitch } from "./switches.js";
import { isComputer, kindOf } from "./view.js";
import { ownVoice, readAloud } from "./voice.js";

/**
 * @typedef {import("./view.js").View} View
 * @typedef {import("./screen.js").Screen} Screen
 */

/** @param {View} view @param {Screen} screen */
export function openMenu(view, screen) {
  const mayChange = !screen.inClass && view.phase !== "finished";
  const dialog = openDialog(
    t("play.menu.title"),
    [
      !screen.inClass &&
        h(
          "div",
          { class: "row" },
          mayChange && stopButton(view, screen, () => dialog.close()),
          keeping(view, screen),
        ),
      h("div", {}, mayChange && gameSwitches(view, screen), deviceSwitches(view, screen)),
      mayChange && helpChoices(view, screen),
    ].flat(),
  );
}

/** @param {View} view @param {Screen} screen @param {() => void} closeMenu */
function stopButton(view, { connection }, closeMenu) {
  const stop = async () => {
    closeMenu();
    const detail = t(`play.menu.stop_${view.game}`);
    if (await confirmFirst(t("play.menu.stop_question"), t("play.menu.stop"), detail)) {
      connection.send({ stop: true });
    }
  };
  return button(t("play.menu.stop"), stop, { icon: "flag", kind: "primary" });
}

/** @param {View} view @param {Screen} screen */
function keeping(view, { connection }) {
  const name = `${kindOf(view)}-game`;
  const save = async () => saveFile(`${name}.json`, await connection.download("record"));
  const print = async () => {
    const looks = view.players.map(({ look }) => look);
    const body = { sheet: "game", record: await connection.ask("record"), looks };
    saveFile(`${name}.pdf`, await (await request("/api/sheets", { body })).blob());
  };
  return [
    button(t("common.save"), () => save().catch(complain), { icon: "save" }),
    button(t("common.print"), () => print().catch(complain), { icon: "print" }),
    button(t("replay.title"), `/replay#game=${connection.id}`, { icon: "play" }),
  ];
}

/** @param {View} view @param {Screen} screen */
function gameSwitches(view, { connection }) {
  if (view.game !== "squares" || !view.dice.length) return null;
  const { real_dice, lucky_dice } = view.options;
  return [
    realDiceSwitch(real_dice, (isOn) => connection.send({ options: { real_dice: isOn } })),
    luckyDiceSwitch(lucky_dice, (isOn) => connection.send({ options: { lucky_dice: isOn } })),
  ];
}

/** @param {View} view @param {Screen} screen */
function deviceSwitches(view, { inClass, redraw }) {
  /** @param {string} key @param {string} label @param {() => void} then @param {string} [detail] */
  const remembered = (key, label, then, detail) =>
    toggle(
      label,
      recall(key, false),
      (isOn) => {
        remember(key, isOn);
        then();
      },
      detail,
    );
  const noVoice = ownVoice() ? undefined : t("play.menu.no_voice");
  return [
    remembered("voice", t("play.menu.voice"), () => readAloud(t("play.menu.voice")), noVoice),
    remembered("sounds", t("play.menu.sounds"), () => play("square")),
    !inClass &&
      view.game === "squares" &&
      remembered("advice", t("play.advice.ask"), redraw, t("play.advice.detail")),
  ];
}

/** @param {View} view @param {Screen} screen */
function helpChoices(view, { connection }) {
  if (kindOf(view) === "plain") return [];
  const help = [...view.options.help];
  return view.players.map(
    (player, seat) =>
      !isComputer(player) &&
      choices(t("play.menu.help_for", player), helpLevels(), help[seat], (level) => {
        help[seat] = level;
        connection.send({ options: { help } });
      }),
  );
}
