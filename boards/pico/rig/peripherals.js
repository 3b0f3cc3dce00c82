// Two parts of the chip that the rig replaces, to line the firmware up with a script.

import { BasePeripheral } from "rp2040js";

/** @typedef {import("rp2040js").RP2040} RP2040 */

/** The ring oscillator, whose random bit spells out a seed, highest bit first. */
export class SeedOscillator extends BasePeripheral {
  static ADDRESS = 0x40060;
  #seed;
  #bitsLeft = 64n;

  /**
   * @param {RP2040} chip
   * @param {bigint} seed
   */
  constructor(chip, seed) {
    super(chip, "ROSC");
    this.#seed = seed;
  }

  /** @param {number} offset */
  readUint32(offset) {
    const RANDOMBIT = 0x1c;
    return offset === RANDOMBIT ? Number((this.#seed >> --this.#bitsLeft) & 1n) : 0;
  }

  writeUint32() {}
}

const [ALARM0, ARMED, TIMERAWH, TIMERAWL, INTR, INTE, INTF] = [0x10, 0x20, 0x24, 0x28, 0x34, 0x38, 0x3c];

/**
 * The microsecond timer with its first alarm. It can be stopped while the processor runs on,
 * because a script's `shot` takes no time and a real frame does.
 */
export class StoppableTimer extends BasePeripheral {
  static ADDRESS = 0x40054;
  #lostNanos = 0;
  /** @type {number | undefined} */
  #stoppedAt;
  /** @type {number | undefined} */
  #target;
  #interrupt = { raw: 0, enabled: 0, forced: 0 };
  #alarm = this.rp2040.clock.createAlarm(() => {
    this.#arm(undefined);
    this.#change({ raw: 1 });
  });

  get nanos() {
    return this.#stoppedAt ?? this.rp2040.clock.nanos - this.#lostNanos;
  }

  /** @param {() => void} work */
  whileStopped(work) {
    this.#stoppedAt = this.nanos;
    this.#alarm.cancel();
    work();
    this.#lostNanos = this.rp2040.clock.nanos - this.#stoppedAt;
    this.#stoppedAt = undefined;
    this.#arm(this.#target);
  }

  /** @param {number} offset */
  readUint32(offset) {
    const micros = Math.floor(this.nanos / 1000);
    /** @type {Record<number, number>} */
    const registers = {
      [TIMERAWL]: micros >>> 0,
      [TIMERAWH]: Math.floor(micros / 2 ** 32),
      [ARMED]: Number(this.#target !== undefined),
      [INTR]: this.#interrupt.raw,
      [INTE]: this.#interrupt.enabled,
      [INTF]: this.#interrupt.forced,
    };
    return registers[offset] ?? super.readUint32(offset);
  }

  /**
   * @param {number} offset
   * @param {number} value
   */
  writeUint32(offset, value) {
    if (offset === ALARM0) this.#arm(value);
    else if (offset === ARMED) this.#arm(this.rawWriteValue & 1 ? undefined : this.#target);
    else if (offset === INTR) this.#change({ raw: this.#interrupt.raw & ~this.rawWriteValue });
    else if (offset === INTE) this.#change({ enabled: value & 1 });
    else if (offset === INTF) this.#change({ forced: value & 1 });
    else super.writeUint32(offset, value);
  }

  /** @param {number | undefined} target */
  #arm(target) {
    this.#target = target;
    this.#alarm.cancel();
    if (target !== undefined && this.#stoppedAt === undefined) {
      const micros = (target - Math.floor(this.nanos / 1000)) >>> 0;
      this.#alarm.schedule(Math.max(0, micros * 1000 - (this.nanos % 1000)));
    }
  }

  /** @param {{raw?: number, enabled?: number, forced?: number}} bits */
  #change(bits) {
    const { raw, enabled, forced } = Object.assign(this.#interrupt, bits);
    this.rp2040.setInterrupt(0, Boolean((raw & enabled) | forced));
  }
}
