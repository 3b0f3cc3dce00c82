// How each board is wired. Kept apart from the firmware's tables, so that it can check them.

/**
 * @typedef {object} Board
 * @property {number} width The glass, as the player holds it. The height is always 240.
 * @property {number} spi
 * @property {{sck: number, mosi: number, select: number, data: number, reset: number, light: number, speaker?: number}} pins
 * @property {Record<string, number[]>} buttons Scripts press each of a button's pins in turn.
 */

/** @type {Record<string, Board>} */
export const BOARDS = {
  picopad: {
    width: 320,
    spi: 0,
    pins: { sck: 18, mosi: 19, select: 21, data: 17, reset: 20, light: 16, speaker: 15 },
    buttons: { up: [4], down: [5], left: [3], right: [2], a: [7], b: [6], menu: [9, 8] },
  },
  "pico-lcd-1.3": {
    width: 240,
    spi: 1,
    pins: { sck: 10, mosi: 11, select: 9, data: 8, reset: 12, light: 13 },
    buttons: { up: [2], down: [18], left: [16], right: [20], a: [15, 3], b: [17], menu: [19, 21] },
  },
};
