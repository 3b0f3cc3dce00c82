// The browser's Back. Away from the launcher, the page stands on a second entry of the history, so that Back stays in it.

import type { Game } from "#bindings";
import type { Runner } from "./runner.ts";

const SECOND_ENTRY = "tricade";

export class Back {
  /** Whether a step through the history that it has asked for has yet to happen. */
  private isStepping = false;
  /** Whether the player has just come back from the second entry, which is then still ahead. */
  private isEntryAhead = false;
  private fragment = location.hash;

  constructor(private readonly runner: Runner) {}

  listen(): void {
    addEventListener("popstate", () => {
      const isBack = !this.isStepping && history.state !== SECOND_ENTRY && location.hash === this.fragment;
      [this.isStepping, this.isEntryAhead, this.fragment] = [isBack, isBack, location.hash];
      if (!isBack) return this.runner.ask((game) => this.follow(game));
      this.runner.play((game) => {
        game.key("Back", true);
        game.key("Back", false);
        this.isStepping = false;
      });
    });
    this.runner.afterEachAction((game) => this.follow(game));
  }

  private follow(game: Game): void {
    if (this.isStepping) return;
    const [isWanted, isOnIt, isAhead] = [game.can_go_back(), history.state === SECOND_ENTRY, this.isEntryAhead];
    this.isEntryAhead = false;
    if (isWanted === isOnIt) return;
    // Chromium's Back skips a page that has added an entry with no key or tap since the last Back.
    if (isWanted && !isAhead) return history.pushState(SECOND_ENTRY, "");
    this.isStepping = true;
    history.go(isWanted ? 1 : -1);
  }
}
