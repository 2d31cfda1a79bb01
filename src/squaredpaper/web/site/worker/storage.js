// Keeping Python's store in IndexedDB.
//
// A call runs inside one transaction, which first takes in what other tabs have written. Browsers
// run such transactions one after another, so no tab ever acts on a stale game, with or without
// Web Locks. The answer leaves only when the transaction is complete.

/**
 * @typedef {"full" | "forbidden" | "newer" | null} Trouble
 * @typedef {{key: string, value: string, revision: number}} Thing A deleted one's value is "null".
 */

const THINGS = "things";
/** @type {Record<string, Trouble>} */
const TROUBLES = { QuotaExceededError: "full", VersionError: "newer" };

/**
 * @param {string} name
 * @param {number} version A database of a later one cannot be opened, and so is never written.
 * @param {{load: (key: string, value: string) => void, takeChanges: () => [string, string][]}} memory
 */
export function openStorage(name, version, memory) {
  /** @type {IDBDatabase | undefined} */
  let database;
  /** The latest revision that has been taken in through this connection. */
  let seen = 0;
  /** @type {Map<string, number>} of each thing that memory has */
  const revisions = new Map();
  /** @type {Map<string, string>} tried again with every call */
  const unsaved = new Map();
  /** @type {string[]} the keys taken in since the last answer */
  const loaded = [];

  function close() {
    database?.close();
    [database, seen] = [undefined, 0];
  }

  /** @returns {Promise<IDBDatabase>} */
  function open() {
    return new Promise((resolve, reject) => {
      if (!globalThis.indexedDB) throw new DOMException("no IndexedDB", "SecurityError");
      const opening = indexedDB.open(name, version);
      opening.onupgradeneeded = ({ oldVersion }) => {
        if (oldVersion) return;
        const things = opening.result.createObjectStore(THINGS, { keyPath: "key" });
        things.createIndex("revision", "revision");
      };
      opening.onsuccess = () => resolve(Object.assign(opening.result, { onversionchange: close }));
      opening.onerror = (event) => {
        event.preventDefault();
        reject(opening.error);
      };
    });
  }

  /** @param {Thing} thing */
  function takeIn({ key, value, revision }) {
    seen = revision;
    if (revisions.get(key) === revision) return;
    memory.load(key, value);
    loaded.push(key);
    revisions.set(key, revision);
    unsaved.delete(key);
  }

  /** @param {IDBDatabase} opened @param {() => void} work @returns {Promise<number>} the revision */
  function transact(opened, work) {
    return new Promise((resolve, reject) => {
      const transaction = opened.transaction(THINGS, "readwrite");
      const things = transaction.objectStore(THINGS);
      const news = things.index("revision").getAll(IDBKeyRange.lowerBound(seen, true));
      news.onsuccess = () => {
        try {
          news.result.forEach(takeIn);
          work();
          const revision = seen + 1;
          for (const [key, value] of unsaved) things.put({ key, value, revision });
          transaction.oncomplete = () => resolve(revision);
          transaction.commit();
        } catch (error) {
          reject(error);
          transaction.abort();
        }
      };
      transaction.onabort = () => reject(transaction.error ?? new DOMException("aborted"));
    });
  }

  /** @param {() => void} work @returns {Promise<Trouble>} */
  async function attempt(work) {
    try {
      database ??= await open();
      const revision = await transact(database, work);
      for (const key of unsaved.keys()) revisions.set(key, revision);
      if (unsaved.size && database) seen = revision;
      unsaved.clear();
      return null;
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
      close();
      return TROUBLES[error.name] ?? "forbidden";
    }
  }

  /**
   * If the store fails, the call is still made, in memory.
   * @template {object} Result
   * @param {() => Result} call
   * @returns {Promise<Result & {changed: string[], loaded: string[], trouble: Trouble}>}
   */
  return async function withStorage(call) {
    /** @type {(Result & {changed: string[]}) | undefined} */
    let done;
    function work() {
      if (done) return done;
      const result = call();
      const changes = memory.takeChanges();
      for (const [key, value] of changes) unsaved.set(key, value);
      done = { ...result, changed: changes.map(([key]) => key) };
      return done;
    }
    const wasOpen = Boolean(database);
    let trouble = await attempt(work);
    // Safari drops the connections of a tab that has been in the background.
    if (trouble && wasOpen) trouble = await attempt(work);
    return { ...work(), loaded: loaded.splice(0), trouble };
  };
}
