// The user's files, as this tab has them and as the browser keeps them for every tab.

import { asked, transact } from "./database.js";

/** @typedef {KeptFile & { stamp: string }} StoredFile */
/** @typedef {"" | "refused" | "full" | "slow"} Trouble */

// New with each write, except for its first word, which lasts until the storage is wiped.
const REVISION = "revision";
/** @type {Record<string, Trouble>} */
const TROUBLES = { QuotaExceededError: "full", TimeoutError: "slow" };
const GAME = /\.game(-\d+)?\.yaml$/;
const lifeOf = (/** @type {string | undefined} */ text) => text?.split(" ")[0];

/** @type {Map<string, KeptFile>} */
const files = new Map();
/** The stamp that each file had in storage when this tab last looked. @type {Map<string, string>} */
const stamps = new Map();
/** The paths whose changes are not in storage yet. @type {Set<string>} */
const unstored = new Set();
/** Those of them that the user has not saved elsewhere either. @type {Set<string>} */
const atRisk = new Set();
/** @type {Changes} */
let forCore = new Map();
/** @type {string | undefined} */
let revision;
/** @type {Trouble} */
let trouble = "";
/** @type {Promise<void>} */
let syncing = Promise.resolve();
/** @type {Promise<boolean> | undefined} */
let lasting;

/** It has the events "trouble", and "renamed" with the old and the new path as `detail`. */
export const keeping = new EventTarget();

export const storageTrouble = () => trouble;
export const hasWorkAtRisk = () => atRisk.size > 0;
export const hasFiles = () => files.size > 0;
export const isKept = (/** @type {string} */ path) => files.has(path);
export const keptFile = (/** @type {string} */ path) => files.get(path);

/** @param {string} [path] With none, every file. */
export function markSavedElsewhere(path) {
  if (path) atRisk.delete(path);
  else atRisk.clear();
}

/** The changes that the core has not been told of. A core that has just started needs `all` files. */
export function takeChangesForCore({ all = false } = {}) {
  const changes = all ? new Map(files) : forCore;
  forCore = new Map();
  return changes;
}

/** @param {Changes} changes Those that the core made. */
export async function keep(changes) {
  for (const [path, file] of changes) {
    hold(path, file);
    unstored.add(path);
    atRisk.add(path);
  }
  if (!changes.size) return;
  // Or the browser may clear its storage when the disk runs low. Firefox asks the user, so not before there is work to keep.
  lasting ??= navigator.storage?.persist?.().catch(() => false);
  await sync();
}

/** Takes in what other tabs stored, and stores what this one changed. It never fails: see `storageTrouble`. */
export function sync() {
  syncing = syncing.then(exchange).then(
    () => setTrouble(""),
    (error) => setTrouble(TROUBLES[error?.name] ?? "refused"),
  );
  return syncing;
}

/**
 * Runs a job while no other tab can run one, from reading the files to storing them.
 * @template T
 * @param {() => Promise<T>} job
 */
export async function alone(job) {
  let hasBegun = false;
  try {
    return await navigator.locks.request("cardforge", () => ((hasBegun = true), job()));
  } catch (error) {
    // Locks are refused together with storage, and then there is nothing to share.
    if (hasBegun) throw error;
    return job();
  }
}

/** @returns {Promise<void>} */
async function exchange() {
  const isWriting = unstored.size > 0;
  const stored = await transact(isWriting ? "readwrite" : "readonly", async (store, notes) => {
    const found = await asked(notes.get(REVISION));
    if (found !== revision) {
      const [paths, values] = await Promise.all([asked(store.getAllKeys()), asked(store.getAll())]);
      if (revision && lifeOf(found) !== lifeOf(revision)) storeAllAgain();
      takeIn(new Map(paths.map((path, index) => [String(path), values[index]])));
      revision = found;
    }
    if (!isWriting) return null;
    const stamp = `${lifeOf(found) ?? Math.random()} ${Math.random()}`;
    const written = new Map([...unstored].map((path) => [path, files.get(path)]));
    for (const [path, file] of written) {
      if (file) store.put({ ...file, stamp }, path);
      else store.delete(path);
    }
    notes.put(stamp, REVISION);
    return { stamp, written };
  });
  // Reading may have shown that there is something to write.
  if (!stored) return unstored.size ? exchange() : undefined;
  revision = stored.stamp;
  for (const [path, file] of stored.written) {
    if (file) stamps.set(path, stored.stamp);
    else stamps.delete(path);
    if (files.get(path) === file) for (const paths of [unstored, atRisk]) paths.delete(path);
  }
}

/** @param {Map<string, StoredFile>} stored */
function takeIn(stored) {
  const all = [...new Set([...stored.keys(), ...stamps.keys()])];
  // Decks come first, since one that is set aside takes its games along.
  for (const path of all.sort((one, other) => Number(GAME.test(one)) - Number(GAME.test(other)))) {
    const [theirs, ours] = [stored.get(path), unstored.has(path) ? files.get(path) : undefined];
    if (theirs?.stamp === stamps.get(path)) continue;
    if (theirs) stamps.set(path, theirs.stamp);
    else stamps.delete(path);
    if (ours && !theirs) continue;
    // Both changed it, as they can only when storage fails. Neither version is dropped.
    if (ours && !isSame(ours.data, theirs?.data)) setAside(path, ours, stored);
    for (const paths of [unstored, atRisk]) paths.delete(path);
    hold(path, theirs ?? null);
    forCore.set(path, theirs ?? null);
  }
}

/**
 * @param {string} path
 * @param {KeptFile} file
 * @param {Map<string, StoredFile>} stored
 */
function setAside(path, file, stored) {
  let free = path;
  for (let number = 2; files.has(free) || stored.has(free); number++) free = path.replace(/(\.[^/]*)?$/, `-${number}$1`);
  move(path, free, file);
  const [stem, freeStem] = [path, free].map((name) => name.replace(/\.[^./]*$/, ""));
  for (const game of [...unstored].filter((one) => GAME.test(one) && one.replace(GAME, "") === stem && !stamps.has(one))) {
    const own = files.get(game);
    const text = new TextDecoder().decode(own?.data).replace(/^deck: .*/m, () => `deck: ${JSON.stringify(free)}`);
    if (own) move(game, freeStem + game.slice(stem.length), { ...own, data: new TextEncoder().encode(text) });
  }
  keeping.dispatchEvent(new CustomEvent("renamed", { detail: [path, free] }));
}

/**
 * Gives another path to a file that is not in storage yet.
 * @param {string} path
 * @param {string} free
 * @param {KeptFile} file
 */
function move(path, free, file) {
  hold(path, null);
  hold(free, file);
  forCore.set(path, null).set(free, file);
  for (const paths of [unstored, atRisk]) paths.add(free).delete(path);
}

/**
 * @param {Uint8Array} one
 * @param {Uint8Array | undefined} other
 */
export function isSame(one, other) {
  return one.length === other?.length && one.every((byte, index) => byte === other[index]);
}

/** The browser's storage was wiped while this tab was open. */
function storeAllAgain() {
  stamps.clear();
  for (const path of files.keys()) for (const paths of [unstored, atRisk]) paths.add(path);
}

/**
 * @param {string} path
 * @param {KeptFile | null} file
 */
function hold(path, file) {
  if (file) files.set(path, file);
  else files.delete(path);
}

/** @param {Trouble} now */
function setTrouble(now) {
  if (now === trouble) return;
  trouble = now;
  keeping.dispatchEvent(new Event("trouble"));
}
