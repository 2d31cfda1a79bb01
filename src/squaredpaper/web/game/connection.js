// A screen's line to its game: the newest view comes in, and actions go out one at a time.

import { ask, patience, Refusal, request } from "../lib/api.js";
import { follow } from "../lib/live.js";
import { complain } from "../lib/page.js";

/**
 * @typedef {import("./view.js").View} View
 * @typedef {ReturnType<typeof connect>} Connection
 */

/**
 * @param {{id: string, token: string}} game
 * @param {object} listeners
 * @param {(view: View, before: View | null) => void} listeners.onView
 * @param {(online: boolean) => void} listeners.onOnline
 * @param {() => void} [listeners.onRefused]
 */
export function connect({ id, token }, { onView, onOnline, onRefused }) {
  const path = `/api/games/${encodeURIComponent(id)}`;
  /** @type {View | null} */
  let view = null;
  /** The `seq` that an action is on its way for. */
  let sending = -1;

  /** @param {View} news */
  function receive(news) {
    if (view && (news.seq < view.seq || versionOf(news) === versionOf(view))) return;
    const before = view;
    view = news;
    onView(news, before);
  }

  /**
   * A second tap while the first is on its way is dropped, so that it cannot count twice.
   * @param {object} action
   */
  async function send(action) {
    if (!view || sending === view.seq) return;
    const { seq } = view;
    sending = seq;
    try {
      const body = { seq, action };
      receive(await ask(`${path}/actions`, { token, body, signal: patience() }));
    } catch (error) {
      // Both a stale view and a lost connection explain themselves once the game is asked for.
      if (error instanceof Refusal && [0, 409].includes(error.status)) following.refresh();
      else complain(error);
    } finally {
      if (sending === seq) sending = -1;
    }
  }

  const following = follow(path, token, { onData: receive, onOnline, onRefused });
  return {
    id,
    token,
    send,
    close: following.close,
    /** @param {string} part @param {string} [method] */
    ask: (part, method) => ask(`${path}/${part}`, { token, method }),
    /** @param {string} part */
    download: (part) => request(`${path}/${part}`, { token }).then((answer) => answer.blob()),
  };
}

/** @param {View} view */
function versionOf({ seq, paused, next_game, mine }) {
  return JSON.stringify([seq, paused, next_game, mine]);
}
