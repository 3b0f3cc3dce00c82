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

/**
 * Must be awaited before the storage is first used. If that comes before Chromium has registered the page,
 * the page gets an empty storage that keeps nothing. Only a registered page has its questions answered.
 */
export async function storageIsReady(): Promise<void> {
  // Any answer will do, and WebKit's is an error.
  await navigator.permissions?.query({ name: "persistent-storage" }).catch(() => {});
}

export const storage: Pick<Browser, "keys" | "get" | "set" | "remove"> = {
  keys: () => attempt(() => Object.keys(localStorage)),
  get: (key) => attempt(() => localStorage.getItem(key)),
  set: (key, value) => attempt(() => localStorage.setItem(key, value)),
  remove: (key) => attempt(() => localStorage.removeItem(key)),
};
