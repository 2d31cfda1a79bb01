// The board being made. The server judges every change, one at a time and in order.

import { ask, Refusal } from "../lib/api.js";

/**
 * @typedef {import("../draw/dice.js").Die} Die
 * @typedef {number | string | null} Cell
 * @typedef {"quick" | "classic"} Method
 * @typedef {{kind: string, rows: number, columns: number, dice?: Die[], top?: number | null}} Order
 *
 * @typedef {object} Made a board as the server describes it
 * @property {number} format
 * @property {string} kind
 * @property {Die[]} dice
 * @property {Cell[][]} board
 * @property {string} code
 * @property {Method | null} method null for a board that was opened or edited
 * @property {boolean} lucky_dice
 * @property {{rolls: number, dead_rolls: number, minutes: number, seconds_a_roll: number}} time
 * @property {{rolls: number, numbers: {number: number, ways: number, squares: number}[]}} odds
 * @property {number[][]} values what each square counts as in the odds
 * @property {string[]} warnings
 *
 * @typedef {object} Step
 * @property {Made} made
 * @property {number | null} top
 * @property {Method | null} method the one asked for; null once squares are placed by hand
 * @property {boolean} isOwn whether the numbers are the user's, which a shuffle must keep
 */

const STEPS_KEPT = 100;

/** @param {Made} made */
export function fileOf({ format, kind, dice, board }) {
  return { format, kind, dice, board };
}

export class Draft {
  /** @type {Step[]} */
  #steps = [];
  /** @type {Method} */
  #method = "quick";
  /** Settles once every change is made, to whether the last was accepted. */
  #queue = Promise.resolve(true);
  #waiting = 0;
  #isSearching = false;
  /** @type {Step | null} the step that shows a classic board until its quick one is found */
  #standIn = null;
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  get step() {
    return this.#steps[this.#steps.length - 1];
  }

  /** The arrangement that a new board gets. */
  get method() {
    return this.#method;
  }

  get canUndo() {
    return this.#steps.length > 1;
  }

  get awaitsQuick() {
    return this.#standIn === this.step;
  }

  /** @returns {Required<Order>} */
  get order() {
    const { kind, dice, board } = this.step.made;
    return { kind, dice, rows: board.length, columns: board[0].length, top: this.step.top };
  }

  /** Waits for the changes under way, and says whether they went through. */
  async settled() {
    return this.#waiting === 0 || this.#queue;
  }

  /**
   * A new board, like the present one but for these changes.
   * @param {Partial<Order>} changes
   */
  make(changes) {
    return this.#change(() => this.#fresh({ ...(this.step && this.order), ...changes }));
  }

  /** @param {Method} [method] */
  shuffle(method = this.#method) {
    this.#method = method;
    return this.#change(async () => {
      if (!this.step.isOwn) return this.#fresh(this.order);
      return { ...this.step, method, made: await arranged(this.step.made, "classic") };
    });
  }

  /** @param {(rows: Cell[][]) => void} edit changes a copy of the rows */
  edit(edit) {
    return this.#change(async () => {
      const board = this.step.made.board.map((row) => [...row]);
      edit(board);
      const made = await ask("/api/boards/review", { body: { ...fileOf(this.step.made), board } });
      return { ...this.step, made, method: null, isOwn: true };
    });
  }

  /** @param {string} code */
  openCode(code) {
    return this.#open(() => ask("/api/boards/open", { body: { code } }));
  }

  /**
   * @param {Blob} file
   * @param {{kind: string, dice: Die[]}} game for a file that holds only numbers
   */
  openFile(file, { kind, dice }) {
    const query = new URLSearchParams({ kind, dice: JSON.stringify(dice) });
    return this.#open(() => ask(`/api/boards/read?${query}`, { body: file }));
  }

  async undo() {
    await this.#queue;
    if (this.canUndo) this.#steps.pop();
    this.#onChange();
  }

  /** Someone is working on the board that they see, so it must not be swapped under them. */
  keep() {
    if (!this.awaitsQuick) return;
    this.#standIn = null;
    this.step.method = this.step.made.method;
    this.#onChange();
  }

  /** @param {Partial<Order>} order */
  async #fresh(order) {
    const method = this.#method;
    const made = await ask("/api/boards", { body: { ...order, method } });
    return { made, method, top: order.top ?? null, isOwn: false };
  }

  /** @param {() => Promise<Made>} read */
  #open(read) {
    return this.#change(async () => ({ made: await read(), top: null, method: null, isOwn: true }));
  }

  /** @param {() => Promise<Step>} next */
  #change(next) {
    this.#waiting += 1;
    const done = this.#queue
      .then(next)
      .then((step) => {
        if (this.#standIn) this.#standIn.method = this.#standIn.made.method;
        this.#steps = [...this.#steps.slice(-STEPS_KEPT), step];
        const isStandIn = step.method === "quick" && step.made.method !== "quick";
        this.#standIn = isStandIn && step.made.dice.length > 0 ? step : null;
        this.#search();
      })
      .finally(() => {
        this.#waiting -= 1;
        if (this.#waiting === 0 && this.step) this.#onChange();
      });
    this.#queue = done.then(
      () => true,
      () => false,
    );
    return done;
  }

  /** A search can take seconds, so it runs beside the queue, and never two at once. */
  async #search() {
    const step = this.#standIn;
    if (!step || this.#isSearching) return;
    this.#isSearching = true;
    const quick = await arranged(step.made, "quick").catch((error) => {
      if (!(error instanceof Refusal)) throw error;
    });
    this.#isSearching = false;
    await this.#queue;
    if (this.#standIn !== step) {
      this.#search();
      return;
    }
    this.#standIn = null;
    step.made = quick ?? step.made;
    step.method = step.made.method;
    this.#onChange();
  }
}

/**
 * @param {Made} made
 * @param {Method} method
 * @returns {Promise<Made>}
 */
function arranged(made, method) {
  return ask("/api/boards/arrange", { body: { ...fileOf(made), method } });
}
