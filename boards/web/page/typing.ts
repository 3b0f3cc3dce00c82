// Names are typed into a real, invisible box over the game's field, so that all the system's ways of typing work.

import type { Game } from "#bindings";
import { isForTheGame, picture, textBox } from "./elements.ts";
import { isOnAPhone } from "./options.ts";
import { outlineOf } from "./reports.ts";
import type { Runner } from "./runner.ts";
import type { Screen } from "./screen.ts";

export class Typing {
  private isComposing = false;

  constructor(
    private readonly runner: Runner,
    private readonly screen: Screen,
  ) {}

  listen(): void {
    const send = () => {
      const text = textBox.value.normalize();
      this.runner.play((game) => game.set_text(text));
    };
    textBox.addEventListener("input", send);
    textBox.addEventListener("compositionstart", () => (this.isComposing = true));
    textBox.addEventListener("compositionend", () => ((this.isComposing = false), send()));
    addEventListener("mousedown", (event) => {
      if (event.target !== textBox && isForTheGame(event)) event.preventDefault();
    });
    addEventListener("pointerdown", (event) => {
      if (event.target === textBox || !isForTheGame(event)) return;
      (textBox.hidden || isOnAPhone() ? picture : textBox).focus({ preventScroll: true });
    });
    this.runner.afterEachAction((game) => this.follow(game));
    this.screen.onPlaced = () => this.runner.ask((game) => this.follow(game));
  }

  private follow(game: Game): void {
    const field = game.wants_text() ? outlineOf(game).field : null;
    if (!field) return this.hide();
    const isNew = textBox.hidden || textBox.ariaLabel !== field.caption;
    Object.assign(textBox, { hidden: false, ariaLabel: field.caption });
    this.screen.cover(textBox, field.area);
    if (!this.isComposing && textBox.value !== field.text) textBox.value = field.text;
    if (!isNew) return;
    // On a phone the focus brings up a keyboard, so a form waits for a tap on its field.
    if (!isOnAPhone() || field.is_selected) textBox.focus({ preventScroll: true });
    textBox.setSelectionRange(field.is_selected ? 0 : field.text.length, field.text.length);
  }

  private hide(): void {
    if (textBox.hidden) return;
    if (document.activeElement === textBox) picture.focus({ preventScroll: true });
    [textBox.hidden, this.isComposing] = [true, false];
  }
}
