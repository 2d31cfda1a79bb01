// Step 1: the child fills in the table. Each sum also fills its turned-round twin.

import { diePicture } from "../../draw/dice.js";
import { button } from "../../lib/controls.js";
import { upTo } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { tablePicture } from "./table-picture.js";

/** @type {import("./main.js").Step} */
export function table(lesson, { table, done }) {
  const { kind, sign, faces, rows } = table;
  const work = lesson.keep({ sums: 0 });
  const places = upTo(faces.length);
  const sums = places.flatMap((row) => places.slice(row).map((column) => [row, column]));
  const question = t(`dice.table.${kind}`);

  /** @type {Parameters<typeof tablePicture>[1]} */
  function stateOf(row, column) {
    const [low, high] = [Math.min(row, column), Math.max(row, column)];
    const turn = sums.findIndex((sum) => sum[0] === low && sum[1] === high);
    if (done.table || turn < work.sums) return "shown";
    return turn === work.sums && row === low ? "asked" : "blank";
  }

  /** @param {number} count */
  function fill(count) {
    work.sums = count;
    done.table = count === sums.length;
  }

  /** @param {number[]} place */
  function praise([row, column]) {
    const [a, b] = [faces[row], faces[column]];
    const values = { sum: `${a} ${sign} ${b} = ${rows[row][column]}`, twin: `${b} ${sign} ${a}` };
    return t(a === b ? "dice.table.right" : "dice.table.twin", values);
  }

  return () => {
    const figure = tablePicture(table, stateOf);
    if (done.table) {
      const talk = t("dice.table.full", table);
      return { question, figure, talk, mood: "good", buttons: lesson.nextButton() };
    }
    const [row, column] = sums[work.sums];
    const [a, b] = [faces[row], faces[column]].map((n) => diePicture(n, faces.length, `${n}`));
    const sum = [a, ` ${sign} `, b, " ="];
    return {
      question,
      figure,
      talk: work.sums ? praise(sums[work.sums - 1]) : t("dice.table.start"),
      mood: work.sums > 0 && "good",
      work: lesson.stage.askUntilRight(sum, rows[row][column], () => fill(work.sums + 1)),
      buttons: button(t("dice.table.rest"), () => fill(sums.length), { icon: "fast" }),
    };
  };
}
