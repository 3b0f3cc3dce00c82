// From the page's key events to the arcade's keys. The browser keeps its own shortcuts.

import type { Runner } from "./runner.ts";

/** Where Unicode's Latin letters end. */
const LAST_LATIN = "\u024f";

export class Keyboard {
  /** What each key meant when it went down, since Shift may change before it comes up. */
  private readonly down = new Map<string, string>();

  constructor(private readonly runner: Runner) {}

  listen(): void {
    addEventListener("keydown", (event) => {
      if (this.press(event)) event.preventDefault();
    });
    addEventListener("keyup", ({ code, key }) => {
      // macOS reports no release of a key while Command is down.
      for (const each of key === "Meta" ? [...this.down.keys()] : [code]) this.release(each);
    });
    // Their releases will go to another window.
    addEventListener("blur", () => this.down.clear());
  }

  /** Says whether the key was ours. */
  private press(event: KeyboardEvent): boolean | undefined {
    // The arcade repeats keys itself, in ticks, and only those that should.
    if (event.repeat) return this.down.has(event.code);
    // Ctrl with Alt is how some systems report AltGr, which types.
    const isCommand = event.metaKey || (event.ctrlKey && !event.altKey);
    if (isCommand && event.key === "s") return this.runner.ask((game) => game.download_draft());
    this.release(event.code);
    const name = isCommand ? command(event) : meaning(event, Boolean(this.runner.ask((game) => game.wants_text())));
    if (name === undefined || !this.runner.ask((game) => game.knows_key(name))) return false;
    this.down.set(event.code, name);
    this.runner.play((game) => game.key(name, true));
    return true;
  }

  private release(code: string): void {
    const name = this.down.get(code);
    this.down.delete(code);
    if (name !== undefined) this.runner.act((game) => game.key(name, false));
  }
}

function meaning({ key, code, altKey, shiftKey }: KeyboardEvent, wantsText: boolean): string | undefined {
  if ([...key].length > 1) {
    if (altKey) return undefined;
    // WebKitGTK gives Shift+Tab no `key`.
    return [key, code].includes("Tab") && shiftKey ? "BackTab" : key;
  }
  // On a layout with no Latin letters, a shortcut is the key where a US keyboard has that letter.
  return key > LAST_LATIN && !wantsText ? code.match(/^Key(.)$/)?.[1].toLowerCase() : key;
}

/** What a key means with Ctrl or Command. */
function command(event: KeyboardEvent): string | undefined {
  const letter = meaning(event, false)?.toLowerCase();
  if (letter === "z") return event.shiftKey ? "Redo" : "Undo";
  // Command+Y is a browser's history.
  return letter === "y" && !event.metaKey ? "Redo" : undefined;
}
