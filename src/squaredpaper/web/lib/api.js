// The one module that sends requests to the server.

import { recall } from "./memory.js";

const PATIENCE_MS = 8000;

/** The server said no, and `message` says why. A `status` of 0 means that it was not reached. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {string} error
   * @param {string} message
   */
  constructor(status, error, message) {
    super(message);
    this.status = status;
    this.error = error;
  }
}

/**
 * Whether a token opens nothing any more, so that asking again is useless.
 * @param {unknown} error
 * @returns {error is Refusal}
 */
export function isDeadToken(error) {
  return error instanceof Refusal && [401, 403, 404].includes(error.status);
}

/** A `signal` that gives up on a request which a dropped network has left hanging. */
export function patience() {
  const waiting = new AbortController();
  setTimeout(() => waiting.abort(), PATIENCE_MS);
  return waiting.signal;
}

/**
 * @typedef {object} Sending
 * @property {string} [method] GET, or POST when there is a body
 * @property {unknown} [body] a Blob or File goes as it is, anything else as JSON
 * @property {string | null} [token]
 * @property {Record<string, string>} [headers]
 * @property {AbortSignal} [signal]
 */

/**
 * The response, if it is a success.
 * @param {string} path
 * @param {Sending} [sending]
 */
export async function request(path, { method, body, token, headers: more, signal } = {}) {
  const headers = new Headers(more);
  const language = recall("language", "");
  if (language) headers.set("Accept-Language", [language, ...navigator.languages].join(","));
  if (token) headers.set("Authorization", `Bearer ${token}`);
  const isFile = body instanceof Blob;
  if (body !== undefined) {
    headers.set("Content-Type", isFile ? "application/octet-stream" : "application/json");
  }
  const response = await fetch(path, {
    method: method ?? (body === undefined ? "GET" : "POST"),
    body: isFile ? body : JSON.stringify(body),
    headers,
    signal,
  }).catch(() => {
    throw new Refusal(0, "offline", "");
  });
  if (response.ok) return response;
  const { error = "", message = "" } = await response.json().catch(() => ({}));
  throw new Refusal(response.status, error, message);
}

/**
 * The JSON of the response.
 * @param {string} path
 * @param {Sending} [sending]
 * @returns {Promise<any>}
 */
export async function ask(path, sending) {
  const response = await request(path, sending);
  if (response.status === 204) return null;
  return response.json().catch(() => {
    throw new Refusal(0, "offline", "");
  });
}
