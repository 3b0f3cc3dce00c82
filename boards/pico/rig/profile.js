// Where the cycles of the slowest frame went.

const ROWS = 30;

/** @typedef {Map<number, {cycles: number, stall: number}>} Costs By the instruction's address. */

export class Profile {
  /** @type {Costs} */
  #current = new Map();
  #slowest = { nanos: 0, wokeAt: 0, costs: this.#current };

  /**
   * @param {number} address
   * @param {number} cycles
   * @param {number} stall Further cycles, spent waiting for flash.
   */
  add(address, cycles, stall) {
    const cost = this.#current.get(address) ?? { cycles: 0, stall: 0 };
    this.#current.set(address, { cycles: cost.cycles + cycles, stall: cost.stall + stall });
  }

  /** @param {import("./machine.js").Frame} frame */
  endFrame({ nanos, wokeAt }) {
    // The first frame was over before the counting began.
    if (this.#current.size > 0 && nanos > this.#slowest.nanos) this.#slowest = { nanos, wokeAt, costs: this.#current };
    this.#current = new Map();
  }

  /** @param {import("./firmware.js").Symbol[]} symbols */
  report(symbols) {
    const { nanos, wokeAt, costs } = this.#slowest;
    const rows = symbols.map(({ name, address, size }) => {
      const row = { name, cycles: 0, stall: 0 };
      for (let at = address; at < address + size; at += 2) {
        row.cycles += costs.get(at)?.cycles ?? 0;
        row.stall += costs.get(at)?.stall ?? 0;
      }
      return row;
    });
    const column = (/** @type {number | string} */ value) => String(value).padStart(8);
    return [
      `The slowest frame took ${(nanos / 1e6).toFixed(2)} ms, at ${(wokeAt / 1e9).toFixed(3)} s.`,
      `${column("cycles")}${column("waiting")}`,
      ...rows
        .sort((a, b) => b.cycles + b.stall - a.cycles - a.stall)
        .slice(0, ROWS)
        .map(({ name, cycles, stall }) => `${column(cycles)}${column(stall)}  ${readable(name)}`),
    ].join("\n");
  }
}

/**
 * Enough of Rust's name mangling undone to recognise a function.
 * @param {string} name
 */
function readable(name) {
  const words = name.replace(/17h[0-9a-f]{16}E.*|^_ZN/g, "").replace(/\$\w+?\$|\d+_?(?=[A-Za-z_$])|\.\./g, " ");
  return words.split(" ").filter(Boolean).slice(-7).join(" ");
}
