// The PicoPad's own software keeps settings in the last 4 KiB of flash, where release 1 also saved.

import assert from "node:assert/strict";
import { test } from "node:test";
import { onBoard, readFixture, withSaves } from "./support.js";

const SECTOR = 4096;
const OLD_SAVES = 16 * SECTOR;
const LOOK = "pad down\npad a\nshot game";

const sector = (fill, bytes = Buffer.alloc(0)) => Buffer.concat([bytes, Buffer.alloc(SECTOR - bytes.length, fill)]);
const erased = (sectors) => Buffer.alloc(sectors * SECTOR, 0xff);
const game = (patch) => onBoard("picopad", LOOK, { patch }).shots.get("game").data;

test("picopad: release 1's save is moved wherever it was, and the last sector never changes", () => {
  const save = sector(0xff, readFixture("release-1/picopad.flash"));
  const expected = game((image) => withSaves(image, save));
  // Settings whose sector looks, by its first and last bytes, like a page that was being erased.
  const settings = sector(0x00, Buffer.alloc(9, 0xff));
  for (const old of [Buffer.concat([erased(15), save]), Buffer.concat([save, erased(14), settings])]) {
    const { machine, shots } = onBoard("picopad", LOOK, { patch: (image) => withSaves(image, old) });
    assert.ok(shots.get("game").data.equals(expected));
    assert.ok(machine.flash.subarray(-OLD_SAVES).equals(old));
    assert.ok(game(() => machine.flash.fill(0xff, machine.flash.length - OLD_SAVES)).equals(expected), "it has been copied");
  }
});

test("picopad: a board that has only its settings keeps them, and keeps a game too", () => {
  const old = Buffer.concat([erased(15), sector(0x5a)]);
  const { machine, shots } = onBoard("picopad", "pad down\npad a\npad left\nwait 150\nshot game", { patch: (image) => withSaves(image, old) });
  assert.ok(machine.flash.subarray(-OLD_SAVES).equals(old));
  const rebooted = onBoard("picopad", "pad a\nshot game", { patch: () => machine.flash });
  assert.ok(rebooted.shots.get("game").data.equals(shots.get("game").data));
});
