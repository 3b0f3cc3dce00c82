// The rig must notice the faults that it is there to find.

import assert from "node:assert/strict";
import { test } from "node:test";
import { BOARDS } from "../boards.js";
import { FlashCache } from "../cache.js";
import { Display } from "../display.js";
import { flashImage, readFirmware } from "../firmware.js";
import { Ssd1306 } from "../ssd1306.js";
import { onBoard } from "./support.js";

const { controller, glass } = BOARDS.picopad;

test("a damaged UF2 is refused", () => {
  for (const [offset, message] of [
    [512 + 12, /block 1 has the wrong address/],
    [28, /block 0 has the wrong family/],
    [32 + 100, /boot2 has the wrong checksum/],
  ]) {
    const uf2 = readFirmware("picopad", "uf2");
    uf2[offset] ^= 1;
    assert.throws(() => flashImage(uf2), message);
  }
});

/** The top left pixel as seen, after red is written there with some set-up commands changed. */
function corner(changes, lit = true) {
  const commands = { 0x11: [], 0x36: [0x60], 0x21: [], 0x3a: [0x55], 0x29: [], ...changes };
  const display = new Display(controller, glass);
  display.reset(0);
  const steps = [...Object.entries(commands).filter(([, data]) => data), [0x2c, [0xf8, 0x00]]];
  steps.forEach(([command, data], index) => {
    display.command(Number(command), 200e6 + index * 10e6);
    data.forEach((byte) => display.data(byte));
  });
  return display.view(lit).data.readUIntBE(0, 3);
}

test("each wrong setting of the display shows", () => {
  assert.equal(corner({}), 0xff0000);
  assert.equal(corner({ 0x21: null }), 0x00ffff);
  assert.equal(corner({ 0x36: [0x68] }), 0x0000ff);
  assert.notEqual(corner({ 0x36: [0xa0] }), 0xff0000);
  assert.deepEqual([corner({ 0x11: null }), corner({ 0x29: null }), corner({}, false)], [0, 0, 0]);
  assert.throws(() => corner({ 0x3a: null }), /16-bit format/);
  assert.throws(() => new Display(controller, glass).command(0x11, 1e9), /before reset/);
});

test("each wrong setting of the OLED shows", () => {
  const right = [0x20, 0, 0x8d, 0x14, 0xa8, 63, 0xda, 0x12, 0xa1, 0xc8, 0xaf];
  const picture = (...more) => {
    const oled = new Ssd1306();
    [...right, ...more].forEach((byte) => oled.command(byte));
    for (let index = 0; index < 1024; index++) oled.data(index === 1 ? 0b100 : 0);
    const { data } = oled.view();
    return [data.findIndex((byte, at) => at % 4 === 0 && byte === 255) / 4, data.filter((byte) => byte === 0).length / 3];
  };
  const dark = 128 * 64 - 1;
  assert.deepEqual(picture(), [2 * 128 + 1, dark]);
  assert.notDeepEqual(picture(0xa0), picture());
  assert.notDeepEqual(picture(0xc0), picture());
  assert.deepEqual([picture(0xa7)[1], picture(0xae)[1], picture(0x8d, 0x10)[1]], [1, dark + 1, dark + 1]);
  assert.throws(() => picture(0x20, 2), /only horizontal addressing/);
});

test("a line that a board cannot do is reported with its number", () => {
  assert.throws(() => onBoard("picopad", "# comment\nkey up"), /line 2: a board cannot do "key up"/);
  assert.throws(() => onBoard("picopad", "pad x"), /line 1: "x" is not a button/);
  assert.throws(() => onBoard("picopad", "screen 320x240\ncolors full\ndevice touch"), /line 3: this board needs `device board`/);
  assert.throws(() => onBoard("sprig", "screen 320x240"), /line 1: this board needs `screen 160x128`/);
});

test("the cache keeps two lines of a set, and a third or a flush makes them miss again", () => {
  const cache = new FlashCache({ readUint8() {}, readUint16() {}, readUint32() {} });
  const stall = (offset) => (cache.touch(0x10000000 + offset), cache.takeStall());
  assert.deepEqual([0, 6, 8192, 0, 16384, 0, 8192, 8].map(stall), [56, 0, 56, 0, 56, 0, 56, 56]);
  cache.flush();
  assert.equal(stall(8), 56);
});
