// Where the cycles went.

import { FLASH_START } from "./firmware.js";

const ROWS = 30;

/**
 * @param {Float64Array} cyclesAt
 * @param {import("./firmware.js").Symbol[]} symbols
 */
export function profile(cyclesAt, symbols) {
  const sum = (/** @type {Float64Array} */ cycles) => cycles.reduce((a, b) => a + b, 0);
  const total = sum(cyclesAt);
  return symbols
    .map(({ name, address, size }) => {
      const first = (address - FLASH_START) / 2;
      return { name, cycles: first < 0 ? 0 : sum(cyclesAt.subarray(first, first + size / 2)) };
    })
    .sort((a, b) => b.cycles - a.cycles)
    .slice(0, ROWS)
    .map(({ name, cycles }) => `${((100 * cycles) / total).toFixed(1).padStart(5)}%  ${readable(name)}`)
    .join("\n");
}

/**
 * Enough of Rust's name mangling undone to recognise a function.
 * @param {string} name
 */
function readable(name) {
  const words = name.replace(/17h[0-9a-f]{16}E.*|^_ZN/g, "").replace(/\$\w+?\$|\d+_?(?=[A-Za-z_$])|\.\./g, " ");
  return words.split(" ").filter(Boolean).slice(-7).join(" ");
}
