// Who needs the teacher, and why.

import { announce } from "../../lib/messages.js";
import { t } from "../../lib/words.js";

/** @typedef {import("./pupil.js").Tagged} Tagged */

/**
 * @param {import("../../lib/types.js").TeacherView} room
 * @returns {Tagged[]}
 */
export function whoNeedsHelp({ pupils, games }) {
  return pupils.flatMap(
    /** @returns {Tagged[]} */ ({ id, name, state, game: gameId }) => {
      const game = games.find((other) => other.id === gameId);
      if (!game || game.view.actor === null || state === "away") return [];
      if (state !== "here") return [{ id, name, state, why: t(`teach.state.${state}`) }];
      if (!game.trouble || game.pupils[game.view.actor] !== id) return [];
      const fact = game.view.game === "squares" && game.view.question?.fact?.join(" ");
      const why =
        game.trouble === "misses" && fact
          ? t("teach.state.misses_on", { fact })
          : t(`teach.state.${game.trouble}`);
      return [{ id, name, state: game.trouble, why }];
    },
  );
}

/**
 * Gives a function that tells a screen reader of each need that it has not yet heard of.
 * @param {import("./desk.js").Desk} desk
 */
export function needsAnnouncer(desk) {
  /** @type {string[]} */
  let told = [];
  return () => {
    const lines = whoNeedsHelp(desk.room).map(({ name, why }) => `${name}: ${why}`);
    for (const line of lines) if (!told.includes(line)) announce(line);
    told = lines;
  };
}
