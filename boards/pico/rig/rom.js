// Stands in for the boot ROM's flash routines and its copy of words, with a real flash chip's rules and times.

const LOOK_UP = 0x100;
const FIRST_ROUTINE = 0x200;
const ROUTINES = ["IF", "EX", "RE", "RP", "FC", "CX", "C4"];
const SECTOR_BYTES = 4096;
const PAGE_BYTES = 256;
const ERASE_NANOS = 45e6;
const PROGRAM_NANOS = 0.4e6;

export const ROM_BYTES = 0x4000;

export class Rom {
  /** Whether flash is taking commands, when no code can run from it. */
  flashIsBusy = false;
  /** How often each sector has been erased, by its address. @type {Map<number, number>} */
  erasures = new Map();
  #chip;

  /** @param {import("rp2040js").RP2040} chip */
  constructor(chip) {
    this.#chip = chip;
    // Halfwords at 0x14, 0x16 and 0x18: the two tables, which only the look-up reads, and the look-up.
    chip.bootrom[0x18 / 4] = LOOK_UP | 1;
  }

  /**
   * Carries out the routine that the processor has jumped to, and returns from it.
   * @returns {number} The nanoseconds that it took.
   */
  call() {
    const { core } = this.#chip;
    const [first, second, third] = core.registers;
    const name = ROUTINES[(core.PC - FIRST_ROUTINE) / 4];
    let nanos = 0;
    if (core.PC === LOOK_UP) {
      const index = ROUTINES.indexOf(String.fromCharCode(second & 0xff, second >> 8));
      if (index < 0) throw new Error(`ROM routine 0x${second.toString(16)} is not modelled`);
      core.registers[0] = (FIRST_ROUTINE + 4 * index) | 1;
    } else if (name === "EX" || name === "FC") {
      this.flashIsBusy = name === "EX";
    } else if (name === "RE") {
      nanos = this.#erase(first, second);
    } else if (name === "RP") {
      nanos = this.#program(first, second, third);
    } else if (name === "C4") {
      for (let at = 0; at < third; at += 4) this.#chip.writeUint32(first + at, this.#chip.readUint32(second + at));
    } else if (!name) {
      throw new Error(`a jump to 0x${core.PC.toString(16)}`);
    }
    core.PC = core.LR & ~1;
    return nanos;
  }

  /**
   * @param {number} offset
   * @param {number} length
   */
  #erase(offset, length) {
    if (!this.flashIsBusy || offset % SECTOR_BYTES || length % SECTOR_BYTES) throw new Error("a bad flash erase");
    this.#chip.flash.fill(0xff, offset, offset + length);
    for (let sector = offset; sector < offset + length; sector += SECTOR_BYTES) {
      this.erasures.set(sector, (this.erasures.get(sector) ?? 0) + 1);
    }
    return (length / SECTOR_BYTES) * ERASE_NANOS;
  }

  /**
   * @param {number} offset
   * @param {number} source
   * @param {number} length
   */
  #program(offset, source, length) {
    if (!this.flashIsBusy || offset % PAGE_BYTES || length % PAGE_BYTES) throw new Error("a bad flash write");
    for (let at = 0; at < length; at++) this.#chip.flash[offset + at] &= this.#chip.readUint8(source + at);
    return (length / PAGE_BYTES) * PROGRAM_NANOS;
  }
}
