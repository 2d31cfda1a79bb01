// Step 2: the child counts the ways, and then meets the two questions.

/** @import {Scene} from "../scene.js" */

import { addressOf } from "../../lib/address.js";
import { button } from "../../lib/controls.js";
import { t } from "../../lib/words.js";
import { stackChart } from "./stacks.js";
import { tablePicture } from "./table-picture.js";

/** @type {import("./main.js").Step} */
export function count(lesson, { table, done }) {
  const { kind, likeliest, missing, ways } = table;
  const work = lesson.keep({ counts: 0, wonder: "likeliest", told: "" });
  // The surprises come first, for a child who will not count them all.
  const others = ways.slice(1).filter(({ number }) => number !== likeliest.number);
  const order = [likeliest, ways[0], missing, ...others];
  return () => (done.count ? wondering() : counting());

  /** @param {number} counts */
  function countTo(counts) {
    work.counts = counts;
    done.count = counts === order.length;
  }

  /** @param {number} [lit] the number to ring in the table */
  function pictures(lit) {
    const counted = (done.count ? order : order.slice(0, work.counts)).map(({ number }) => number);
    const stacks = ways.map(({ number, ways: size }) => {
      return { number, size: counted.includes(number) ? size : null, lit: number === lit };
    });
    return {
      figure: tablePicture(table, (y, x) => (table.rows[y][x] === lit ? "lit" : "shown")),
      // The numbers under the chart would tell which one is missing.
      extra:
        counted.includes(missing.number) &&
        stackChart(stacks, t("dice.count.chart"), likeliest.ways),
    };
  }

  /** @returns {Scene} */
  function counting() {
    const [last, next] = [order[work.counts - 1], order[work.counts]];
    const prompt = t("dice.count.answer", next);
    return {
      ...pictures(last?.number),
      kind: "counting",
      question: t("dice.count.question", next),
      talk: last
        ? t("dice.count.right", { ...last, ways: t("dice.ways", { count: last.ways }) })
        : t("dice.count.start"),
      mood: last && "good",
      work: lesson.stage.askUntilRight(prompt, next.ways, () => countTo(work.counts + 1)),
      buttons: button(t("dice.count.rest"), () => countTo(order.length), { icon: "fast" }),
    };
  }

  /** @returns {Scene} */
  function wondering() {
    const { wonder } = work;
    const [isFirst, isTold] = [wonder === "likeliest", work.told === wonder];
    const pairs = table.missing_pairs.join(t("dice.why.or"));
    const values = { ...(isFirst ? likeliest : missing), rolls: table.rolls, pairs };
    const tell = () => Object.assign(work, { told: wonder });
    const another = () => Object.assign(work, { wonder: "missing" });
    const multiplying = addressOf("dice", { kind: "multiplication" });
    return {
      ...pictures(isFirst ? likeliest.number : undefined),
      question: t(`dice.count.${wonder}`, values),
      talk: isTold ? t(`dice.why.${wonder}.${kind}`, values) : t("dice.count.think"),
      mood: isTold && "good",
      buttons: [
        !isTold && button(t("dice.count.tell"), tell, { icon: "bulb" }),
        isFirst && button(t("dice.count.another"), another, { icon: "question", kind: "primary" }),
        !isFirst && kind === "addition" && button(t("dice.count.multiply"), multiplying),
        !isFirst && lesson.nextButton(),
      ],
    };
  }
}
