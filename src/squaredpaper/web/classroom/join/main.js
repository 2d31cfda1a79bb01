// The page where a child joins: a code, a name, and then the game.

import { ask, Refusal } from "../../lib/api.js";
import { linkValues } from "../../lib/page.js";
import { t } from "../../lib/words.js";
import { askCode, askName } from "./forms.js";
import { chooseName } from "./names.js";
import { askIfStill, forgetSeat, keptSeat, sitDown } from "./seat.js";

const GONE = [404, 410];

/** @param {string} [notice] */
function start(notice) {
  askCode(enter, notice);
}

/**
 * Throws the server's refusal of the code.
 * @param {string} code
 * @param {string} [notice]
 */
async function enter(code, notice) {
  const found = await ask("/api/codes", { body: { code } });
  if (found.for === "game") return askName(code);
  const kept = keptSeat();
  if (kept && kept.lesson === found.lesson) return resume(kept);
  chooseName(code, found, { notice, onSeated: sit, onLeave: start });
}

/** @param {import("./seat.js").Seat} seat */
function sit(seat) {
  sitDown(seat, (byChoice) => {
    forgetSeat();
    // If the code still works, the name was freed. Otherwise the lesson has ended.
    enter(seat.code, byChoice ? undefined : t("join.freed")).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      start(GONE.includes(error.status) ? t("join.ended") : undefined);
    });
  });
}

/** @param {import("./seat.js").Seat} seat */
function resume(seat) {
  askIfStill(seat, sit, () => {
    forgetSeat();
    start();
  });
}

function follow() {
  const [code, kept] = [linkValues().get("code"), keptSeat()];
  history.replaceState(null, "", location.pathname);
  if (code) askCode(enter, undefined, code);
  else if (kept) resume(kept);
  else start();
}

addEventListener("hashchange", follow);
follow();
