// Reads the shipped files, as strictly as the boot ROM does.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const FLASH_START = 0x10000000;
const BLOCK_BYTES = 512;
const PAGE_BYTES = 256;

/**
 * @param {string} board
 * @param {"uf2" | "elf"} kind
 */
export function readFirmware(board, kind) {
  const file = `target/firmware/${board}.${kind}`;
  try {
    return readFileSync(fileURLToPath(new URL(`../../../${file}`, import.meta.url)));
  } catch (cause) {
    throw new Error(`cannot read ${file}: run boards/pico/build first`, { cause });
  }
}

/**
 * What flash holds after the file has been copied to the boot drive.
 * @param {Buffer} uf2
 */
export function flashImage(uf2) {
  const count = uf2.length / BLOCK_BYTES;
  if (!Number.isInteger(count) || count === 0) throw new Error("the UF2 is not whole blocks");
  const image = Buffer.alloc(count * PAGE_BYTES);
  for (let index = 0; index < count; index++) {
    const block = uf2.subarray(index * BLOCK_BYTES);
    /** @type {[string, number, number][]} */
    const fields = [
      ["first magic number", 0, 0x0a324655],
      ["second magic number", 4, 0x9e5d5157],
      ["flags", 8, 0x2000],
      ["address", 12, FLASH_START + index * PAGE_BYTES],
      ["payload size", 16, PAGE_BYTES],
      ["number", 20, index],
      ["count", 24, count],
      ["family", 28, 0xe48bff56],
      ["last magic number", 508, 0x0ab16f30],
    ];
    const wrong = fields.find(([, offset, value]) => block.readUInt32LE(offset) !== value);
    if (wrong) throw new Error(`UF2 block ${index} has the wrong ${wrong[0]}`);
    block.copy(image, index * PAGE_BYTES, 32, 32 + PAGE_BYTES);
  }
  if (crc32Mpeg2(image.subarray(0, 252)) !== image.readUInt32LE(252)) {
    throw new Error("boot2 has the wrong checksum");
  }
  return image;
}

/** @param {Buffer} bytes */
function crc32Mpeg2(bytes) {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte << 24;
    for (let bit = 0; bit < 8; bit++) crc = (crc << 1) ^ (crc < 0 ? 0x04c11db7 : 0);
  }
  return crc >>> 0;
}

/** @typedef {{name: string, address: number, size: number}} Symbol */

/**
 * @param {Buffer} elf A 32-bit little-endian ELF file.
 * @returns {Symbol[]}
 */
export function symbols(elf) {
  const SYMBOL_TABLE = 2;
  const FUNCTION = 2;
  const sections = Array.from({ length: elf.readUInt16LE(0x30) }, (_, index) => {
    const field = (/** @type {number} */ offset) => elf.readUInt32LE(elf.readUInt32LE(0x20) + 40 * index + offset);
    return { type: field(4), start: field(16), size: field(20), link: field(24) };
  });
  const table = sections.find(({ type }) => type === SYMBOL_TABLE);
  if (!table) throw new Error("the ELF has no symbols");
  return Array.from({ length: table.size / 16 }, (_, index) => {
    const entry = elf.subarray(table.start + 16 * index);
    const name = sections[table.link].start + entry.readUInt32LE(0);
    // The lowest bit of a function's address only marks it as Thumb code.
    const thumb = (entry[12] & 0xf) === FUNCTION ? 1 : 0;
    return {
      name: elf.toString("latin1", name, elf.indexOf(0, name)),
      address: entry.readUInt32LE(4) - thumb,
      size: entry.readUInt32LE(8),
    };
  });
}

const FLASH_BYTES = 2048 * 1024;
const SAVES_AT = 512 * 1024;

/**
 * All of a board's flash: the `image`, with `saves` at the address `at`, and the rest erased.
 * @param {Buffer} image
 * @param {Buffer} saves
 * @param {number} at
 */
export function withSaves(image, saves, at) {
  const flash = Buffer.alloc(FLASH_BYTES, 0xff);
  image.copy(flash);
  saves.copy(flash, at);
  return flash;
}

/**
 * The same, for a board that has stored this `save`. The library itself lays it out.
 * @param {Buffer} image
 * @param {Buffer} save
 */
export function withStored(image, save) {
  const store = fileURLToPath(new URL("../../../target/debug/store", import.meta.url));
  return withSaves(image, execFileSync(store, { input: save }), SAVES_AT);
}
