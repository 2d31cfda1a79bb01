// The board maker. The address always holds the board's code, so a reload or Back loses nothing.

import { button } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { announce, complain, linkValues, startPage } from "../lib/page.js";
import { t } from "../lib/words.js";
import { Desk } from "./desk.js";
import { Draft } from "./draft.js";
import { markNumber, oddsTable } from "./odds.js";
import { openOpening } from "./opening.js";
import { Outcome } from "./outcome.js";
import { Settings } from "./settings.js";

const FIRST_BOARD = { kind: "addition", rows: 5, columns: 5 };

const draft = new Draft(show);
const odds = h("section", {
  class: "maker-odds card",
  tabindex: 0,
  "aria-label": t("maker.odds.title"),
});
const desk = new Desk(draft, (value) => markNumber(odds, value));
const settings = new Settings(draft, (change) => desk.attempt(change));
const outcome = new Outcome(draft);
const open = button(t("common.open"), () => openOpening(draft), { icon: "open", disabled: true });
const main = startPage(t("maker.title"), open);

/** @type {import("./draft.js").Made | undefined} */
let shown;

function show() {
  const { made } = draft.step;
  if (!shown) {
    main.className = "page maker";
    main.append(settings.element, desk.element, outcome.element, odds);
    open.removeAttribute("disabled");
  }
  if (made !== shown) {
    outcome.show(made);
    odds.hidden = made.dice.length === 0;
    fill(odds, oddsTable(made));
    history.replaceState(null, "", `#code=${made.code}`);
    const minutes = t("maker.minutes", { count: made.time.minutes });
    if (shown) announce([t("maker.changed", { minutes }), ...made.warnings].join(" "));
  }
  settings.show();
  desk.show();
  shown = made;
}

async function followLink() {
  const code = linkValues().get("code");
  const opening = code ? draft.openCode(code) : Promise.resolve();
  await opening.catch(() => {});
  // A link that does not open still gets a board, with the reason beneath it.
  if (!draft.step) await draft.make(FIRST_BOARD).catch(complain);
  desk.attempt(opening);
}

addEventListener("hashchange", followLink);
await followLink();
