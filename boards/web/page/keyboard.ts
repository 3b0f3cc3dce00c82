// From the page's key events to the arcade's keys. The browser keeps its own shortcuts.

import type { Game } from "#bindings";
import { notices, textBox } from "./elements.ts";
import { outlineOf, stateOf } from "./reports.ts";
import type { Runner } from "./runner.ts";

/** Where Unicode's Latin letters end. */
const LAST_LATIN = "\u024f";
/** The signs among our shortcuts whose keys have letters on a Russian layout. */
const SIGNS: Record<string, string> = { BracketLeft: "[", BracketRight: "]", Comma: ",", Period: "." };
const COMMANDS: Record<string, string> = { z: "Undo", y: "Redo", o: "Open", s: "Save" };
/** What the box for text leaves to the arcade. */
const NOT_FOR_TEXT = /^(Enter|Escape|Tab|BackTab|Arrow.*|Save)$/;
/** These stay the browser's on a screen that has no use for them. */
const PAGES_OF: Record<string, string[]> = { Open: ["sets"], Save: ["sets", "editor"] };

export class Keyboard {
  /** What each key meant when it went down, since Shift may change before it comes up. */
  private readonly down = new Map<string, string>();

  constructor(private readonly runner: Runner) {}

  listen(): void {
    addEventListener("keydown", (event) => {
      if (!notices.contains(document.activeElement) && this.press(event)) event.preventDefault();
    });
    addEventListener("keyup", ({ code, key }) => {
      // macOS reports no release of a key while Command is down.
      for (const each of key === "Meta" ? [...this.down.keys()] : [code]) this.release(each);
    });
    // Their releases will go to another window.
    addEventListener("blur", () => this.down.clear());
    notices.addEventListener("focusin", () => this.runner.act((game) => game.blur()));
  }

  /** Says whether the key was ours. */
  private press(event: KeyboardEvent): boolean {
    // The arcade repeats keys itself, in ticks, and only those that should.
    if (event.repeat) return this.down.has(event.code);
    this.release(event.code);
    const name = this.runner.ask((game) => meaning(event, game));
    if (name === undefined) return false;
    this.down.set(event.code, name);
    let isOurs = true;
    this.runner.play((game) => (name.endsWith("Tab") ? (isOurs = tab(name, game)) : game.key(name, true)));
    return isOurs;
  }

  private release(code: string): void {
    const name = this.down.get(code);
    this.down.delete(code);
    if (name !== undefined) this.runner.act((game) => game.key(name, false));
  }
}

/** Says whether the focus should stay. It leaves where Tab does nothing, and where that goes round the end of a menu. */
function tab(name: string, game: Game): boolean {
  game.paint();
  const before = outlineOf(game).chosen ?? 0;
  game.key(name, true);
  const step = (outlineOf(game).chosen ?? 0) - before;
  const hasGoneRound = name === "Tab" ? step < 0 : step > 0;
  return game.paint() && !(hasGoneRound && (!game.can_go_back() || stateOf(game).menu));
}

function meaning(event: KeyboardEvent, game: Game): string | undefined {
  // Safari sends the key that ends a composition after it, and with this code.
  if (event.isComposing || event.keyCode === 229) return undefined;
  // Ctrl with Alt is how some systems report AltGr, which types.
  const isCommand = event.metaKey || (event.ctrlKey && !event.altKey);
  const name = isCommand ? command(event) : plain(event, game.wants_text());
  if (name === undefined || !game.knows_key(name)) return undefined;
  if (event.target === textBox && !NOT_FOR_TEXT.test(name)) return undefined;
  return PAGES_OF[name]?.includes(stateOf(game).page ?? "") === false ? undefined : name;
}

function plain({ key, code, altKey, ctrlKey, shiftKey }: KeyboardEvent, wantsText: boolean): string | undefined {
  // Alt is the browser's, but some of a Mac's layouts need it for a sign such as `[`.
  if (altKey && !ctrlKey && !(code.startsWith("Digit") && /^[[\]]$/.test(key))) return undefined;
  // WebKitGTK gives Shift+Tab no `key`.
  if ([key, code].includes("Tab")) return shiftKey ? "BackTab" : "Tab";
  return wantsText ? key : latin(key, code);
}

/** On a layout with no Latin letters, a shortcut is the key where a US keyboard has that letter. */
function latin(key: string, code: string): string | undefined {
  return key > LAST_LATIN ? (code.match(/^Key(.)$/)?.[1].toLowerCase() ?? SIGNS[code]) : key;
}

/** What a key means with Ctrl or Command. */
function command({ key, code, altKey, shiftKey, metaKey }: KeyboardEvent): string | undefined {
  const letter = latin(key, code)?.toLowerCase() ?? "";
  if (shiftKey) return letter === "z" ? "Redo" : undefined;
  // Command+Y is a browser's history.
  return altKey || (metaKey && letter === "y") ? undefined : COMMANDS[letter];
}
