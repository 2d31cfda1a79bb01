// Step 4: the rolls of the child's own game, against the exact chances.

import { ask } from "../../lib/api.js";
import { button, dropDown, field } from "../../lib/controls.js";
import { keepToken, myGames, tokenFor } from "../../lib/shelf.js";
import { listOf, t } from "../../lib/words.js";
import { rollBars } from "../bars.js";

const MOST_GAMES = 8;

/** @type {{id: string, token?: string | null} | null} */
let chosen = null;

/**
 * @param {string} id
 * @param {string | null} token
 */
export function showGame(id, token) {
  chosen = { id, token };
}

/** @type {import("../lesson.js").Step["show"]} */
export async function mine(scene, lesson) {
  const games = await gamesWithDice();
  const first = chosen ?? games[0];
  // A link that is refused must not stand in the way of this device's own games.
  chosen = null;

  /** @param {{id: string, token?: string | null}} game */
  async function show({ id, token }) {
    const path = `/api/games/${encodeURIComponent(id)}/rolls`;
    const { tally, lucky } = await ask(path, { token: token ?? (await tokenFor(id)) });
    if (token) keepToken(id, token);
    chosen = { id };
    scene.draw(rollBars(tally));
    const leftOut = lucky > 0 ? ` ${t("dice.mine.lucky", { count: lucky })}` : "";
    scene.tell(t(tally.rolls ? "dice.mine.start" : "dice.mine.no_rolls") + leftOut);
  }

  if (first) await show(first);
  else scene.tell(t("dice.mine.none"));
  if (games.some(({ id }) => id === first.id)) {
    /** @type {[string, string][]} */
    const named = games.map(({ id, name }, index) => [id, `${index + 1}. ${name}`]);
    scene.set(
      field(
        t("dice.mine.game"),
        dropDown(named, first.id, (id) => show({ id })),
      ),
    );
  }
  scene.offer(!first && button(t("dice.mine.play"), "/", { icon: "die" }), lesson.nextButton());
  scene.ask(t("dice.mine.question"));
}

async function gamesWithDice() {
  const lists = await Promise.all(
    [true, false].map((finished) => myGames({ finished, game: "squares", limit: MOST_GAMES })),
  );
  return lists.flat().flatMap(({ id, view }) => {
    if (view.game !== "squares" || view.dice.length === 0) return [];
    const players = listOf(view.players.map(({ name }) => name));
    return [{ id, name: t("dice.mine.named", { title: t(`kind.${view.kind}.name`), players }) }];
  });
}
