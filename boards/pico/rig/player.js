// Presses a board's buttons and its touch screen as a script says, on the same ticks as the desktop would.

import { headerOf } from "./boards.js";
import { withStored } from "./firmware.js";
import { Machine } from "./machine.js";
import { Profile } from "./profile.js";

const MILLISECOND = 1e6;
export const TICK_NANOS = 1e9 / 60;
/** Input comes early in its tick, where it waits longest for the next. */
const FIRST_CHANGE = 0.5 * MILLISECOND;
/** Far enough apart for the firmware to see them in order, and past its debouncing. */
const BETWEEN_BUTTONS = 4 * MILLISECOND;
const BETWEEN_CHANGES = 11 * MILLISECOND;
const LAST_CHANGE = 13 * MILLISECOND;
const BOUNCE_NANOS = 0.1 * MILLISECOND;
const BOUNCES = 2;
const LONGEST_WAIT = 10_000_000;

/**
 * @typedef {object} Listener
 * @property {(file: string, picture: ReturnType<Machine["picture"]>) => void} shot
 * @property {(text: string, machine: Machine) => void} [comment]
 * @property {(nanos: number) => void} [press] The contact has stopped bouncing.
 */

/**
 * Boots `image` and plays `script`. A `seed` overrides the script's, and `hold` is a button that
 * is down at power-on.
 * @param {import("./boards.js").Board} board
 * @param {Buffer} image
 * @param {string} script
 * @param {Listener} listener
 * @param {{seed?: string, hold?: string, profile?: boolean}} [options]
 */
export function play(board, image, script, listener, options = {}) {
  const lines = script.replace(/^\uFEFF/, "").split(/\r\n?|\n/).map((line) => line.trim());
  const seed = options.seed ?? lines.findLast((line) => /^seed\s/.test(line))?.slice(5).trim() ?? "0";
  if (!/^\d+$/.test(seed) || BigInt(seed) >= 2n ** 64n) throw new Error(`the seed \`${seed}\` is not a 64-bit number`);

  const stored = lines.flatMap((line) => /^stored64\s+(.*)/.exec(line)?.[1] ?? []).map((data) => Buffer.from(data, "base64"));
  const flash = stored.length > 0 ? withStored(image, Buffer.concat(stored)) : image;
  const player = new Player(new Machine(board, flash, BigInt(seed)), listener, options.hold);
  if (options.profile) player.machine.profile = new Profile();
  lines.forEach((line, index) => {
    try {
      player.obey(line);
    } catch (cause) {
      throw new Error(`line ${index + 1}: ${cause instanceof Error ? cause.message : cause}`, { cause });
    }
  });
  player.machine.picture();
  return player.machine;
}

/** @param {string} text */
function point(text) {
  const [, x, y] = /^(\d{1,3})\s+(\d{1,3})$/.exec(text) ?? [];
  if (!y) throw new Error("a point needs X and Y, on the screen");
  return { x: Number(x), y: Number(y) };
}

class Player {
  #listener;
  /** Counted from power-on, as the firmware's ticks are. */
  #tick;
  /** @type {Map<string, {down: boolean, presses: number, changedAt: number}>} */
  #buttons = new Map();
  #lastChange = -Infinity;
  #pointer = { x: 0, y: 0, down: false };

