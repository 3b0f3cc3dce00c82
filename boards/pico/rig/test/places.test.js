// Where saves lie in flash: clear of other firmware's files, and copied from where earlier releases left them.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { withSaves } from "../firmware.js";
import { AT_THE_END, BEFORE_THE_END, KIB, OTHERS_FILES, onBoard, readFixture } from "./support.js";

const SECTOR = 4 * KIB;
/** Each opens 2048 from the launcher of a board that was last in Connect Four. */
const LOOK = { picopad: "pad down\npad a", "pico-lcd-1.3": "pad down\npad a", "pico-restouch-2.8": "click 160 130" };

const sector = (fill, bytes = Buffer.alloc(0)) => Buffer.concat([bytes, Buffer.alloc(SECTOR - bytes.length, fill)]);
const erased = (sectors) => Buffer.alloc(sectors * SECTOR, 0xff);
const noise = (outputLength) => createHash("shake128", { outputLength }).digest();

/** Boots with this flash, checks that all from 640 KiB up stays as it was, and gives the picture of 2048. */
function game(name, patch, moves = "") {
  let before;
  const script = `${LOOK[name]}\nwait 9\n${moves}\nwait 300\nshot game`;
  const { machine, shots } = onBoard(name, script, { patch: (image) => (before = patch(image)) });
  assert.ok(machine.flash.subarray(OTHERS_FILES).equals(before.subarray(OTHERS_FILES)), `${name} wrote among others' files`);
  return { picture: shots.get("game").data, flash: machine.flash };
}

/** The picture of the last game, after a reboot with only what lies below 640 KiB. */
function lastGame(name, flash) {
  const script = `${name === "pico-restouch-2.8" ? LOOK[name] : "pad a"}\nwait 150\nshot game`;
  return onBoard(name, script, { patch: () => flash.fill(0xff, OTHERS_FILES) }).shots.get("game").data;
}

for (const name of Object.keys(LOOK)) {
  test(`${name}: release 2's save is copied from either older place, and nothing is written there`, () => {
    const fresh = game(name, (image) => withSaves(image, erased(1), AT_THE_END)).picture;
    for (const at of [AT_THE_END, BEFORE_THE_END]) {
      const { picture, flash } = game(name, (image) => withSaves(image, readFixture("release-2/picopad.flash"), at));
      assert.ok(!picture.equals(fresh) && lastGame(name, flash).equals(picture));
    }
  });

  test(`${name}: another firmware's files stay whole, and a game is kept where its code was`, () => {
    const used = (image) => Buffer.concat([image, noise(2048 * KIB - image.length)]);
    const swipe = "move 280 100\nhold pointer\nwait 2\nmove 140 100\nwait 2\nrelease pointer";
    const { picture, flash } = game(name, used, name === "pico-restouch-2.8" ? swipe : "pad left\npad up");
    assert.ok(lastGame(name, flash).equals(picture));
  });
}

test("picopad: release 1's save is found in any sector, beside the board's own settings", () => {
  const save = sector(0xff, readFixture("release-1/picopad.flash"));
  const expected = game("picopad", (image) => withSaves(image, save, AT_THE_END)).picture;
  // Settings whose sector looks, by its first and last bytes, like a page that was being erased.
  const settings = sector(0x00, Buffer.alloc(9, 0xff));
  for (const old of [[erased(15), save], [save, erased(14), settings], [settings, save]]) {
    assert.ok(game("picopad", (image) => withSaves(image, Buffer.concat(old), AT_THE_END)).picture.equals(expected));
  }
});

test("picopad: of the saves of releases 1 and 2, the later is taken", () => {
  const { flash, picture } = game("picopad", (image) => withSaves(image, readFixture("release-1/picopad.flash"), AT_THE_END), "pad down");
  const later = flash.subarray(512 * KIB, 576 * KIB);
  const both = (image) => withSaves(image, Buffer.concat([later, readFixture("release-1/picopad.flash")]), BEFORE_THE_END);
  assert.ok(onBoard("picopad", "pad a\nwait 150\nshot game", { patch: both }).shots.get("game").data.equals(picture));
});
