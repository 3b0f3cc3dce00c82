// The browser's local storage, with its failures put into words for the screen.

import type { Browser } from "#bindings";

function attempt<T>(action: () => T): T {
  try {
    return action();
  } catch (failure) {
    const isFull = failure instanceof DOMException && failure.name === "QuotaExceededError";
    throw isFull ? "the browser's storage is full" : "the browser refuses storage";
  }
}

export const storage: Pick<Browser, "keys" | "get" | "set"> = {
  keys: () => attempt(() => Object.keys(localStorage)),
  get: (key) => attempt(() => localStorage.getItem(key)),
  set: (key, value) => attempt(() => localStorage.setItem(key, value)),
};
