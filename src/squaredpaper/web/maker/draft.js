// The board being made. The host judges every change, one at a time and in order.

/** @import {Cell, DescribedBoard, Method, WrittenDice} from "../lib/types.js" */

import { USUAL_SIZE } from "../lib/constants.js";
import { arrangeBoard, newBoard, openBoardCode, readBoardFile, reviewBoard } from "../lib/host.js";
import { kinds } from "../lib/kinds.js";
import { offers } from "../lib/offers.js";
import { explain, Refusal } from "../lib/refusal.js";

/**
 * @typedef {{kind: string, rows: number, columns: number, dice: WrittenDice, top: number | null}} Order
 *
 * @typedef {object} Step
 * @property {string} code
 * @property {number | null} top
 * @property {Method | null} method the one that arranged it; null once squares are placed by hand
 * @property {boolean} isOwn whether the numbers are the user's, which a shuffle must keep
 * @property {boolean} [awaitsQuick] whether it stands in until a quick arrangement is found
 *
 * @typedef {{steps: Step[], method: Method}} History with the arrangement that a new board gets
 */

const STEPS_KEPT = 100;

/** @param {DescribedBoard} made */
export function fileOf({ format, kind, dice, board }) {
  return { format, kind, dice, board };
}

export class Draft {
  /** The last step's board. `begin` gives the first. */
  made = /** @type {DescribedBoard} */ ({});
  /** Why the last change was refused. */
  problem = "";
  /** @type {(made: DescribedBoard) => void} */
  onChange = () => {};
  /** Settles once every change is made, to whether the last was accepted. */
  #queue = Promise.resolve(true);
  #waiting = 0;
  #isSearching = false;
  #history;
  #latest;
  #latestSearch;

  /** @param {import("../shell/visit.js").Visit} visit @param {History} history */
  constructor(visit, history) {
    this.#history = history;
    this.#latest = visit.latest();
    this.#latestSearch = visit.latest();
  }

  get step() {
    return this.#history.steps[this.#history.steps.length - 1];
  }

  get method() {
    return this.#history.method;
  }

  get canUndo() {
    return this.#history.steps.length > 1;
  }

  get isSettled() {
    return this.#waiting === 0;
  }

  /** @returns {Order} */
  get order() {
    const { kind, dice, board } = this.made;
    return { kind, dice, rows: board.length, columns: board[0].length, top: this.step.top };
  }

  /**
   * A code that does not open still gets a board, with the reason beneath it.
   * @param {string | null} code
   */
  async begin(code) {
    if (this.step?.code === code) return this.#change(() => this.#backTo(this.#history.steps));
    if (code) await this.attempt(this.openCode(code));
    if (this.made.code) return;
    const { problem } = this;
    const order = { kind: kinds[0].name, rows: USUAL_SIZE, columns: USUAL_SIZE };
    await this.#change(() => this.#fresh(order));
    this.problem = problem;
  }

  /**
   * Keeps the reason, if a change is refused.
   * @param {Promise<void>} change
   */
  attempt(change) {
    this.problem = "";
    return change.catch((error) => {
      this.problem = explain(error);
    });
  }

  /** Waits for the changes under way, and says whether they went through. */
  async settled() {
    return this.isSettled || this.#queue;
  }

  /**
   * A new board, like the present one but for these changes.
   * @param {Partial<Order>} changes
   */
  make(changes) {
    return this.#change(() => this.#fresh({ ...this.order, ...changes }));
  }

  /** @param {Method} [method] */
  shuffle(method = this.method) {
    this.#history.method = method;
    return this.#change(async () => {
      if (!this.step.isOwn) return this.#fresh(this.order);
      const made = await this.#latest(arrangeBoard({ ...fileOf(this.made), method: "classic" }));
      this.#add(made, { awaitsQuick: offers.expert && method === "quick" });
    });
  }

  /** @param {(rows: Cell[][]) => void} edit changes a copy of the rows */
  edit(edit) {
    return this.#change(async () => {
      const board = structuredClone(this.made.board);
      edit(board);
      this.#add(await this.#latest(reviewBoard({ ...fileOf(this.made), board })));
    });
  }

  /** @param {string} code */
  openCode(code) {
    return this.#open(() => openBoardCode({ code }));
  }

  /**
   * @param {Blob} file
   * @param {{kind: string, dice: WrittenDice}} game for a file that holds only numbers
   */
  openFile(file, { kind, dice }) {
    return this.#open(() => readBoardFile({ file, kind, dice }));
  }

  undo() {
    return this.#change(async () => {
      if (this.canUndo) await this.#backTo(this.#history.steps.slice(0, -1));
    });
  }

  /** Someone is working on the board that they see, so it must not be swapped under them. */
  hold() {
    this.step.awaitsQuick = false;
  }

  /** @param {import("../lib/types.js").BoardOrder} order */
  async #fresh(order) {
    const { method } = this;
    const made = await this.#latest(newBoard({ ...order, method }));
    const awaitsQuick = offers.expert && made.method !== method && made.dice.length > 0;
    this.#add(made, { top: order.top ?? null, isOwn: false, awaitsQuick });
  }

  /** @param {() => Promise<DescribedBoard>} read */
  #open(read) {
    return this.#change(async () => this.#add(await this.#latest(read()), { top: null }));
  }

  /** @param {DescribedBoard} made @param {Partial<Step>} [more] */
  #add(made, more) {
    if (this.step) this.hold();
    const step = { code: made.code, method: made.method, top: this.step?.top, isOwn: true };
    this.#show(made, [...this.#history.steps.slice(-STEPS_KEPT), { ...step, ...more }]);
  }

  /** @param {Step[]} steps */
  async #backTo(steps) {
    this.#show(await this.#latest(openBoardCode({ code: steps[steps.length - 1].code })), steps);
  }

  /** @param {DescribedBoard} made @param {Step[]} steps */
  #show(made, steps) {
    [this.made, this.#history.steps, this.problem] = [made, steps, ""];
    this.onChange(made);
    this.#search();
  }

  /** @param {() => Promise<void>} next */
  #change(next) {
    this.#waiting += 1;
    const done = this.#queue.then(next).finally(() => this.#waiting--);
    this.#queue = done.then(
      () => true,
      () => false,
    );
    return done;
  }

  /** A search can take seconds, so it runs beside the queue, and never two at once. */
  async #search() {
    const { step } = this;
    if (!step.awaitsQuick || this.#isSearching) return;
    this.#isSearching = true;
    const searching = arrangeBoard({ ...fileOf(this.made), method: "quick" }).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
    });
    const quick = await this.#latestSearch(searching.finally(() => this.#queue));
    this.#isSearching = false;
    if (step === this.step && step.awaitsQuick) {
      this.hold();
      if (!quick) return;
      Object.assign(step, { code: quick.code, method: quick.method });
      this.#show(quick, this.#history.steps);
    } else this.#search();
  }
}
