// What can be done with the board, and how long it takes to play.

import { icon } from "../draw/icons.js";
import { playBoard } from "../game/launch.js";
import { button, toggle } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { saveFile } from "../lib/files.js";
import { complain } from "../lib/page.js";
import { t } from "../lib/words.js";
import { fileOf } from "./draft.js";

/** @typedef {import("./draft.js").Made} Made */

const LONGEST_CODE_IN_VIEW = 64;

export class Outcome {
  #time = h("div", { class: "maker-time" });
  #code = h("div", { class: "maker-code small" });
  #printsOdds = false;
  #oddsSwitch = toggle(t("maker.print_odds"), this.#printsOdds, (isOn) => {
    this.#printsOdds = isOn;
  });

  /** @param {import("./draft.js").Draft} draft */
  constructor(draft) {
    /** @param {(made: Made) => unknown} use */
    const withBoard = (use) => async () => {
      try {
        draft.keep();
        if (await draft.settled()) await use(draft.step.made);
      } catch (error) {
        complain(error);
      }
    };
    const print = withBoard((made) => this.#print(made));
    const actions = h(
      "div",
      { class: "maker-actions" },
      button(t("common.play"), withBoard(playBoard), { icon: "play", kind: "primary" }),
      button(t("common.print"), print, { icon: "print", kind: "primary" }),
      button(t("common.save"), withBoard(save), { icon: "save" }),
    );
    const attributes = { class: "maker-outcome card", "aria-label": t("maker.outcome") };
    this.element = h("section", attributes, this.#time, actions, this.#oddsSwitch, this.#code);
  }

  /** @param {Made} made */
  show({ time, dice, code, lucky_dice }) {
    const hasDice = dice.length > 0;
    fill(
      this.#time,
      h("h2", {}, icon("clock"), t("maker.minutes", { count: time.minutes })),
      h("p", { class: "soft small" }, t(hasDice ? "maker.rolls" : "maker.moves", time)),
      lucky_dice && h("p", { class: "soft small" }, t("maker.lucky")),
    );
    this.#oddsSwitch.hidden = !hasDice;
    const written = h("code", { translate: "no" }, code);
    fill(
      this.#code,
      code.length > LONGEST_CODE_IN_VIEW
        ? h("details", {}, h("summary", {}, t("maker.code")), written)
        : h("p", {}, h("b", {}, t("maker.code")), " ", written),
    );
  }

  /** @param {Made} made */
  #print({ code, dice }) {
    location.assign(`/print#code=${code}${this.#printsOdds && dice.length ? "&odds=true" : ""}`);
  }
}

/** @param {Made} made */
function save(made) {
  const name = `${made.kind}-${made.board.length}x${made.board[0].length}.json`;
  saveFile(name, { ...fileOf(made), code: made.code });
}
