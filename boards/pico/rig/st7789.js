// The display controller, and the glass in front of it.

const COLUMNS = 240;
const ROWS = 320;
const MILLISECOND = 1e6;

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

/** It throws on whatever a real one would ignore or garble. Times are in nanoseconds. */
export class St7789 {
  /** Memory is noise until it is written. */
  #memory = Uint16Array.from({ length: COLUMNS * ROWS }, (_, index) => index * 40503);
  #state = St7789.#afterReset(Infinity);
  #command = 0;
  /** @type {number[]} */
  #data = [];
  #cursor = { x: 0, y: 0 };

  /** @param {number} now */
  static #afterReset(now) {
    return {
      listensFrom: now + 5 * MILLISECOND,
      mayWakeFrom: now + 120 * MILLISECOND,
      awake: false,
      on: false,
      inverted: false,
      addressing: 0,
      bitsPerPixel: 18,
      window: { left: 0, right: COLUMNS - 1, top: 0, bottom: ROWS - 1 },
    };
  }

  /**
   * The reset line has gone high again.
   * @param {number} now
   */
  reset(now) {
    this.#state = St7789.#afterReset(now);
  }

  /**
   * @param {number} byte
   * @param {number} now
   */
  command(byte, now) {
    const state = this.#state;
    if (now < state.listensFrom) throw new Error("ST7789: a command before reset or sleep-out had finished");
    this.#command = byte;
    this.#data = [];
    switch (byte) {
      case SLPOUT:
        if (now < state.mayWakeFrom) throw new Error("ST7789: sleep-out within 120 ms of reset");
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
        if (state.bitsPerPixel !== 16) throw new Error("ST7789: pixels before the 16-bit format was set");
        this.#cursor = { x: state.window.left, y: state.window.top };
        break;
      default:
        if (![NORON, CASET, RASET, MADCTL, COLMOD].includes(byte)) {
          throw new Error(`ST7789: command 0x${byte.toString(16)} is not modelled`);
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
   * What the player sees, as RGBA. The glass is mounted a quarter turn round, and inverts.
   * @param {number} width
   * @param {boolean} lit
   */
  view(width, lit) {
    const { awake, on, inverted, addressing } = this.#state;
    const data = Buffer.alloc(width * COLUMNS * 4, Buffer.from([0, 0, 0, 255]));
    for (let index = 0; lit && awake && on && index < width * COLUMNS; index++) {
      const stored = this.#memory[(index % width) * COLUMNS + COLUMNS - 1 - Math.floor(index / width)];
      const pixel = inverted ? stored : ~stored;
      const channel = (/** @type {number} */ shift, /** @type {number} */ most) =>
        Math.round((((pixel >> shift) & most) * 255) / most);
      const rgb = [channel(11, 31), channel(5, 63), channel(0, 31)];
      data.set(addressing & BLUE_FIRST ? rgb.reverse() : rgb, index * 4);
    }
    return { width, height: COLUMNS, data };
  }

  /** @param {number} pixel */
  #store(pixel) {
    const { addressing, window } = this.#state;
    const { x, y } = this.#cursor;
    const across = addressing & EXCHANGE ? y : x;
    const down = addressing & EXCHANGE ? x : y;
    if (across >= COLUMNS || down >= ROWS || y > window.bottom) throw new Error("ST7789: a pixel outside the window");
    const column = addressing & MIRROR_COLUMNS ? COLUMNS - 1 - across : across;
    const row = addressing & MIRROR_ROWS ? ROWS - 1 - down : down;
    this.#memory[row * COLUMNS + column] = pixel;
    this.#cursor = x < window.right ? { x: x + 1, y } : { x: window.left, y: y + 1 };
  }
}
