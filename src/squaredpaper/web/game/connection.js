// A screen's line to its game: the newest view comes in, and actions go out one at a time.

/** @import {Action, GameView} from "../lib/types.js" */

import { follow, patience } from "../lib/follow.js";
import { act, viewGame, watchGame } from "../lib/host.js";
import { complain } from "../lib/messages.js";
import { isRefused } from "../lib/refusal.js";

const POLL_MS = 1000;

/**
 * Gives the function that sends an action.
 * @param {AbortSignal} until
 * @param {import("../lib/host.js").Access} game
 * @param {object} listeners
 * @param {GameView} [listeners.first] the view that is already shown
 * @param {(view: GameView, before?: GameView) => void} listeners.onView
 * @param {(isOnline: boolean) => void} listeners.onOnline
 * @param {() => void} listeners.onRefused
 */
export function connect(until, game, { first, onView, onOnline, onRefused }) {
  let view = first;
  /** The `seq` that an action is on its way for. */
  let sending = -1;

  /** @param {GameView} news */
  function onData(news) {
    if (view && (news.seq < view.seq || versionOf(news) === versionOf(view))) return;
    const before = view;
    view = news;
    onView(news, before);
  }

  const following = follow(until, {
    ask: (signal) => viewGame(game, signal),
    everyMs: POLL_MS,
    listen: (onNews, onClosed) => watchGame(game, onNews, onClosed),
    onData,
    onOnline,
    onRefused,
  });

  /**
   * A second tap while the first is on its way is dropped, so that it cannot count twice.
   * @param {Action} action
   */
  return async function send(action) {
    if (!view || sending === view.seq) return;
    const { seq } = view;
    sending = seq;
    try {
      following.tell(await act({ ...game, seq, action }, patience()));
    } catch (error) {
      // Both a stale view and a lost connection explain themselves once the game is asked for.
      if (isRefused(error, "offline", "stale", "not_now")) following.refresh();
      else complain(error);
    } finally {
      if (sending === seq) sending = -1;
    }
  };
}

/** @param {GameView} view */
function versionOf({ seq, paused, next_game, mine }) {
  return JSON.stringify([seq, paused, next_game, mine]);
}
