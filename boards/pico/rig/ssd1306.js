// A one-bit OLED controller, with 128x64 glass mounted as on the usual modules.

const WIDTH = 128;
const PAGES = 8;

const ADDRESSING = 0x20;
const COLUMNS = 0x21;
const PAGE_RANGE = 0x22;
const CHARGE_PUMP = 0x8d;
const MULTIPLEX = 0xa8;
const COM_PINS = 0xda;
/** These switch by their lowest bit. */
const MIRROR = 0xa0;
const ALL_LIT = 0xa4;
const INVERT = 0xa6;
const POWER = 0xae;
/** It switches by bit 3. */
const FLIP = 0xc0;

/** How many arguments each has. Those without a name change nothing that the model shows. */
const ARGUMENTS = new Map([
  [COLUMNS, 2],
  [PAGE_RANGE, 2],
  ...[ADDRESSING, CHARGE_PUMP, MULTIPLEX, COM_PINS, 0x81, 0xd3, 0xd5, 0xd9, 0xdb].map((command) => /** @type {const} */ ([command, 1])),
  ...[MIRROR, ALL_LIT, INVERT, POWER].flatMap((command) => [command, command + 1]).map((command) => /** @type {const} */ ([command, 0])),
  ...[FLIP, FLIP + 8, 0x2e, 0x40].map((command) => /** @type {const} */ ([command, 0])),
]);

/** It throws on whatever it does not model. */
export class Ssd1306 {
  /** Memory is noise until it is written. */
  #memory = Uint8Array.from({ length: WIDTH * PAGES }, (_, index) => index * 157);
  /** The last arguments of each command, and each switch's position. @type {Map<number, number[]>} */
  #settings = new Map();
  /** A command that is waiting for its arguments. @type {number[]} */
  #command = [];
  #cursor = { column: 0, page: 0 };

  /** @param {number} byte */
  command(byte) {
    this.#command.push(byte);
    const [command, ...given] = this.#command;
    const wanted = ARGUMENTS.get(command);
    if (wanted === undefined) throw new Error(`SSD1306: command 0x${command.toString(16)} is not modelled`);
    if (given.length < wanted) return;
    this.#command = [];
    if (wanted === 0) this.#settings.set(command & (command >= FLIP ? ~8 : ~1), [command]);
    else this.#settings.set(command, given);
    if (command === COLUMNS) this.#cursor.column = given[0];
    if (command === PAGE_RANGE) this.#cursor.page = given[0];
  }

  /** @param {number} byte */
  data(byte) {
    if (!this.#is(ADDRESSING, 0)) throw new Error("SSD1306: only horizontal addressing is modelled");
    const [left, right] = this.#settings.get(COLUMNS) ?? [0, WIDTH - 1];
    const [top, bottom] = this.#settings.get(PAGE_RANGE) ?? [0, PAGES - 1];
    const { column, page } = this.#cursor;
    if (column >= WIDTH || page >= PAGES) throw new Error("SSD1306: a byte outside its memory");
    this.#memory[page * WIDTH + column] = byte;
    this.#cursor = column < right ? { column: column + 1, page } : { column: left, page: page < bottom ? page + 1 : top };
  }

  get isOn() {
    return this.#is(POWER, POWER + 1);
  }

  /** What the player sees, as RGBA. */
  view() {
    const [width, height] = [WIDTH, PAGES * 8];
    const data = Buffer.alloc(width * height * 4, Buffer.from([0, 0, 0, 255]));
    const works = this.isOn && this.#is(CHARGE_PUMP, 0x14) && this.#is(MULTIPLEX, 63) && this.#is(COM_PINS, 0x12);
    for (let index = 0; works && index < width * height; index++) {
      const [x, y] = [index % width, Math.floor(index / width)];
      const column = this.#is(MIRROR, MIRROR + 1) ? x : width - 1 - x;
      const row = this.#is(FLIP, FLIP + 8) ? y : height - 1 - y;
      const isSet = Boolean((this.#memory[(row >> 3) * WIDTH + column] >> (row & 7)) & 1);
      if (this.#is(ALL_LIT, ALL_LIT + 1) || isSet !== this.#is(INVERT, INVERT + 1)) data.fill(255, index * 4, index * 4 + 3);
    }
    return { width, height, data };
  }

  /**
   * @param {number} command
   * @param {number} value
   */
  #is(command, value) {
    return this.#settings.get(command)?.[0] === value;
  }
}
