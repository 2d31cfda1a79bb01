// The middle of the page: the board, the tools that change it, and what is wrong with it.

import { icon } from "../draw/icons.js";
import { button } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { announce, explain } from "../lib/page.js";
import { t } from "../lib/words.js";
import { typedNumber } from "./form.js";
import { isUneven } from "./odds.js";
import { Squares } from "./squares.js";

/** @typedef {import("./squares.js").Place} Place */

export class Desk {
  /** @type {{isSwapping: boolean, picked: Place | null}} */
  #swap = { isSwapping: false, picked: null };
  #hint = h("p", { class: "maker-hint soft small" });
  #problem = h("p", { class: "note warn small", role: "alert" });
  #warnings = h("div", { class: "note small" });
  #shuffle = button(t("maker.shuffle"), () => this.attempt(this.#draft.shuffle()), {
    icon: "shuffle",
  });
  #swapping = button(t("maker.swap"), () => this.#setSwapping(!this.#swap.isSwapping), {
    icon: "swap",
  });
  #undo = button(t("maker.undo"), () => this.attempt(this.#draft.undo()), { icon: "undo" });
  /** @type {import("./draft.js").Step | undefined} */
  #shown;
  #draft;
  #squares;

  /**
   * @param {import("./draft.js").Draft} draft
   * @param {(value: number | null) => void} onVisit
   */
  constructor(draft, onVisit) {
    this.#draft = draft;
    this.#squares = new Squares({
      onEdit: ([row, column], text) =>
        this.#edit((rows) => {
          rows[row][column] = typedNumber(text);
        }),
      onPick: (place) => this.#pick(place),
      onPaste: (text) => this.attempt(draft.openFile(new Blob([text]), draft.order)),
      onVisit: (value) => {
        if (value !== null) draft.keep();
        onVisit(value);
      },
    });
    this.#squares.element.addEventListener("keydown", ({ key }) => {
      if (key === "Escape" && this.#swap.isSwapping) this.#setSwapping(false);
    });
    this.element = h(
      "section",
      { class: "maker-desk", "aria-label": t("maker.desk") },
      h("div", { class: "row centred" }, this.#shuffle, this.#swapping, this.#undo),
      this.#squares.element,
      this.#hint,
      this.#problem,
      this.#warnings,
    );
  }

  /**
   * Says why, under the board, if a change is refused.
   * @param {Promise<void>} change
   */
  attempt(change) {
    fill(this.#problem);
    return change.catch((error) => {
      fill(this.#problem, explain(error));
      this.#problem.scrollIntoView({ block: "nearest" });
    });
  }

  show() {
    const { step } = this.#draft;
    const { made } = step;
    if (step !== this.#shown) {
      // A refusal, or half a swap, belongs to the board that was there before.
      fill(this.#problem);
      this.#swap.picked = null;
      this.#shown = step;
    }
    const hasDice = made.dice.length > 0;
    this.#squares.show(made, this.#swap);
    this.#shuffle.hidden = this.#swapping.hidden = this.#hint.hidden = !hasDice;
    this.#swapping.setAttribute("aria-pressed", String(this.#swap.isSwapping));
    if (!this.#draft.canUndo && document.activeElement === this.#undo) this.#shuffle.focus();
    this.#undo.toggleAttribute("disabled", !this.#draft.canUndo);
    fill(this.#hint, this.#hintText());
    this.#hint.classList.toggle("urgent", this.#swap.isSwapping || this.#draft.awaitsQuick);
    const warnings = made.warnings.join(" ");
    fill(
      this.#warnings,
      warnings ? [h("b", {}, icon("warning"), " ", t("maker.far")), " ", warnings] : [],
    );
  }

  #hintText() {
    if (this.#draft.awaitsQuick) return t("maker.searching");
    if (this.#swap.picked) return t("maker.swap_second");
    if (this.#swap.isSwapping) return t("maker.swap_first");
    const shading = isUneven(this.#draft.step.made) ? ` ${t("maker.shading")}` : "";
    return t("maker.hint") + shading;
  }

  /** @param {boolean} isSwapping */
  #setSwapping(isSwapping) {
    this.#swap = { isSwapping, picked: null };
    this.show();
    if (!isSwapping) return;
    this.#squares.focus();
    announce(this.#hintText());
  }

  /** @param {Place} place */
  #pick(place) {
    const { picked } = this.#swap;
    this.#swap.picked = picked ? null : place;
    this.show();
    if (!picked) announce(this.#hintText());
    else if (String(picked) !== String(place)) {
      const [[a, b], [c, d]] = [picked, place];
      this.#edit((rows) => {
        [rows[a][b], rows[c][d]] = [rows[c][d], rows[a][b]];
      });
    }
  }

  /** @param {(rows: import("./draft.js").Cell[][]) => void} edit */
  #edit(edit) {
    this.attempt(this.#draft.edit(edit));
  }
}