  /**
   * @param {Machine} machine
   * @param {Listener} listener
   * @param {string} [hold]
   */
  constructor(machine, listener, hold) {
    this.machine = machine;
    this.#listener = listener;
    /** @param {boolean} down */
    const setHeld = (down) => {
      if (hold === "pointer" && machine.wires.touch) machine.wires.touch(down ? this.#pointer : undefined);
      else if (hold) machine.setButton(this.#pins(hold)[0], down);
    };
    setHeld(true);
    machine.boot();
    setHeld(false);
    this.#tick = Math.ceil(machine.timer.nanos / TICK_NANOS);
    this.#wait(2);
  }

  /** @param {string} line */
  obey(line) {
    const [, command, argument] = /^((?:hold|release) +(?:pad|pointer)|\S*)\s*(.*)$/.exec(line) ?? [];
    switch (command.replace(/ +/, " ")) {
      case "pad":
        this.#change(argument, true);
        this.#wait(2);
        this.#change(argument, false);
        return this.#wait(2);
      case "hold pad":
        return this.#change(argument, true);
      case "release pad":
        return this.#change(argument, false);
      case "click":
        this.#touch({ ...point(argument), down: true });
        this.#wait(1);
        return this.#touch({ down: false });
      case "move":
        return this.#touch(point(argument));
      case "hold pointer":
        return this.#touch({ down: true });
      case "release pointer":
        return this.#touch({ down: false });
      case "wait":
        if (!/^\d+$/.test(argument) || Number(argument) > LONGEST_WAIT) {
          throw new Error(`\`wait\` needs a number of ticks, ${LONGEST_WAIT} at most`);
        }
        return this.#wait(Number(argument));
      case "shot":
        return this.#listener.shot(argument, this.machine.picture());
      case "screen":
      case "device":
      case "colors": {
        const own = headerOf(this.machine.board)[/** @type {"screen" | "device" | "colors"} */ (command)];
        if (argument.toLowerCase() !== own) throw new Error(`this board needs \`${command} ${own}\``);
        return;
      }
      // The seed and the save were needed before the board started.
      case "":
      case "seed":
      case "stored64":
        return;
      default:
        if (!line.startsWith("#")) {
          throw new Error(`a board cannot do ${JSON.stringify(line)}; it has only its pad or its touch screen, wait and shot`);
        }
        return this.#listener.comment?.(line.slice(1).trim(), this.machine);
    }
  }

  /** @param {number} ticks */
  #wait(ticks) {
    this.#tick += ticks;
    // The timer counts whole microseconds, so a tick falls up to one late.
    this.machine.runUntil(this.#tick * TICK_NANOS + 2000);
  }

  /** @param {{x?: number, y?: number, down?: boolean}} change */
  #touch(change) {
    const { wires, timer } = this.machine;
    if (!wires.touch) throw new Error("this board has no touch screen");
    const { x, y, down } = Object.assign(this.#pointer, change);
    this.machine.runUntil(this.#tick * TICK_NANOS + FIRST_CHANGE);
    wires.touch(down ? { x, y } : undefined);
    if (change.down) this.#listener.press?.(timer.nanos);
  }

  /** @param {string} name */
  #pins(name) {
    const { buttons } = this.machine.board;
    if (!Object.hasOwn(buttons, name)) {
      throw new Error(`${JSON.stringify(name)} is not a button (${Object.keys(buttons).join(", ") || "it has none"})`);
    }
    return buttons[name];
  }

  /**
   * @param {string} name
   * @param {boolean} down
   */
  #change(name, down) {
    const pins = this.#pins(name);
    const button = this.#buttons.get(name) ?? { down: false, presses: 0, changedAt: -Infinity };
    if (button.down === down) return;
    const tickBegan = this.#tick * TICK_NANOS;
    const at = Math.max(tickBegan + FIRST_CHANGE, this.#lastChange + BETWEEN_BUTTONS, button.changedAt + BETWEEN_CHANGES);
    if (at > tickBegan + LAST_CHANGE) throw new Error("real buttons cannot change that often in one tick; add a `wait 1`");

    const presses = button.presses + Number(down);
    for (let flip = 0; flip <= 2 * BOUNCES; flip++) {
      this.machine.runUntil(at + flip * BOUNCE_NANOS);
      this.machine.setButton(pins[presses % pins.length], down === (flip % 2 === 0));
    }
    this.#buttons.set(name, { down, presses, changedAt: at });
    this.#lastChange = at;
    if (down) this.#listener.press?.(this.machine.timer.nanos);
  }
}
