// Step 1: the child fills in the table. Each sum also fills its turned-round twin.

import { diePicture } from "../../draw/dice.js";
import { button } from "../../lib/controls.js";
import { upTo } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { findings } from "./findings.js";
import { tablePicture } from "./table-picture.js";

/** @type {import("../lesson.js").Step["show"]} */
export async function table(scene, lesson) {
  const found = await findings();
  const { kind, sign, faces, rows, rolls } = found.table;
  const places = upTo(faces.length);
  const sums = places.flatMap((row) => places.slice(row).map((column) => [row, column]));

  /** @type {Parameters<typeof tablePicture>[1]} */
  function stateOf(row, column) {
    const [low, high] = [Math.min(row, column), Math.max(row, column)];
    const turn = sums.findIndex((sum) => sum[0] === low && sum[1] === high);
    if (turn < found.sums) return "shown";
    return turn === found.sums && row === low ? "asked" : "blank";
  }

  function askNext() {
    if (found.sums === sums.length) return finish();
    const [row, column] = sums[found.sums];
    const [a, b] = [faces[row], faces[column]];
    const dice = [a, b].map((face) => diePicture(face, faces.length, `${face}`));
    scene.draw(tablePicture(found.table, stateOf));
    scene.askUntilRight([dice[0], ` ${sign} `, dice[1], " ="], rows[row][column], () => {
      const values = { sum: `${a} ${sign} ${b} = ${rows[row][column]}`, twin: `${b} ${sign} ${a}` };
      scene.tell(t(a === b ? "dice.table.right" : "dice.table.twin", values), "good");
      found.sums += 1;
      askNext();
    });
  }

  function finish() {
    found.done.add("table");
    scene.draw(tablePicture(found.table, () => "shown"));
    scene.tell(t("dice.table.full", { rolls }), "good");
    scene.set();
    scene.offer(lesson.nextButton());
  }

  scene.ask(t(kind === "addition" ? "dice.table.addition" : "dice.table.multiplication"));
  if (found.done.has("table")) return finish();
  scene.tell(t("dice.table.start"));
  scene.offer(button(t("dice.table.rest"), finish, { icon: "fast" }));
  askNext();
}
