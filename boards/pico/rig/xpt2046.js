// A resistive touch controller, on glass that is wired as the Pico-ResTouch-LCD-2.8's.

const READ_X = 0x90;
const READ_Y = 0xd0;
/** The readings at the left and the right, and at the top and the bottom. */
const ENDS = { x: [3880, 340], y: [262, 3850] };

export class Xpt2046 {
  static FASTEST_HERTZ = 2e6;
  /** In pixels. @type {{x: number, y: number} | undefined} */
  finger;
  #glass;
  /** What it has yet to send. @type {number[]} */
  #answer = [];

  /** @param {{width: number, height: number}} glass */
  constructor(glass) {
    this.#glass = glass;
  }

  /**
   * Takes a byte, and gives the one that it sends meanwhile.
   * @param {number} byte
   */
  exchange(byte) {
    const sent = this.#answer.shift() ?? 0;
    if (byte === READ_X || byte === READ_Y) {
      const word = (byte === READ_X ? this.#reading("x", this.#glass.width) : this.#reading("y", this.#glass.height)) << 3;
      this.#answer = [word >> 8, word & 0xff];
    } else if (byte !== 0) {
      throw new Error(`XPT2046: command 0x${byte.toString(16)} is not modelled`);
    }
    return sent;
  }

  /**
   * @param {"x" | "y"} axis
   * @param {number} pixels
   */
  #reading(axis, pixels) {
    const [first, last] = ENDS[axis];
    return this.finger ? Math.round(first + ((last - first) * (this.finger[axis] + 0.5)) / pixels) : 0;
  }
}
