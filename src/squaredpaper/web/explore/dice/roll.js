// Step 3: roll many times, and watch the bars settle.

import { diePicture } from "../../draw/dice.js";
import { ask } from "../../lib/api.js";
import { button, toggle } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { rollBars } from "../bars.js";
import { showFrames } from "../frames.js";
import { written } from "../numbers.js";
import { findings } from "./findings.js";

const TIMES = [10, 100, 10_000];
const MOMENT_MS = 220;
const SETTLED = 1000;

/** @type {import("../lesson.js").Step["show"]} */
export async function roll(scene, lesson) {
  const found = await findings();
  const dice = h("div", { class: "row centred dice" });
  let exact = found.done.has("count");
  // A tap during a run of rolls waits for its turn.
  let rolling = Promise.resolve();

  /** @param {(number | null)[]} [faces] */
  function draw(faces) {
    // Before the first roll, the chances would spoil the guess.
    const hasRolled = found.tally.rolls > 0;
    showExact.style.visibility = hasRolled ? "" : "hidden";
    scene.draw(rollBars(found.tally, { exact: exact && hasRolled }));
    if (faces)
      fill(
        dice,
        faces.map((face) => diePicture(face)),
      );
  }

  /** @param {() => Promise<void> | void} job */
  function inTurn(job) {
    rolling = rolling.then(job, job);
    return rolling;
  }

  /** @param {number} times */
  async function rollOn(times) {
    const before = Object.fromEntries(found.tally.bars.map((bar) => [bar.number, bar.rolled]));
    const path = `/api/explore/dice/${found.table.kind}/rolls`;
    const { moments } = await ask(path, { body: { times, before } });
    await showFrames(scene.element, moments.length, MOMENT_MS, (index) => {
      found.tally = moments[index].tally;
      draw(moments[index].faces);
    });
    const rolls = written(found.tally.rolls);
    scene.tell(t(found.tally.rolls < SETTLED ? "dice.roll.few" : "dice.roll.many", { rolls }));
  }

  function clear() {
    found.tally = found.noRolls;
    begin();
  }

  function begin() {
    draw([null, null]);
    scene.tell(t("dice.roll.start"));
  }

  const rollers = TIMES.map((times) =>
    button(t("dice.roll.times", { times: written(times) }), () => inTurn(() => rollOn(times)), {
      kind: "primary",
    }),
  );
  const showExact = toggle(t("dice.roll.exact"), exact, (isOn) => {
    exact = isOn;
    draw();
  });
  scene.ask(t("dice.roll.question"));
  scene.set(dice, h("div", { class: "rollers" }, rollers), showExact);
  scene.offer(
    button(t("dice.roll.again"), () => inTurn(clear), { icon: "again" }),
    lesson.nextButton(""),
  );
  begin();
}
