// A board: the chip, the display on its wires, the buttons and the speaker.

import { GPIOPinState, Simulator } from "rp2040js";
import { FlashCache } from "./cache.js";
import { FLASH_START } from "./firmware.js";
import { mend } from "./mend.js";
import { SeedOscillator, StoppableTimer } from "./peripherals.js";
import { ROM_BYTES, Rom } from "./rom.js";
import { STOCK_HERTZ, connect } from "./wires.js";

const CYCLE_NANOS = 1e9 / STOCK_HERTZ;
const VECTOR_TABLE = FLASH_START + 0x100;
const FLASH_BYTES = 2 << 20;
const RAM_START = 0x20000000;
const LONGEST_WORK_NANOS = 2e9;

/**
 * One spell of work between sleeps in which something was sent. Times are on the firmware's clock.
 * @typedef {object} Frame
 * @property {number} wokeAt
 * @property {number} nanos From waking to the last byte's end.
 * @property {number} bytes
 */

export class Machine {
  /** @type {Frame[]} */
  frames = [];
  /** How often the processor has woken. */
  wakes = 0;
  stackBytes = 0;
  /** When flash was changed, on the firmware's clock. @type {number[]} */
  flashWrites = [];
  /** When the speaker's pin went high, on the firmware's clock. @type {number[]} */
  speakerRises = [];
  /** How long it stayed high each time, in nanoseconds. @type {number[]} */
  speakerPulses = [];
  speakerIsHigh = false;
  /** If set, is told where the cycles go. @type {import("./profile.js").Profile | undefined} */
  profile;

