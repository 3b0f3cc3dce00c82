// The browser's local storage, with its failures put into words for the screen.

import type { Browser } from "#bindings";

const SAVE_KEY = "tricade/save";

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

export class Storage implements Pick<Browser, "keys" | "get" | "set"> {
  /** The stored save, as long as it holds nothing that this tab has not taken up. */
  private knownSave?: string | null;

  keys(): string[] {
    return attempt(() => Object.keys(localStorage));
  }

  get(key: string): string | null {
    return attempt(() => localStorage.getItem(key));
  }

  set(key: string, value: string): void {
    // A stale tab's save is merged with the other's, and the tab stays stale.
    const staysFresh = key === SAVE_KEY && !this.isStale();
    attempt(() => localStorage.setItem(key, value));
    if (staysFresh) this.knownSave = value;
  }

  /** Whether another tab has saved since `markFresh`. It goes by the save itself, since events can be missed. */
  isStale(): boolean {
    return this.storedSave() !== this.knownSave;
  }

  /** Says that this tab has just taken up what is stored. */
  markFresh(): void {
    this.knownSave = this.storedSave();
  }

  private storedSave(): string | null {
    try {
      return this.get(SAVE_KEY);
    } catch {
      return null;
    }
  }
}
