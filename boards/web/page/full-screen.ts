// Keeps the setting for full screen and the browser in step.

import type { Game } from "#bindings";
import type { Runner } from "./runner.ts";

/** It also matches after F11, of which the document is not told. */
const FILLS_THE_SCREEN = matchMedia("(display-mode: fullscreen)");

export class FullScreen {
  private isOn = false;

  constructor(private readonly runner: Runner) {}

  listen(): void {
    this.runner.act((game) => {
      this.report(game);
      if (!document.fullscreenEnabled) game.go_without_full_screen();
    });
    FILLS_THE_SCREEN.addEventListener("change", () => this.runner.act((game) => this.report(game)));
    document.addEventListener("fullscreenchange", () =>
      this.runner.act((game) => {
        this.report(game);
        // The browser keeps the Esc that ends full screen, with which the player meant to pause.
        if (!document.fullscreenElement) game.blur();
      }),
    );
    this.runner.afterEachAction((game) => this.follow(game));
  }

  private report(game: Game): void {
    this.isOn = Boolean(document.fullscreenElement) || FILLS_THE_SCREEN.matches;
    game.set_full_screen(this.isOn);
  }

  private follow(game: Game): void {
    if (game.wants_full_screen() === this.isOn) return;
    this.isOn = !this.isOn;
    const change = async () => (this.isOn ? document.documentElement.requestFullscreen() : document.exitFullscreen());
    // A browser allows it only in answer to a key or a click, and only F11 ends what F11 began.
    change().catch(() => this.runner.act((game) => this.report(game)));
  }
}