  #simulator = new Simulator();
  #chip = this.#simulator.rp2040;
  #cache = new FlashCache(this.#chip.core);
  rom = new Rom(this.#chip);
  #stackTop;
  #frame = { wokeAt: 0, nanos: 0, bytes: 0 };
  #frameBegan = 0;

  /**
   * @param {import("./boards.js").Board} board
   * @param {Buffer} image
   * @param {bigint} seed
   */
  constructor(board, image, seed) {
    const chip = this.#chip;
    this.board = board;
    this.timer = new StoppableTimer(chip, "TIMER");
    chip.peripherals[StoppableTimer.ADDRESS] = this.timer;
    chip.peripherals[SeedOscillator.ADDRESS] = new SeedOscillator(chip, seed);
    const fail = (/** @type {string} */ part, /** @type {string} */ message) => {
      throw new Error(`${part}: ${message}, at 0x${chip.core.PC.toString(16)}`);
    };
    // It warns of set-up registers that it does not model; only the processor's warnings matter.
    const warn = (/** @type {string} */ part, /** @type {string} */ message) =>
      ["RP2040", "CortexM0Core"].includes(part) && fail(part, message);
    chip.logger = { debug() {}, info: mend(chip).onInfo, warn, error: fail };
    chip.onBreak = () => fail("firmware", "panicked");

    // The boot ROM's last step.
    chip.flash.set(image);
    chip.core.VTOR = VECTOR_TABLE;
    chip.core.SP = this.#stackTop = chip.readUint32(VECTOR_TABLE);
    chip.core.PC = chip.readUint32(VECTOR_TABLE + 4) & ~1;
    Object.values(board.buttons).flat().forEach((pin) => this.setButton(pin, false));
    this.wires = connect(chip, board, (bytes) => {
      if (this.#frame.bytes === 0) this.frames.push(this.#frame);
      this.#frame.bytes += bytes;
      this.#frame.nanos = chip.clock.nanos - this.#frameBegan;
    });
    if (board.pins.speaker !== undefined) {
      chip.gpio[board.pins.speaker].addListener((state) => {
        if (this.speakerIsHigh) this.speakerPulses.push(this.timer.nanos - this.speakerRises[this.speakerPulses.length]);
        this.speakerIsHigh = state === GPIOPinState.High;
        if (this.speakerIsHigh) this.speakerRises.push(this.timer.nanos);
      });
    }
  }

  /**
   * @param {number} pin
   * @param {boolean} down
   */
  setButton(pin, down) {
    const gpio = this.#chip.gpio[pin];
    // The emulator ignores pull-ups, but a real button would float without one.
    if (down && this.frames.length > 0 && !gpio.pullupEnabled) throw new Error(`pin ${pin} has no pull-up`);
    gpio.setInputValue(!down);
  }

  /** @param {number} nanos On the firmware's clock. */
  runUntil(nanos) {
    const { clock } = this.#simulator;
    const end = clock.nanos + nanos - this.timer.nanos;
    while (clock.nanos < end) {
      this.#work(end);
      if (this.#isAsleep) this.#sleep(end);
    }
  }

  /** @param {number} pin */
  isDrivenHigh(pin) {
    return this.#chip.gpio[pin].value === GPIOPinState.High;
  }

  /** All that outlasts the power. */
  get flash() {
    return Buffer.from(this.#chip.flash.subarray(0, FLASH_BYTES));
  }

  /** Up to the first picture, whose frame is then the only one. An async firmware sleeps on the way. */
  boot() {
    for (this.runUntilAsleep(); !this.wires.isLit(); this.runUntilAsleep()) {
      if (this.timer.nanos > LONGEST_WORK_NANOS) throw new Error("the firmware never showed a picture");
      this.#sleep(this.#simulator.clock.nanos + LONGEST_WORK_NANOS);
    }
    this.frames.splice(0, this.frames.length - 1);
  }

  runUntilAsleep() {
    this.#work(this.#simulator.clock.nanos + LONGEST_WORK_NANOS);
    if (!this.#isAsleep) throw new Error("the firmware never went to sleep");
  }

  /** The picture for this instant of the game, once the firmware has finished sending it. */
  picture() {
    this.timer.whileStopped(() => this.runUntilAsleep());
    return this.wires.view();
  }

  /** An async firmware also sleeps while DMA sends for it, which is part of a frame. */
  get #isAsleep() {
    return this.#chip.core.waiting && !this.wires.isBusy();
  }

  /** @param {number} end */
  #work(end) {
    const { clock } = this.#simulator;
    const { core } = this.#chip;
    if (!core.waiting && this.#frameBegan < 0) {
      this.wakes++;
      this.#beginFrame();
    }
    let lowest = this.#stackTop - this.stackBytes;
    while (!this.#isAsleep && clock.nanos < end) {
      if (core.waiting) {
        this.#sleep(end);
        continue;
      }
      const address = core.PC;
      if (address < ROM_BYTES) {
        this.#callRom();
        continue;
      }
      if (this.rom.flashIsBusy && address < RAM_START) throw new Error("code ran from flash while it was busy");
      const cycles = core.executeInstruction();
      const stall = this.#cache.takeStall();
      clock.tick((cycles + stall) * CYCLE_NANOS);
      if (core.SP < lowest) lowest = core.SP;
      this.profile?.add(address, cycles, stall);
    }
    this.stackBytes = this.#stackTop - lowest;
    if (this.#isAsleep) this.#frameBegan = -1;
  }

  #beginFrame() {
    this.profile?.endFrame(this.#frame);
    this.#frame = { wokeAt: this.timer.nanos, nanos: 0, bytes: 0 };
    this.#frameBegan = this.#simulator.clock.nanos;
  }

  #callRom() {
    const nanos = this.rom.call();
    if (nanos > 0) {
      this.flashWrites.push(this.timer.nanos);
      this.#cache.flush();
      this.#simulator.clock.tick(nanos);
      // A save comes between two frames, and is part of neither.
      this.#beginFrame();
    }
  }

  /** @param {number} end */
  #sleep(end) {
    const { clock } = this.#simulator;
    clock.tick(Math.min(clock.nanosToNextAlarm || Infinity, Math.max(0, end - clock.nanos)));
  }
}
