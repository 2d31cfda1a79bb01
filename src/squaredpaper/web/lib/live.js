// Following something that changes: by WebSocket, or by polling while there is none.

import { ask, isDeadToken, patience } from "./api.js";

const POLL_MS = 1000;
/** A socket can die without closing, as when a lid shuts, so even a quiet one is checked on. */
const CHECK_MS = 10000;
const LONGEST_RETRY_MS = 30000;
const WAKINGS = ["online", "offline", "visibilitychange"];

/**
 * Follows `GET path` and `WS path/live`. The same data may come more than once.
 * @param {string} path
 * @param {string} token
 * @param {object} listeners
 * @param {(data: any) => void} listeners.onData
 * @param {(online: boolean) => void} [listeners.onOnline]
 * @param {(refusal: import("./api.js").Refusal) => void} [listeners.onRefused] the token is dead; following has ended
 */
export function follow(path, token, { onData, onOnline = () => {}, onRefused = () => {} }) {
  /** @type {WebSocket | null} */
  let socket = null;
  let isLive = false;
  let isClosed = false;
  let retryMs = POLL_MS;
  let pollTimer = 0;
  let retryTimer = 0;

  /** @param {any} data */
  function receive(data) {
    if (isClosed) return;
    onOnline(true);
    onData(data);
  }

  async function poll() {
    if (isClosed) return;
    clearTimeout(pollTimer);
    await ask(path, { token, signal: patience() }).then(receive, fail);
    pollLater();
  }

  /** @param {unknown} error */
  function fail(error) {
    if (isClosed) return;
    if (isDeadToken(error)) {
      close();
      onRefused(error);
      return;
    }
    onOnline(false);
    isLive = false;
    socket?.close();
  }

  function pollLater() {
    clearTimeout(pollTimer);
    if (!isClosed) pollTimer = setTimeout(poll, isLive ? CHECK_MS : POLL_MS);
  }

  function connect() {
    const opened = new WebSocket(`${location.origin.replace("http", "ws")}${path}/live`);
    socket = opened;
    opened.onopen = () => opened.send(JSON.stringify({ token }));
    opened.onmessage = (message) => {
      const data = JSON.parse(message.data);
      if (data.error) return;
      isLive = true;
      retryMs = POLL_MS;
      pollLater();
      receive(data);
    };
    opened.onclose = () => {
      if (isClosed) return;
      if (isLive) poll();
      isLive = false;
      retryTimer = setTimeout(connect, retryMs * (1 + Math.random()));
      retryMs = Math.min(retryMs * 2, LONGEST_RETRY_MS);
    };
  }

  function close() {
    isClosed = true;
    clearTimeout(pollTimer);
    clearTimeout(retryTimer);
    socket?.close();
    for (const event of WAKINGS) removeEventListener(event, poll);
  }

  for (const event of WAKINGS) addEventListener(event, poll);
  poll();
  connect();
  return { close, refresh: poll };
}
