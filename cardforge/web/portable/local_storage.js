// Where the browser refuses `localStorage`, or it is full, the studio's small choices last as long as the page.

import { attempt } from "../shared/attempt.js";

export function standInForLocalStorage() {
  /** @type {Map<string, string | null>} */
  const held = new Map();
  /** @type {Storage | undefined} */
  const real = attempt(() => localStorage);
  const standIn = {
    /** @param {string} key */
    getItem: (key) => (held.has(key) ? held.get(key) : (attempt(() => real?.getItem(key)) ?? null)),
    /** @type {(key: string, value: unknown) => void} */
    setItem(key, value) {
      held.set(key, String(value));
      attempt(() => real && (real.setItem(key, String(value)), held.delete(key)));
    },
    /** @param {string} key */
    removeItem(key) {
      held.delete(key);
      attempt(() => real?.removeItem(key));
    },
  };
  // The real one stays in place for everything but these three, and is listed together with what is held.
  const get = (/** @type {any} */ target, /** @type {string} */ name) =>
    Reflect.get(standIn, name) ?? (typeof target[name] === "function" ? target[name].bind(target) : target[name]);
  const set = (/** @type {unknown} */ _, /** @type {string} */ key, /** @type {unknown} */ value) => (standIn.setItem(key, value), true);
  const ownKeys = (/** @type {object} */ target) => [...new Set([...Object.keys(target), ...held.keys()])];
  const getOwnPropertyDescriptor = () => ({ enumerable: true, configurable: true });
  Object.defineProperty(window, "localStorage", { value: new Proxy(real ?? {}, { get, set, ownKeys, getOwnPropertyDescriptor }), configurable: true });
}
