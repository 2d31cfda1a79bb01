// The choices beside the board: game, numbers, size and arrangement.

import { ask } from "../lib/api.js";
import { button, choices, dropDown, field } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { gameChoices, kindNamed, rangeChoices } from "../lib/kinds.js";
import { complain } from "../lib/page.js";
import { t } from "../lib/words.js";
import { openMore } from "./more.js";

/** @typedef {import("./draft.js").Draft} Draft */

const SIZES = [3, 5, 7, 10];

export class Settings {
  element = h("section", { class: "maker-settings card", "aria-label": t("maker.settings") });
  #minutes = new Map(SIZES.map((size) => [size, h("small")]));
  #shown = "";
  #timed = "";
  #draft;
  #attempt;

  /**
   * @param {Draft} draft
   * @param {(change: Promise<void>) => void} attempt
   */
  constructor(draft, attempt) {
    this.#draft = draft;
    /** @param {Promise<void>} change */
    this.#attempt = (change) => {
      // Even if the change is refused, the controls must go back to what the board is.
      this.#shown = "";
      attempt(change);
    };
  }

  show() {
    const { order, step } = this.#draft;
    const shown = JSON.stringify([order, step.method]);
    if (shown === this.#shown) return;
    this.#shown = shown;
    const hasDice = order.dice.length > 0;
    const more = button(t("maker.more.open"), () => openMore(this.#draft), { icon: "sliders" });
    refill(this.element, [
      this.#game(),
      h("div", { hidden: !hasDice }, this.#range()),
      this.#size(),
      h("div", { hidden: !hasDice }, this.#arrangement()),
      h("div", {}, more),
    ]);
    this.#showMinutes().catch(complain);
  }

  #game() {
    const choose = (/** @type {string} */ kind) =>
      this.#attempt(this.#draft.make({ kind, dice: undefined, top: null }));
    return field(t("maker.game"), dropDown(gameChoices(), this.#draft.order.kind, choose));
  }

  #range() {
    const { order } = this.#draft;
    const { options, chosen } = rangeChoices(kindNamed(order.kind), order);
    const list = dropDown(options, chosen, ({ dice, top }) =>
      this.#attempt(this.#draft.make({ dice, top })),
    );
    return field(t("maker.numbers"), list);
  }

  #size() {
    const { rows, columns } = this.#draft.order;
    return choices(
      t("maker.size"),
      SIZES.map((size) => [size, [`${size}×${size}`, this.#minutes.get(size)]]),
      rows === columns ? rows : 0,
      (size) => this.#attempt(this.#draft.make({ rows: size, columns: size })),
    );
  }

  #arrangement() {
    /** @type {[import("./draft.js").Method | null, import("../lib/dom.js").Child][]} */
    const methods = [
      ["quick", [t("maker.quick"), h("small", {}, t("maker.quick_detail"))]],
      ["classic", [t("maker.classic"), h("small", {}, t("maker.classic_detail"))]],
    ];
    return choices(t("maker.arrangement"), methods, this.#draft.step.method, (method) =>
      this.#attempt(this.#draft.shuffle(method ?? undefined)),
    );
  }

  async #showMinutes() {
    const { kind, dice, top } = this.#draft.order;
    const body = { kind, dice, top, method: this.#draft.method };
    const timed = JSON.stringify(body);
    if (timed === this.#timed) return;
    this.#timed = timed;
    for (const label of this.#minutes.values()) fill(label);
    const { sizes } = await ask("/api/boards/times", { body });
    if (timed !== this.#timed) return;
    for (const { size, minutes } of sizes) {
      const label = this.#minutes.get(size);
      if (label) fill(label, t("maker.short_minutes", { minutes }));
    }
  }
}

/**
 * Replaces the parts, and leaves the focus on the control in the same place.
 * @param {HTMLElement} holder
 * @param {HTMLElement[]} parts
 */
function refill(holder, parts) {
  const controls = () => [...holder.querySelectorAll("select, input, button")];
  const focused = document.activeElement ? controls().indexOf(document.activeElement) : -1;
  fill(holder, parts);
  const control = controls()[focused];
  if (control instanceof HTMLElement) control.focus();
}
