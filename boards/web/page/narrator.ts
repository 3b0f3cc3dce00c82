// For a screen reader: says what has changed, and keeps the screen's text and controls where it can browse them.

import type { Game } from "#bindings";
import { buttons, lines, news } from "./elements.ts";
import { type Outline, type State, outlineOf, stateOf } from "./reports.ts";
import type { Runner } from "./runner.ts";
import { asSentences, describe, namePiece, showsTheGrid, showsTheRow } from "./words.ts";

/** While things move, it looks only this often. */
const BETWEEN_LOOKS_MILLIS = 400;

interface Button {
  label: string;
  press(game: Game): void;
}

export class Narrator {
  private said: string[] = [];
  /** Tells the page that was last spoken of from any other. */
  private page = "";
  private offered: Button[] = [];
  private lookedAt = -Infinity;

  constructor(private readonly runner: Runner) {}

  listen(): void {
    buttons.addEventListener("click", ({ target }) => {
      const button = this.offered[[...buttons.children].findIndex((child) => child === target)];
      if (button) this.runner.play(button.press);
    });
    this.runner.afterEachFrame((game, isStill) => {
      if (isStill || performance.now() - this.lookedAt >= BETWEEN_LOOKS_MILLIS) this.look(game);
    });
  }

  private look(game: Game): void {
    this.lookedAt = performance.now();
    const [state, outline] = [stateOf(game), outlineOf(game)];
    const now = describe(state, outline);
    this.offered = buttonsFor(state, outline);
    fill(lines, "p", now);
    fill(buttons, "button", this.offered.map(({ label }) => label));
    // These change faster than they could be said.
    if (!state.menu && (state.status === "playing" || state.autoplay)) return;
    const page = [state.screen, state.page, state.menu && now[0]].join();
    const changed = now.filter((line) => page !== this.page || !this.said.includes(line));
    [this.said, this.page] = [now, page];
    // A new element each time, so that the same words are said again.
    if (changed.length) news.replaceChildren(Object.assign(document.createElement("p"), { textContent: asSentences(changed) }));
  }
}

/** A screen reader takes a phone's swipes for itself, so the moves have buttons too. */
function buttonsFor(state: State, { controls }: Outline): Button[] {
  const tap = (label: string, x: number, y: number): Button => ({ label, press: (game) => game.tap(x, y) });
  const slide = (way: string): Button => ({
    label: `Slide ${way.toLowerCase()}`,
    press: (game) => [true, false].forEach((isDown) => game.key(`Arrow${way}`, isDown)),
  });
  const { board = "", centers = [] } = state;
  return [
    ...(showsTheGrid(state) ? ["Left", "Right", "Up", "Down"].map(slide) : []),
    ...(showsTheRow(state) ? centers.map((center, index) => tap(namePiece(board, index), ...center)) : []),
    // Near its corner, since other controls may lie on its middle.
    ...controls.filter(({ label }) => label).map(({ label, area: [x, y] }) => tap(label, x + 1, y + 1)),
  ];
}

/** It keeps the elements that are there, since a screen reader would lose its place in new ones. */
function fill(parent: HTMLElement, tag: "p" | "button", texts: string[]): void {
  while (parent.children.length > texts.length) parent.lastElementChild?.remove();
  for (const [index, text] of texts.entries()) {
    const child = parent.children[index] ?? parent.appendChild(Object.assign(document.createElement(tag), { tabIndex: -1 }));
    if (child.textContent !== text) child.textContent = text;
  }
}
