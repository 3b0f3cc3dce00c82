// The loop. It sleeps until input comes or the arcade asks to be woken.

import { type Browser, Game } from "#bindings";
import { download } from "./files.ts";
import { chosenOptions, displayOptions } from "./options.ts";
import type { Screen } from "./screen.ts";
import { Speaker } from "./speaker.ts";
import { Storage } from "./storage.ts";

/** A shorter sleep than this is counted in the display's frames, which are more exact than a timer. */
const FRAME_MILLIS = 20;

const random = (): bigint => crypto.getRandomValues(new BigUint64Array(1))[0];

export class Runner {
  /** There is none after a failure. */
  private game?: Game;
  private display = displayOptions();
  /** A frame's time may be earlier than an event's before it, and the arcade's clock must not go back. */
  private now = performance.now();
  private timer?: ReturnType<typeof setTimeout>;
  private frame?: number;
  private readonly storage = new Storage();
  /** Whether there has been no input since the focus came, so that a restart interrupts nothing. */
  private isUntouched = true;
  private isFullScreen = false;

  constructor(
    private readonly screen: Screen,
    private readonly onFailure: (failure: unknown) => void,
  ) {
    const speaker = new Speaker();
    const browser: Browser = {
      keys: () => this.storage.keys(),
      get: (key) => this.storage.get(key),
      set: (key, value) => this.storage.set(key, value),
      download,
      paint: (...area) => screen.paint(...area),
      play: (notes) => speaker.play(notes),
      print: (line) => console.log(line),
    };
    this.begin(new Game(browser, [...this.display, ...chosenOptions()], random(), this.now));
    this.listen();
  }

  /** Runs the ticks that are due, and then gives the game to `action`. */
  act<T>(action: (game: Game) => T): T | undefined {
    this.isUntouched = false;
    return this.ask((game) => {
      game.advance(this.moveClockTo(performance.now()));
      const result = action(game);
      this.followFullScreen(game);
      this.schedule(game);
      return result;
    });
  }

  /** As `act`, for a `question` that changes nothing. */
  ask<T>(question: (game: Game) => T): T | undefined {
    try {
      return this.game && question(this.game);
    } catch (failure) {
      this.game = undefined;
      this.onFailure(failure);
    }
  }

  private listen(): void {
    const leave = () =>
      this.act((game) => {
        game.blur();
        game.save_changes();
      });
    const comeBack = () => {
      this.act(() => {});
      this.isUntouched = true;
      this.catchUp();
    };
    addEventListener("blur", leave);
    addEventListener("pagehide", leave);
    addEventListener("focus", comeBack);
    document.addEventListener("visibilitychange", () => (document.hidden ? leave() : comeBack()));
    // The tab that the player has just left saves as it loses the focus, so this may follow `comeBack`.
    addEventListener("storage", () => this.catchUp());
    // A page that the Back button brings out of the browser's cache has heard nothing meanwhile.
    addEventListener("pageshow", ({ persisted }) => persisted && this.storage.isStale() && this.restart());
    this.screen.onWiped(() => this.ask((game) => game.paint_all()));
    document.addEventListener("fullscreenchange", () =>
      this.act((game) => {
        this.reportFullScreen(game);
        // The browser keeps the Esc that ends full screen, with which the player meant to pause.
        if (!this.isFullScreen) game.blur();
      }),
    );
    addEventListener("resize", () => {
      const [before, after] = [this.display, (this.display = displayOptions())];
      if (before.join() !== after.join()) this.restart();
    });
  }

  private catchUp(): void {
    if (this.isUntouched && document.hasFocus() && this.storage.isStale()) this.restart();
  }

  private begin(game: Game): void {
    this.game = game;
    this.storage.markFresh();
    this.screen.open(game.width(), game.height());
    this.reportFullScreen(game);
    this.show(game);
  }

  /** A framebuffer is fixed for a run, and an arcade reads its save only at the start. */
  private restart(): void {
    this.ask((game) => this.begin(game.restart(this.display, random(), this.moveClockTo(performance.now()))));
  }

  private moveClockTo(time: number): number {
    return (this.now = Math.max(this.now, time));
  }

  private show(game: Game): void {
    game.paint();
    this.screen.follow({ mayFill: !game.wants_whole_steps(), hidesPointer: game.hides_pointer() });
    this.schedule(game);
  }

  private schedule(game: Game): void {
    clearTimeout(this.timer);
    const sleep = document.hidden ? undefined : game.sleep();
    if (sleep === undefined) return;
    if (sleep < FRAME_MILLIS) this.requestFrame();
    else this.timer = setTimeout(() => this.requestFrame(), sleep - FRAME_MILLIS / 2);
  }

  private requestFrame(): void {
    this.frame ??= requestAnimationFrame((time) => {
      this.frame = undefined;
      this.ask((game) => {
        game.advance(this.moveClockTo(time));
        this.show(game);
      });
    });
  }

  private reportFullScreen(game: Game): void {
    this.isFullScreen = Boolean(document.fullscreenElement);
    game.set_full_screen(this.isFullScreen);
  }

  private followFullScreen(game: Game): void {
    if (game.wants_full_screen() === this.isFullScreen) return;
    this.isFullScreen = !this.isFullScreen;
    const change = async () =>
      this.isFullScreen ? document.documentElement.requestFullscreen() : document.exitFullscreen();
    // A browser allows it only in answer to a key or a click, and some never do.
    change().catch(() => this.act((game) => this.reportFullScreen(game)));
  }
}
