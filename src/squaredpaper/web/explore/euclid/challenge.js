// Step 5: the computer marks a number, and the child looks for a second that is sure to win.

import { chartGrid, chartPicture } from "../../draw/chart.js";
import { emblem } from "../../draw/looks.js";
import { ask } from "../../lib/api.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { playSurface } from "../surface.js";
import { keepChart } from "./collection.js";
import { hintButton } from "./hints.js";
import { fetchOpening, playOut } from "./opening.js";

const [COMPUTER, CHILD] = [0, 1];

/** @type {import("../lesson.js").Step["show"]} */
export async function challenge(scene, lesson) {
  /** @type {{first: number, top: number}} */
  const { first, top } = await ask("/api/explore/euclid/challenge");
  const hints = [t("euclid.challenge.hint_turns"), t("euclid.challenge.hint_even")];
  const chart = playSurface(chartGrid(top), t("euclid.challenge.chart"), (square) =>
    tap(square + 1),
  );
  let given = 0;
  let second = 0;

  function show() {
    /** @type {[number, number][]} */
    const marks = second
      ? [
          [first, COMPUTER],
          [second, CHILD],
        ]
      : [[first, COMPUTER]];
    const holder = { [first]: t("euclid.challenge.computer"), [second]: t("euclid.challenge.you") };
    chart.show(chartPicture({ top, marks }), (square) =>
      [square + 1, holder[square + 1]].filter(Boolean).join(", "),
    );
    scene.offer(
      hintButton(hints, given, hint) ?? button(t("euclid.challenge.show"), reveal, { icon: "key" }),
      second > 0 && button(t("euclid.challenge.go"), play, { icon: "play", kind: "primary" }),
    );
  }

  /** @param {number} number */
  function tap(number) {
    if (number === first) return scene.tell(t("euclid.challenge.taken", { number }), "warn");
    second = number;
    scene.tell(t("euclid.challenge.chosen", { number }));
    show();
  }

  /** @param {number} more */
  function hint(more) {
    given = more;
    scene.tell(hints[given - 1]);
    show();
  }

  async function reveal() {
    ({ second } = await ask(`/api/explore/euclid/reply?first=${first}`));
    scene.tell(t("euclid.challenge.shown", { number: second }));
    show();
  }

  async function play() {
    const opening = await fetchOpening(first, second);
    const stage = h("div", { class: "square-figure" });
    keepChart(opening.chart);
    scene.draw(stage);
    scene.tell("");
    scene.offer();
    if (!(await playOut(stage, opening, true))) return;
    if (opening.chart.winner === CHILD) {
      scene.tell(t("euclid.challenge.won", opening.chart), "good");
      const another = button(t("euclid.challenge.another"), () => lesson.again(), {
        icon: "again",
      });
      scene.offer(another, lesson.nextButton());
    } else {
      scene.tell(t("euclid.challenge.lost", opening.chart), "warn");
      scene.offer(button(t("euclid.challenge.again"), begin, { icon: "undo", kind: "primary" }));
    }
  }

  function begin() {
    second = 0;
    scene.draw(chart.element);
    scene.tell(t("euclid.challenge.start"));
    show();
    scene.ask(t("euclid.challenge.question", { number: first }));
  }

  scene.set(
    h(
      "p",
      { class: "row", "aria-hidden": true },
      h("span", {}, emblem(COMPUTER), " ", t("euclid.challenge.computer")),
      h("span", {}, emblem(CHILD), " ", t("euclid.challenge.you")),
    ),
  );
  begin();
}
