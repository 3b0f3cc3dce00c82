// How each board is wired. Kept apart from the firmware's tables, so that it can check them.

import { ST7735, ST7789 } from "./display.js";

/**
 * @typedef {object} SpiBoard
 * @property {import("./display.js").Controller} controller
 * @property {import("./display.js").Glass} glass
 * @property {number} spi
 * @property {number} fastestHertz On the bus.
 * @property {{sck: number, mosi: number, select: number, data: number, reset?: number, light: number, speaker?: number}} pins
 * @property {number[]} [lamps] Pins that light an LED while they are not driven high.
 * @property {{select: number, pen: number}} [touch] An XPT2046 on the same bus.
 * @property {Record<string, number[]>} buttons Scripts press each of a button's pins in turn.
 */

/**
 * With an SSD1306.
 * @typedef {object} I2cBoard
 * @property {{width: number, height: number}} glass
 * @property {number} i2c
 * @property {number} fastestHertz On the bus.
 * @property {{sda: number, scl: number, speaker?: number}} pins
 * @property {Record<string, number[]>} buttons
 */

/** @typedef {SpiBoard | I2cBoard} Board */

const USUAL = { controller: ST7789, fastestHertz: 62.5e6 };
const WAVESHARE = { ...USUAL, spi: 1, pins: { sck: 10, mosi: 11, select: 9, data: 8, reset: 12, light: 13 } };

/** @type {Record<string, Board>} */
export const BOARDS = {
  picopad: {
    ...USUAL,
    glass: { width: 320, height: 240, isTurned: true, inverts: true },
    spi: 0,
    pins: { sck: 18, mosi: 19, select: 21, data: 17, reset: 20, light: 16, speaker: 15 },
    buttons: { up: [4], down: [5], left: [3], right: [2], a: [7], b: [6], menu: [9, 8] },
  },
  "pico-lcd-1.3": {
    ...WAVESHARE,
    glass: { width: 240, height: 240, isTurned: true, inverts: true },
    buttons: { up: [2], down: [18], left: [16], right: [20], a: [15, 3], b: [17], menu: [19, 21] },
  },
  "pico-lcd-1.14": {
    ...WAVESHARE,
    glass: { width: 240, height: 135, isTurned: true, inverts: true, corner: [40, 53] },
    buttons: { up: [2], down: [18], left: [16], right: [20], a: [15], b: [17], menu: [3] },
  },
  "pico-display": {
    ...USUAL,
    glass: { width: 240, height: 135, isTurned: true, inverts: true, corner: [40, 53] },
    spi: 0,
    pins: { sck: 18, mosi: 19, select: 17, data: 16, light: 20 },
    lamps: [6, 7, 8],
    buttons: { left: [13], right: [15], a: [12], menu: [14] },
  },
  picosystem: {
    ...USUAL,
    glass: { width: 240, height: 240, isTurned: false, inverts: true },
    spi: 0,
    pins: { sck: 6, mosi: 7, select: 5, data: 9, reset: 4, light: 12, speaker: 11 },
    buttons: { up: [23], down: [20], left: [22], right: [21], a: [18], b: [19], menu: [17, 16] },
  },
  "pico-restouch-2.8": {
    ...WAVESHARE,
    glass: { width: 320, height: 240, isTurned: true, inverts: true },
    pins: { ...WAVESHARE.pins, reset: 15 },
    touch: { select: 16, pen: 17 },
    buttons: {},
  },
  "pico-ssd1306": {
    glass: { width: 128, height: 64 },
    i2c: 0,
    fastestHertz: 400e3,
    pins: { sda: 4, scl: 5, speaker: 15 },
    buttons: { up: [6], down: [7], left: [8], right: [9], a: [10], b: [11], menu: [12] },
  },
  sprig: {
    controller: ST7735,
    glass: { width: 160, height: 128, isTurned: true, inverts: false },
    spi: 0,
    fastestHertz: 30e6,
    pins: { sck: 18, mosi: 19, select: 20, data: 22, reset: 26, light: 17 },
    buttons: { up: [5], down: [7], left: [6], right: [8], a: [15], b: [14], menu: [12, 13] },
  },
};

/**
 * The values of a script's header that describe a board.
 * @param {Board} board
 */
export function headerOf(board) {
  const hasTouch = "touch" in board && board.touch;
  return {
    screen: `${board.glass.width}x${board.glass.height}`,
    device: hasTouch ? "touch" : board.buttons.up ? "board" : "three-buttons",
    colors: "i2c" in board ? "mono" : "full",
  };
}
