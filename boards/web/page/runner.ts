// The loop. It sleeps until input comes or the arcade asks to be woken.

import { type Browser, Game } from "#bindings";
import { download } from "./files.ts";
import { chosenOptions, displayOptions } from "./options.ts";
import type { Screen } from "./screen.ts";
import { Speaker } from "./speaker.ts";
import { storage } from "./storage.ts";
import type { Turn } from "./turn.ts";

/** A shorter sleep than this is counted in the display's frames, which are more exact than a timer. */
const FRAME_MILLIS = 20;
/** A full storage may have room again, although nothing has changed in the game. */
const RETRY_MILLIS = 2000;
const SAVE_KEY = "tricade/games.save";

type Action = (game: Game) => void;

const random = (): bigint => crypto.getRandomValues(new BigUint64Array(1))[0];

export class Runner {
  /** There is none after a failure. */
  private game?: Game;
  private display = displayOptions();
  /** A frame's time may be earlier than an event's before it, and the arcade's clock must not go back. */
  private now = performance.now();
  private timer?: ReturnType<typeof setTimeout>;
  private frame?: number;
  private retry?: ReturnType<typeof setTimeout>;
  /** While the turn is asked for: the actions that wait for it, and the promise that they are done. */
  private waiting?: { actions: Action[]; done: Promise<void> };
  private isFullScreen = false;

  /** It must be this tab's `turn`. */
  constructor(
    private readonly screen: Screen,
    private readonly turn: Turn,
    private readonly onFailure: (failure: unknown) => void,
  ) {
    const speaker = new Speaker();
    const browser: Browser = {
      ...storage,
      download,
      paint: (...area) => screen.paint(...area),
      play: (sound) => speaker.play(sound),
      play_music: (music) => speaker.playMusic(music),
      print: (line) => console.log(line),
    };
    this.begin(new Game(browser, [...this.display, ...chosenOptions()], random(), this.now));
    this.listen();
    turn.onWanted = () => this.endTurn();
    this.endTurnIfDue();
  }

  /** Runs the ticks that are due, and then gives the game to `action`, after any that are waiting. */
  act(action: Action): void {
    if (this.waiting) this.waiting.actions.push(action);
    else this.run(action);
  }

  /** As `act`, for an action that may play on, and so must wait until other tabs' play is taken up. */
  play(action: Action): void {
    this.askForTurn();
    this.act(action);
  }

  async settled(): Promise<void> {
    while (this.waiting) await this.waiting.done;
  }

  /** Gives the game at once to a `question` that changes nothing. */
  ask<T>(question: (game: Game) => T): T | undefined {
    try {
      return this.game && question(this.game);
    } catch (failure) {
      this.game = undefined;
      this.onFailure(failure);
    }
  }

  private listen(): void {
    const leave = () => {
      this.act((game) => game.blur());
      this.endTurn();
    };
    const catchUp = () => this.play((game) => game.begin_turn());
    addEventListener("blur", leave);
    addEventListener("focus", catchUp);
    document.addEventListener("visibilitychange", () => (document.hidden ? leave() : catchUp()));
    addEventListener("storage", ({ key }) => key === SAVE_KEY && document.hasFocus() && catchUp());
    addEventListener("pagehide", () => this.close());
    // A page that the Back button brings out of the browser's cache has heard nothing meanwhile.
    addEventListener("pageshow", ({ persisted }) => persisted && catchUp());
    addEventListener("beforeunload", (event) => this.ask((game) => game.has_unwritten_sets()) && event.preventDefault());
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

  private run(action: Action): void {
    this.ask((game) => {
      game.advance(this.moveClockTo(performance.now()));
      action(game);
    });
    // The action may have put another game in its place.
    this.ask((game) => {
      this.followFullScreen(game);
      this.schedule(game);
    });
  }

  private askForTurn(): void {
    if (this.turn.isHeld || this.waiting) return;
    const actions: Action[] = [(game) => game.begin_turn()];
    const done = this.turn.begin().then(() => {
      this.waiting = undefined;
      for (const action of actions) this.run(action);
      this.endTurnIfDue();
    });
    this.waiting = { actions, done };
  }

  private endTurnIfDue(): void {
    if (this.turn.isWanted || !document.hasFocus()) this.endTurn();
  }

  private endTurn(): void {
    if (!this.turn.isHeld) return;
    this.ask((game) => game.end_turn());
    this.turn.end();
  }

  /** There is no time to wait for a turn, and a save without one is still merged. */
  private close(): void {
    for (const action of this.waiting?.actions.splice(1) ?? []) this.ask(action);
    this.ask((game) => {
      game.blur();
      if (game.wants_turn() || game.has_unwritten()) game.begin_turn();
      game.end_turn();
    });
    this.turn.end(true);
  }

  private begin(game: Game): void {
    this.game = game;
    this.screen.open(game.width(), game.height());
    this.reportFullScreen(game);
    this.show(game);
  }

  /** A framebuffer is fixed for a run. */
  private restart(): void {
    this.play((game) => this.begin(game.restart(this.display, random(), this.moveClockTo(performance.now()))));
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
    if (game.wants_turn()) this.askForTurn();
    if (game.has_unwritten()) this.retry ??= setTimeout(() => this.tryAgain(), RETRY_MILLIS);
    clearTimeout(this.timer);
    const sleep = document.hidden ? undefined : game.sleep();
    if (sleep === undefined) return;
    if (sleep < FRAME_MILLIS) this.requestFrame();
    else this.timer = setTimeout(() => this.requestFrame(), sleep - FRAME_MILLIS / 2);
  }

  private tryAgain(): void {
    this.retry = undefined;
    this.play((game) => game.begin_turn());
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
