// @ts-check
// Drafts and games in IndexedDB. `shelf.py` says what a record holds; here it gets the time of its last change.

const GAMES_KEPT = 50;

/** @type {Promise<IDBDatabase> | undefined} */
let opened;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const answer = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** One transaction. Its `labels` are the records less their bulk, and are quick to read.
 * @template T @param {IDBTransactionMode} mode @param {(labels: IDBObjectStore, records: IDBObjectStore) => Promise<T>} work */
async function transact(mode, work) {
  try {
    if (!opened) {
      const request = indexedDB.open("tobago-tools", 1);
      request.onupgradeneeded = () => ["labels", "records"].map((name) => request.result.createObjectStore(name));
      opened = answer(request);
    }
    const transaction = (await opened).transaction(["labels", "records"], mode);
    const ended = new Promise((resolve, reject) => Object.assign(transaction, { oncomplete: resolve, onabort: reject }));
    const [result] = await Promise.all([work(transaction.objectStore("labels"), transaction.objectStore("records")), ended]);
    return result;
  } catch (error) {
    opened = undefined; // a phone closes the connection of a page that sleeps
    throw error;
  }
}

/** @typedef {{ key: string, stamp: string, name: string, board: string, changed: number }} Label */

/** The latest first. @param {IDBObjectStore} labels @param {string} kind @returns {Promise<Label[]>} */
const listed = async (labels, kind) =>
  (await answer(labels.getAll(IDBKeyRange.bound(`${kind} `, `${kind}!`)))).sort((one, other) => other.changed - one.changed);

/** Rejects where storage is blocked. */
export const drafts = () => transact("readonly", (labels) => listed(labels, "draft"));

/** @param {string} key */
export const discard = (key) => transact("readwrite", async (...stores) => stores.map((store) => store.delete(key)));

/** The record, unless it still has this stamp. @param {string} key @param {string} stamp */
export const newer = (key, stamp) =>
  transact("readonly", async (labels, records) => ((await answer(labels.get(key)))?.stamp === stamp ? undefined : answer(records.get(key))));

/** Writes nothing if the record no longer has this stamp. @param {string} key @param {string} stamp @param {any} record */
export const put = (key, stamp, record) =>
  transact("readwrite", async (labels, records) => {
    const label = await answer(labels.get(key));
    if (label && label.stamp !== stamp) return "taken";
    records.put(record, key);
    labels.put({ key, stamp: record.stamp, name: record.name, board: record.board, changed: Date.now() }, key);
    for (const old of (await listed(labels, "game")).slice(GAMES_KEPT)) for (const store of [labels, records]) store.delete(old.key);
    return "kept";
  });
