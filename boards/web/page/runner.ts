// The loop. It sleeps until input comes or the arcade asks to be woken.

import { type Browser, Game } from "#bindings";
import { glass, textBox } from "./elements.ts";
import { everyHour, giveTheDate } from "./date.ts";
import { chooseFile, download } from "./files.ts";
import { copyLink, copyResult } from "./links.ts";
import { options } from "./options.ts";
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
/** The picture `isStill` if no next frame is due. */
type Watcher = (game: Game, isStill: boolean) => void;

const random = (): bigint => crypto.getRandomValues(new BigUint64Array(1))[0];
const sizeOfTheGlass = (): Uint32Array => Uint32Array.of(glass.clientWidth, glass.clientHeight);

export class Runner {
  /** There is none after a failure. */
  private game?: Game;
  private readonly followers: Action[] = [];
  private readonly watchers: Watcher[] = [];
  private glassWidth = glass.clientWidth;
  /** A frame's time may be earlier than an event's before it, and the arcade's clock must not go back. */
  private now = performance.now();
  private timer?: ReturnType<typeof setTimeout>;
  private frame?: number;
  private retry?: ReturnType<typeof setTimeout>;
  /** While the turn is asked for: the actions that wait for it, and the promise that they are done. */
  private waiting?: { actions: Action[]; done: Promise<void> };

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
      choose_file: chooseFile,
      copy_link: (level) => copyLink(level, this),
      copy_result: (text, options) => copyResult(text, options, this),
      paint: (...area) => screen.paint(...area),
      play: (sound) => speaker.play(sound),
      play_music: (music) => speaker.playMusic(music),
      print: (line) => console.log(line),
    };
    this.game = new Game(browser, options(), sizeOfTheGlass(), random(), this.now);
  }

  /** Shows the first frame. */
  start(): void {
    this.run((game) => this.open(game));
    this.listen();
    this.turn.onWanted = () => this.endTurn();
    this.endTurnIfDue();
  }

  afterEachAction(follower: Action): void {
    this.followers.push(follower);
  }

  afterEachFrame(watcher: Watcher): void {
    this.watchers.push(watcher);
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
    everyHour(() => this.act(() => {}));
    this.screen.onWiped(() => this.ask((game) => game.paint_all()));
    new ResizeObserver(() => this.fit()).observe(glass);
  }

  private fit(): void {
    const size = sizeOfTheGlass();
    const hasTurned = this.glassWidth !== (this.glassWidth = size[0]);
    // Some phones shorten the page for their keyboard, which is no reason to move the field that is being typed in.
    if (!hasTurned && document.activeElement === textBox) return;
    this.act((game) => game.fit(size) && this.open(game));
  }

  private run(action: Action): void {
    this.ask((game) => {
      game.advance(this.moveClockTo(performance.now()));
      giveTheDate(game);
      action(game);
      for (const follow of this.followers) follow(game);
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

  private open(game: Game): void {
    this.screen.open(game.width(), game.height());
    this.show(game);
  }

  private moveClockTo(time: number): number {
    return (this.now = Math.max(this.now, time));
  }

  private show(game: Game): void {
    game.paint();
    this.screen.follow({ wantsWholeSteps: game.wants_whole_steps() && !game.fills_the_glass(), hidesPointer: game.hides_pointer() });
    for (const watch of this.watchers) watch(game, (game.sleep() ?? Infinity) >= FRAME_MILLIS);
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
}
