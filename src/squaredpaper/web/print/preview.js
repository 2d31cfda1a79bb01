// The chosen sheet as it will print, a page at a time.

import { ask } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { explain } from "../lib/page.js";
import { t } from "../lib/words.js";

/** @typedef {{sheet: string, paper: string, pictures: string[], warning: string | null}} Shown */

export class Preview {
  /** @type {string[]} */
  #pictures = [];
  #page = 0;
  #name = "";
  #latest = 0;
  #image = h("img", { class: "large-sheet", alt: "", hidden: true });
  #place = h("span", { "aria-live": "polite" });
  #turner = h(
    "div",
    { class: "row centred", hidden: true },
    button(t("print.previous"), () => this.#turn(-1), { icon: "back", kind: "quiet round" }),
    this.#place,
    button(t("print.next"), () => this.#turn(1), { icon: "next", kind: "quiet round" }),
  );
  #trouble = h("p", { class: "note warn" });

  trouble = h("div", { role: "alert" }, this.#trouble);
  element = h("div", { class: "preview" }, this.#turner, this.#image);

  /**
   * What is now shown: null after a refusal, and undefined if a later call has taken over.
   * @param {Record<string, unknown>} fields
   * @param {string} name
   * @returns {Promise<Shown | null | undefined>}
   */
  async show(fields, name) {
    const mine = ++this.#latest;
    this.element.setAttribute("aria-busy", "true");
    /** @type {Shown | string} */
    const answer = await ask("/api/sheets/preview", { body: fields }).catch(explain);
    if (mine !== this.#latest) return undefined;
    const isRefused = typeof answer === "string";
    const pictures = isRefused ? [] : answer.pictures;
    const trouble = isRefused ? answer : (answer.warning ?? "");
    if (trouble !== this.#trouble.textContent) this.#trouble.textContent = trouble;
    if (name !== this.#name || pictures.length !== this.#pictures.length) this.#page = 0;
    this.#name = name;
    this.#pictures = pictures;
    this.#turn(0);
    this.element.setAttribute("aria-busy", "false");
    return isRefused ? null : answer;
  }

  /** @param {number} step */
  #turn(step) {
    const count = this.#pictures.length;
    this.#image.hidden = count === 0;
    this.#turner.hidden = count < 2;
    if (count === 0) return;
    this.#page = (this.#page + step + count) % count;
    this.#place.textContent = t("print.page", { page: this.#page + 1, pages: count });
    this.#image.alt = t("print.picture", { name: this.#name });
    this.#image.src = `data:image/svg+xml,${encodeURIComponent(this.#pictures[this.#page])}`;
  }
}
