// The panel beside the board. It wears the look of whoever has the turn.

import { icon } from "../draw/icons.js";
import { emblem } from "../draw/looks.js";
import { button } from "../lib/controls.js";
import { classes, fill, h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { isComputer, sharesOneScreen } from "./view.js";

/**
 * @typedef {import("../lib/dom.js").Child} Child
 * @typedef {import("./view.js").View} View
 *
 * @typedef {object} Contents
 * @property {string} step a name for what is being asked; the focus moves when it changes
 * @property {string} prompt
 * @property {"again" | "right" | "tip" | "computer" | "wait"} [mood] gives the prompt an icon and a style
 * @property {Child} [sum] the dice and the equation
 * @property {string} [spoken] the sum, for the ear
 * @property {Child} [picture] help
 * @property {Child} [actions] the first button gets the focus, unless `focusSurface`
 * @property {boolean} [focusSurface]
 */

/** @type {Record<string, import("../draw/icons.js").IconName>} */
const MOODS = { again: "again", right: "tick", tip: "bulb", computer: "robot", wait: "clock" };

export function createPanel() {
  const element = h("section", { class: "panel", "aria-label": t("play.panel") });
  let shownStep = "";

  /**
   * @param {Contents} contents
   * @param {View} view
   * @returns whether this is a new step
   */
  function show({ step, prompt, mood, sum, picture, actions }, view) {
    const isNewStep = `${step} ${view.actor}` !== shownStep;
    shownStep = `${step} ${view.actor}`;
    const focused = [...element.querySelectorAll("button")].findIndex((b) => b.matches(":focus"));
    const player = view.actor === null ? null : view.players[view.actor];
    const look = player?.look ?? view.players[view.winners[0]]?.look;
    element.className = classes(
      "panel",
      look !== undefined && `look-${look}`,
      isNewStep && "fresh",
    );
    element.dataset.step = step;
    fill(
      element,
      player &&
        h(
          "p",
          { class: "whose" },
          emblem(player.look),
          h("bdi", {}, player.name),
          isComputer(player) && icon("robot"),
        ),
      h("div", { class: "sum" }, sum),
      picture ? h("div", { class: "help" }, picture) : null,
      h("p", { class: classes("prompt", mood), tabindex: -1 }, mood && icon(MOODS[mood]), prompt),
      h("div", { class: "actions" }, actions),
    );
    if (!isNewStep && focused >= 0) focus(focused);
    return isNewStep;
  }

  function focus(index = 0) {
    const buttons = element.querySelectorAll("button");
    const prompt = /** @type {HTMLElement} */ (element.querySelector(".prompt"));
    // A key that is pressed twice must not take the move back.
    const wanted = buttons[index] ?? buttons[0];
    (wanted && !wanted.matches(".undo") ? wanted : prompt).focus({ preventScroll: true });
  }

  return { element, show, focus };
}

/**
 * What the panel says while it is someone else's turn.
 * @param {View} view
 * @param {import("./screen.js").Screen} screen
 * @returns {Contents}
 */
export function toWait(view, screen) {
  const player = view.players[view.actor ?? 0];
  const actions = undoButton(view, screen);
  return isComputer(player)
    ? { step: "wait", prompt: t("play.computer_turn", player), mood: "computer", actions }
    : { step: "wait", prompt: t("play.their_turn", player), mood: "wait", actions };
}

/**
 * An equation whose answer is in a box.
 * @param {(number | string)[]} parts
 * @param {number | string | null} answer
 */
export function equation(parts, answer) {
  const box = h("span", { class: classes("blank", answer === null && "unknown") }, answer ?? "?");
  const style = { "--letters": `${parts.join(" ")} = ${answer ?? "?"}`.length };
  return h("p", { class: "equation", style }, `${parts.join(" ")} = `, box);
}

/**
 * @param {View} view
 * @param {import("./connection.js").Connection} connection
 */
export function helpButton(view, { send }) {
  if (!view.can_help || view.help?.more === false) return null;
  const kind = view.offer_help ? "primary beckons" : "";
  const label = t(view.help ? "play.more_help" : "play.help");
  return button(label, () => send({ help: true }), { icon: "bulb", kind });
}

/**
 * @param {View} view
 * @param {import("./screen.js").Screen} screen
 */
export function undoButton(view, { connection }) {
  if (!view.can_undo || !sharesOneScreen(view)) return null;
  return button(t("play.undo"), () => connection.send({ undo: true }), {
    icon: "undo",
    kind: "round undo",
  });
}
