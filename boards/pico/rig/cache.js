// The cache between the processor and its flash, which the emulator lacks.

const SETS = 1024;
const LINE_BITS = 3;
/** Derived from the second-stage loader's settings, and not measured on a chip. */
const MISS_CYCLES = 56;

/** 16 KiB: two ways of 8-byte lines, of which the one used less lately is replaced. */
export class FlashCache {
  /** Each set's two lines, the one used more lately first. */
  #lines = new Int32Array(2 * SETS).fill(-1);
  #owed = 0;

  /**
   * Makes `core` read through it.
   * @param {import("rp2040js").RP2040["core"]} core
   */
  constructor(core) {
    for (const method of /** @type {const} */ (["readUint8", "readUint16", "readUint32"])) {
      const read = core[method].bind(core);
      core[method] = (address) => {
        // The other aliases of flash go past the cache, and only saves are read through them.
        if (address >>> 24 === 0x10) this.touch(address);
        return read(address);
      };
    }
  }

  /** @param {number} address */
  touch(address) {
    const lines = this.#lines;
    const line = address >>> LINE_BITS;
    const set = 2 * (line % SETS);
    if (lines[set] === line) return;
    if (lines[set + 1] !== line) this.#owed += MISS_CYCLES;
    lines[set + 1] = lines[set];
    lines[set] = line;
  }

  flush() {
    this.#lines.fill(-1);
  }

  /** The cycles that misses have cost since it was last asked. */
  takeStall() {
    const owed = this.#owed;
    this.#owed = 0;
    return owed;
  }
}
