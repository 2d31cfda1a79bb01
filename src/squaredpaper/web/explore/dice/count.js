// Step 2: the child counts the ways, and then meets the two questions.

import { button } from "../../lib/controls.js";
import { fill } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { findings, waitsFor } from "./findings.js";
import { stackChart } from "./stacks.js";
import { tablePicture } from "./table-picture.js";

/** @type {import("../lesson.js").Step["show"]} */
export async function count(scene, lesson) {
  const found = await findings();
  if (waitsFor(scene, lesson, found, { step: "table", why: t("dice.first.table") })) return;
  const { table } = found;
  const { likeliest, missing, ways } = table;
  // The surprises come first, for a child who will not count them all.
  const order = [
    likeliest,
    ways[0],
    missing,
    ...ways.slice(1).filter((w) => w.number !== likeliest.number),
  ];

  /** @param {number} [lit] the number to ring in the table */
  function draw(lit) {
    const counted = new Set(order.slice(0, found.counts).map(({ number }) => number));
    const stacks = ways.map(({ number, ways: size }) => {
      return { number, size: counted.has(number) ? size : null, lit: number === lit };
    });
    scene.draw(
      tablePicture(table, (row, column) => (table.rows[row][column] === lit ? "lit" : "shown")),
    );
    // The numbers under the chart would tell which one is missing.
    const hasMetMissing = counted.has(missing.number);
    fill(scene.extra, hasMetMissing && stackChart(stacks, t("dice.count.chart"), likeliest.ways));
  }

  function askNext() {
    if (found.counts === order.length) return finish();
    const { number, ways: answer } = order[found.counts];
    scene.askUntilRight(t("dice.count.answer", { number }), answer, () => {
      scene.tell(
        t("dice.count.right", { number, ways: t("dice.ways", { count: answer }) }),
        "good",
      );
      found.counts += 1;
      draw(number);
      askNext();
    });
    scene.ask(t("dice.count.question", { number }));
  }

  function finish() {
    found.counts = order.length;
    found.done.add("count");
    const many = t(`dice.why.likeliest.${table.kind}`, { ...likeliest, rolls: table.rolls });
    const pairs = table.missing_pairs.join(t("dice.why.or"));
    const none = t(`dice.why.missing.${table.kind}`, { ...missing, pairs });
    const toMissing = () => {
      draw();
      const multiply = button(t("dice.count.multiply"), "#kind=multiplication");
      const onward = table.kind === "addition" ? [multiply] : [];
      wonder(t("dice.count.missing", missing), none, [...onward, lesson.nextButton()]);
    };
    const more = button(t("dice.count.another"), toMissing, { icon: "question", kind: "primary" });
    draw(likeliest.number);
    wonder(t("dice.count.likeliest", likeliest), many, [more]);
  }

  /**
   * @param {string} question
   * @param {string} reason
   * @param {HTMLElement[]} onward
   */
  function wonder(question, reason, onward) {
    const tell = () => {
      scene.tell(reason, "good");
      scene.offer(onward);
    };
    scene.tell(t("dice.count.think"));
    scene.set();
    scene.offer(button(t("dice.count.tell"), tell, { icon: "bulb" }), onward);
    scene.ask(question);
  }

  if (found.done.has("count")) return finish();
  draw();
  scene.tell(t("dice.count.start"));
  scene.offer(button(t("dice.count.rest"), finish, { icon: "fast" }));
  askNext();
}
