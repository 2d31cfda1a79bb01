// Step 5: each number's share of the squares. The child rounds them and corrects the total.

import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { listOf, t } from "../../lib/words.js";
import { written } from "../numbers.js";
import { findings, waitsFor } from "./findings.js";
import { blocks, stackChart } from "./stacks.js";

/**
 * @typedef {import("./findings.js").Share} Share
 * @typedef {object} Sharing
 * @property {import("../scene.js").Scene} scene
 * @property {import("../lesson.js").Lesson} lesson
 * @property {import("./findings.js").Findings} found
 * @property {Share[][]} groups numbers with the same ways have the same share; likeliest first
 */

/** @type {import("../lesson.js").Step["show"]} */
export async function share(scene, lesson) {
  const found = await findings();
  if (waitsFor(scene, lesson, found, { step: "count", why: t("dice.first.ways") })) return;
  const { plan, table } = found;
  const ways = [...new Set(plan.shares.map((one) => one.ways))].sort((a, b) => b - a);
  const groups = ways.map((count) => plan.shares.filter((one) => one.ways === count));
  const sharing = { scene, lesson, found, groups };
  const [likeliest] = groups[0];
  const begin = () => {
    scene.tell(t("dice.share.round_start"));
    round(sharing, 0);
  };
  draw(sharing, (one) => one.exact, [likeliest]);
  const values = { ...likeliest, rolls: table.rolls, squares: plan.squares };
  scene.tell(t("dice.share.start", { ...values, exact: written(likeliest.exact) }));
  scene.offer(button(t("dice.share.begin"), begin, { kind: "primary" }));
  scene.ask(t("dice.share.question", plan));
}

/**
 * @param {Sharing} sharing
 * @param {number} done how many groups are rounded
 */
function round(sharing, done) {
  const { scene, groups } = sharing;
  if (done === groups.length) return addUp(sharing);
  const [{ exact, down, up, rounded }] = groups[done];
  const choose = (/** @type {number} */ count) => {
    if (count !== rounded) return scene.tell(t("dice.share.look_again"), "warn");
    scene.tell(t("dice.share.rounded", { exact: written(exact), rounded }), "good");
    round(sharing, done + 1);
  };
  const answers = [down, up].map((count) =>
    button(t("dice.squares", { count }), () => choose(count), { kind: "large" }),
  );
  const rest = () => {
    scene.tell("");
    addUp(sharing);
  };
  const isRounded = (/** @type {Share} */ one) => groups.slice(0, done).flat().includes(one);
  draw(sharing, (one) => (isRounded(one) ? one.rounded : one.exact), groups[done]);
  scene.set(
    h("p", { class: "sum" }, strip(exact), " ", written(exact)),
    h("div", { class: "row centred" }, answers),
  );
  scene.offer(button(t("dice.share.rest"), rest, { icon: "fast" }));
  scene.ask(t("dice.share.round_question", { numbers: numbersOf(groups[done]) }));
}

/** @param {Sharing} sharing */
function addUp(sharing) {
  const { scene, found } = sharing;
  const { squares, rounded_total: total, short } = found.plan;
  draw(sharing, (one) => one.rounded);
  scene.askUntilRight(`${squares} − ${total} =`, short, () => correct(sharing));
  scene.offer();
  scene.ask(t("dice.share.short_question", { total, squares }));
}

/** @param {Sharing} sharing */
function correct(sharing) {
  const { scene, groups } = sharing;
  const losers = groups.filter(([one]) => one.rounded === one.down);
  const answers = losers.map((group) => {
    const [{ lost_most, exact }] = group;
    const choose = () =>
      lost_most ? finish(sharing) : scene.tell(t("dice.share.lost_more"), "warn");
    const answer = button(numbersOf(group), choose);
    answer.append(strip(exact), h("span", { class: "soft" }, written(exact)));
    return answer;
  });
  scene.tell(t("dice.share.lost_start"));
  scene.set(h("div", { class: "losers" }, answers));
  scene.ask(t("dice.share.lost_question"));
}

/** @param {Sharing} sharing */
function finish(sharing) {
  const { scene, lesson, found } = sharing;
  const { shares } = found.plan;
  const raised = shares.filter((one) => one.squares > one.rounded);
  found.done.add("share");
  draw(sharing, (one) => one.squares, raised);
  scene.tell(t("dice.share.done", { raised: numbersOf(raised) }), "good");
  scene.set();
  scene.offer(lesson.nextButton());
  scene.ask(t("dice.share.done_question", found.plan));
}

/**
 * @param {Sharing} sharing
 * @param {(share: Share) => number} sizeOf
 * @param {Share[]} [lit]
 */
function draw({ scene, found, groups }, sizeOf, lit = []) {
  const stacks = found.plan.shares.map((one) => {
    return { number: one.number, size: sizeOf(one), lit: lit.includes(one) };
  });
  scene.draw(stackChart(stacks, t("dice.share.chart"), groups[0][0].up));
}

/** @param {number} exact */
function strip(exact) {
  return h("span", { class: "strip", "aria-hidden": true }, blocks(exact));
}

/** @param {Share[]} shares */
function numbersOf(shares) {
  return listOf(shares.map(({ number }) => String(number)));
}
