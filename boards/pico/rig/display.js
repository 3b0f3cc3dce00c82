// The display controller, and the glass in front of it.

const MILLISECOND = 1e6;

const SWRESET = 0x01;
const SLPOUT = 0x11;
const NORON = 0x13;
const INVOFF = 0x20;
const INVON = 0x21;
const DISPON = 0x29;
const CASET = 0x2a;
const RASET = 0x2b;
const RAMWR = 0x2c;
const MADCTL = 0x36;
const COLMOD = 0x3a;

// MADCTL's bits.
const MIRROR_ROWS = 0x80;
const MIRROR_COLUMNS = 0x40;
const EXCHANGE = 0x20;
const BLUE_FIRST = 0x08;

/**
 * @typedef {object} Controller
 * @property {string} name
 * @property {number} columns Of its memory, which is upright.
 * @property {number} rows
 * @property {number[]} ignored The commands that it knows and that change nothing in the model.
 */

/** @type {Controller} */
export const ST7789 = { name: "ST7789", columns: 240, rows: 320, ignored: [NORON] };

/**
 * As it is strapped for 128x160 glass. It also takes frame rates, voltages and gamma curves.
 * @type {Controller}
 */
export const ST7735 = {
  name: "ST7735",
  columns: 128,
  rows: 160,
  ignored: [NORON, 0xb1, 0xb2, 0xb3, 0xb4, 0xc0, 0xc1, 0xc2, 0xc3, 0xc4, 0xc5, 0xe0, 0xe1],
};

/**
 * @typedef {object} Glass As the player holds it.
 * @property {number} width
 * @property {number} height
 * @property {boolean} isTurned Whether it is mounted a quarter turn round from the controller's memory.
 * @property {boolean} inverts
 * @property {[number, number]} [corner] Its top left in that memory, turned as it is.
 */

/** It throws on whatever a real one would ignore or garble. Times are in nanoseconds. */
export class Display {
  #controller;
  #glass;
  #memory;
  #state;
  #command = 0;
  /** @type {number[]} */
  #data = [];
  #cursor = { x: 0, y: 0 };

  /**
   * @param {Controller} controller
   * @param {Glass} glass
   */
  constructor(controller, glass) {
    this.#controller = controller;
    this.#glass = glass;
    // Memory is noise until it is written.
    this.#memory = Uint16Array.from({ length: controller.columns * controller.rows }, (_, index) => index * 40503);
    this.#state = this.#afterReset(Infinity);
  }

  /** @param {string} fault */
  #refuse(fault) {
    throw new Error(`${this.#controller.name}: ${fault}`);
  }

  /** @param {number} now */
  #afterReset(now) {
    const { columns, rows } = this.#controller;
    return {
      listensFrom: now + 5 * MILLISECOND,
      mayWakeFrom: now + 120 * MILLISECOND,
      awake: false,
      on: false,
      inverted: false,
      addressing: 0,
      bitsPerPixel: 18,
      window: { left: 0, right: columns - 1, top: 0, bottom: rows - 1 },
    };
  }

  /**
   * The reset line has gone high again, or the command has come.
   * @param {number} now
   */
  reset(now) {
    this.#state = this.#afterReset(now);
  }

  /**
   * @param {number} byte
   * @param {number} now
   */
  command(byte, now) {
    const state = this.#state;
    if (byte === SWRESET) return this.reset(now);
    if (now < state.listensFrom) this.#refuse("a command before reset or sleep-out had finished");
    this.#command = byte;
    this.#data = [];
    switch (byte) {
      case SLPOUT:
        if (now < state.mayWakeFrom) this.#refuse("sleep-out within 120 ms of reset");
        Object.assign(state, { awake: true, listensFrom: now + 5 * MILLISECOND });
        break;
      case INVOFF:
      case INVON:
        state.inverted = byte === INVON;
        break;
      case DISPON:
        state.on = true;
        break;
      case RAMWR:
        if (state.bitsPerPixel !== 16) this.#refuse("pixels before the 16-bit format was set");
        this.#cursor = { x: state.window.left, y: state.window.top };
        break;
      default:
        if (![CASET, RASET, MADCTL, COLMOD, ...this.#controller.ignored].includes(byte)) {
          this.#refuse(`command 0x${byte.toString(16)} is not modelled`);
        }
    }
  }

  /** @param {number} byte */
  data(byte) {
    const [state, data] = [this.#state, this.#data];
    const word = (/** @type {number} */ at) => (data[at] << 8) | data[at + 1];
    const length = data.push(byte);
    if (this.#command === RAMWR && length === 2) {
      this.#store(word(0));
      data.pop();
      data.pop();
    } else if (this.#command === CASET && length === 4) {
      Object.assign(state.window, { left: word(0), right: word(2) });
    } else if (this.#command === RASET && length === 4) {
      Object.assign(state.window, { top: word(0), bottom: word(2) });
    } else if (this.#command === MADCTL) {
      state.addressing = byte;
    } else if (this.#command === COLMOD) {
      state.bitsPerPixel = (byte & 7) === 5 ? 16 : 18;
    }
  }

  /**
   * What the player sees, as RGBA.
   * @param {boolean} lit
   */
  view(lit) {
    const { awake, on, inverted, addressing } = this.#state;
    const { width, height, isTurned, inverts, corner: [left, top] = [0, 0] } = this.#glass;
    const { columns } = this.#controller;
    const data = Buffer.alloc(width * height * 4, Buffer.from([0, 0, 0, 255]));
    for (let index = 0; lit && awake && on && index < width * height; index++) {
      const [x, y] = [left + (index % width), top + Math.floor(index / width)];
      const stored = this.#memory[isTurned ? x * columns + columns - 1 - y : y * columns + x];
      const pixel = inverted === inverts ? stored : ~stored;
      const channel = (/** @type {number} */ shift, /** @type {number} */ most) =>
        Math.round((((pixel >> shift) & most) * 255) / most);
      const rgb = [channel(11, 31), channel(5, 63), channel(0, 31)];
      data.set(addressing & BLUE_FIRST ? rgb.reverse() : rgb, index * 4);
    }
    return { width, height, data };
  }

  /** @param {number} pixel */
  #store(pixel) {
    const { addressing, window } = this.#state;
    const { columns, rows } = this.#controller;
    const { x, y } = this.#cursor;
    const across = addressing & EXCHANGE ? y : x;
    const down = addressing & EXCHANGE ? x : y;
    if (across >= columns || down >= rows || y > window.bottom) this.#refuse("a pixel outside the window");
    const column = addressing & MIRROR_COLUMNS ? columns - 1 - across : across;
    const row = addressing & MIRROR_ROWS ? rows - 1 - down : down;
    this.#memory[row * columns + column] = pixel;
    this.#cursor = x < window.right ? { x: x + 1, y } : { x: window.left, y: y + 1 };
  }
}
