// A resistive touch controller, on glass that is wired as the Pico-ResTouch-LCD-2.8's.

const READ_X = 0x90;
const READ_Y = 0xd0;
/** The readings at the left and the right, and at the top and the bottom. */
const ENDS = { x: [3880, 340], y: [262, 3850] };
/** While a finger lands or lifts, it presses too lightly for a true reading. */
export const CONTACT_NANOS = 3e6;
/** How far off a reading can be, in pixels: with such a light contact, and with a firm one. */
const [JUMP, JITTER] = [60, 0.4];

export class Xpt2046 {
  static FASTEST_HERTZ = 2e6;
  #glass;
  #clock;
  /** Where the finger is, or was last, in pixels. */
  #place = { x: 0, y: 0 };
  #isDown = false;
  #firmAt = 0;
  /** The state of a generator of noise, which is the same in every run. */
  #noise = 1;
  /** What it has yet to send. @type {number[]} */
  #answer = [];

  /**
   * @param {{width: number, height: number}} glass
   * @param {{nanos: number}} clock
   */
  constructor(glass, clock) {
    this.#glass = glass;
    this.#clock = clock;
  }

  /**
   * Puts a finger on the glass, moves it, or begins to lift it.
   * @param {{x: number, y: number}} [finger]
   */
  touch(finger) {
    if (this.#isDown !== Boolean(finger)) this.#firmAt = finger ? this.#clock.nanos + CONTACT_NANOS : Infinity;
    this.#isDown = Boolean(finger);
    this.#place = finger ?? this.#place;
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
    this.#noise = (this.#noise * 48271) % (2 ** 31 - 1);
    const error = (this.#noise / 2 ** 30 - 1) * (this.#clock.nanos < this.#firmAt ? JUMP : JITTER);
    const reading = first + ((last - first) * (this.#place[axis] + 0.5 + error)) / pixels;
    return Math.round(Math.max(0, Math.min(reading, 4095)));
  }
}
