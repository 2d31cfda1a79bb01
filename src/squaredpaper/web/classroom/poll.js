// Asking the server again and again. Plain requests pass every school's firewall.

import { ask, isDeadToken, patience } from "../lib/api.js";

/**
 * @param {string} path
 * @param {string} token
 * @param {number} everyMs
 * @param {object} listeners
 * @param {(data: any) => void} listeners.onData
 * @param {(online: boolean) => void} listeners.onOnline
 * @param {(refusal: import("../lib/api.js").Refusal) => void} listeners.onRefused the token is dead; polling has ended
 */
export function poll(path, token, everyMs, { onData, onOnline, onRefused }) {
  let timer = 0;
  let latest = 0;
  let isClosed = false;

  async function now() {
    clearTimeout(timer);
    const mine = ++latest;
    const answer = await ask(path, { token, signal: patience() }).catch((error) => error);
    // An answer that a newer question has overtaken would put the screen back in time.
    if (isClosed || mine !== latest) return;
    timer = setTimeout(now, everyMs);
    if (isDeadToken(answer)) {
      close();
      onRefused(answer);
      return;
    }
    onOnline(!(answer instanceof Error));
    if (!(answer instanceof Error)) onData(answer);
  }

  /** @param {any} data what a change was answered with, which is newer than any poll under way */
  function tell(data) {
    if (isClosed) return;
    latest++;
    clearTimeout(timer);
    timer = setTimeout(now, everyMs);
    onData(data);
  }

  function close() {
    isClosed = true;
    clearTimeout(timer);
    for (const event of WAKINGS) removeEventListener(event, now);
  }

  for (const event of WAKINGS) addEventListener(event, now);
  now();
  return { tell, close };
}

const WAKINGS = ["online", "visibilitychange"];
