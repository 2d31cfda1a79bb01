// One stay on a screen. A link, Back, Forward and a reload each begin a new one.

import { addressOf } from "../lib/address.js";
import { latestOnly } from "../lib/latest.js";
import { recall, remember } from "../lib/memory.js";

/**
 * What a screen's module exports by default. The last screen stays in view until this settles.
 * It gives the screen's view, which is called for every redraw and changes nothing.
 * @typedef {(visit: Visit) => View | Promise<View>} Screen
 * @typedef {() => import("../lib/dom.js").Child} View
 */

export class Visit {
  #ending = new AbortController();
  /** @type {Map<string, object>} */
  #kept = new Map();
  #entry;

  /**
   * @param {import("../lib/address.js").ScreenName} screen
   * @param {URLSearchParams} link the values in the address
   */
  constructor(screen, link) {
    this.screen = screen;
    this.link = link;
    /** Aborted when the visit ends. Timers, listeners and following stop by it. */
    this.signal = this.#ending.signal;
    /** Whether this place in the history has been seen before: Back, Forward or a reload. */
    this.isReturn = Boolean(history.state?.entry);
    this.#entry = history.state?.entry ?? Math.random().toString(36).slice(2);
    history.replaceState({ entry: this.#entry }, "");
  }

  /**
   * Changes the address, with no new visit and no new step for Back.
   * @param {import("../lib/address.js").LinkValues} values
   */
  setLink(values) {
    const address = addressOf(this.screen, values);
    this.link = new URLSearchParams(address.split("?")[1]);
    if (!this.signal.aborted && address !== location.hash) {
      history.replaceState(history.state, "", address);
    }
  }

  /**
   * State that Back, Forward and a reload bring back. Change it in place, and keep it to JSON.
   * @template {object} State
   * @param {State} initial
   * @param {string} [name] Left out, it belongs to this place in the history, so a visit has one
   *   such. With a name, every visit in this tab shares it.
   * @returns {State}
   */
  keep(initial, name = this.#entry) {
    const state = { ...initial, ...recall(`kept.${name}`, {}, "sessionStorage") };
    this.#kept.set(name, state);
    return state;
  }

  /** How far the page was scrolled when this place in the history was left. */
  get scroll() {
    return recall(`scroll.${this.#entry}`, 0, "sessionStorage");
  }

  /** A new gate for the answers to one kind of question (lib/latest.js). */
  latest() {
    return latestOnly(this.signal);
  }

  /** @param {() => void} call is dropped if the visit ends first @param {number} ms */
  later(call, ms) {
    return setTimeout(() => this.signal.aborted || call(), ms);
  }

  save() {
    if (this.signal.aborted) return;
    for (const [name, state] of this.#kept) remember(`kept.${name}`, state, "sessionStorage");
    remember(`scroll.${this.#entry}`, scrollY || null, "sessionStorage");
  }

  end() {
    this.save();
    this.#ending.abort();
  }
}
