// The browser's own storage. Its names and shapes are a promise: every later file must open what this one kept.

const NAME = "cardforge";
/** The user's files by path, each `{ data, time, stamp }`. The stamp is new with each write. */
export const FILES = "files";
/** Everything else, by name. */
export const NOTES = "notes";
const MILLISECONDS_TO_OPEN = 10_000;

/** @type {Promise<IDBDatabase> | null} */
let opening = null;

/** A storage that is slow to open is waited for once. Until it does open, nothing waits for it again. */
function open() {
  opening ??= new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new DOMException("the browser's storage does not answer", "TimeoutError")), MILLISECONDS_TO_OPEN);
    const settle = (/** @type {Promise<IDBDatabase>} */ outcome) => {
      clearTimeout(timer);
      resolve((opening = outcome));
    };
    const asking = connect();
    asking.then(() => settle(asking), () => (settle(asking), (opening = null)));
  });
  return opening;
}

/** With no version named, this also opens a database that a later file has added to. */
async function connect() {
  const request = indexedDB.open(NAME);
  request.addEventListener("upgradeneeded", () => [FILES, NOTES].forEach((name) => request.result.createObjectStore(name)));
  const database = await asked(request);
  const forget = () => {
    database.close();
    opening = null;
  };
  for (const event of ["close", "versionchange"]) database.addEventListener(event, forget);
  return database;
}

/**
 * Runs `work` in one transaction, and resolves once that is on the disk. It may await only `asked`.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(files: IDBObjectStore, notes: IDBObjectStore) => Promise<T>} work
 */
export async function transact(mode, work) {
  const transaction = (await open()).transaction([FILES, NOTES], mode, { durability: "strict" });
  const ended = new Promise((resolve, reject) => {
    transaction.addEventListener("complete", resolve);
    transaction.addEventListener("abort", () => reject(transaction.error));
  });
  const working = work(transaction.objectStore(FILES), transaction.objectStore(NOTES)).catch((error) => {
    if (!transaction.error) transaction.abort();
    throw error;
  });
  return (await Promise.all([working, ended]))[0];
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export function asked(request) {
  return new Promise((resolve, reject) => {
    request.addEventListener("success", () => resolve(request.result));
    request.addEventListener("error", () => reject(request.error));
  });
}

/** The notes of this visit, for when storage is refused. @type {Map<string, any>} */
const held = new Map();

/** @param {string} name */
export async function recall(name) {
  return (await transact("readonly", (_, notes) => asked(notes.get(name))).catch(() => undefined)) ?? held.get(name);
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export async function note(name, value) {
  held.set(name, value);
  await transact("readwrite", (_, notes) => asked(notes.put(value, name))).catch(() => {});
}

/**
 * Moves a note of this visit. Any that is stored under the old name stays.
 * @param {string} name
 * @param {string} newName
 */
export async function renameNote(name, newName) {
  const value = held.get(name);
  held.delete(name);
  await note(newName, value);
}
