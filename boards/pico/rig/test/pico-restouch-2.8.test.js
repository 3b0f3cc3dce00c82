import assert from "node:assert/strict";
import { test } from "node:test";
import { assertSamePictures, evidenceFolder, onBoard, onDesktop, readScript } from "./support.js";
import { MEDIUM_FACES, checkBoardBriefly } from "./targets.js";

checkBoardBriefly("pico-restouch-2.8", MEDIUM_FACES, { tour: "touch", resume: "click 160 130\nwait 9" });

test("pico-restouch-2.8: a finger on the glass at power-on shows the test picture", () => {
  const { width, data } = onBoard("pico-restouch-2.8", "shot a", { hold: "pointer" }).shots.get("a");
  const bars = [1, 3, 5].map((eighths) => data.readUIntBE((50 * width + (width * eighths) / 8) * 4, 3));
  assert.deepEqual(bars, [0xff0000, 0x00ff00, 0x0000ff]);
});

test("pico-restouch-2.8: the samples that jump as a finger lands and lifts make no swipe and move no paddle", () => {
  const name = "pico-restouch-2.8";
  // Each is held for a different time, so that the lifts meet the firmware's readings at different moments.
  const taps = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((ticks) => `move 120 150\nhold pointer\nwait ${ticks}\nrelease pointer\nwait 3`);
  const toTheCourt = readScript("touch.script").match(/move 114 165[^]*?click 192 202\nwait 9/)[0];
  for (const opening of ["click 160 130\nwait 9", toTheCourt]) {
    const [folder, script] = [evidenceFolder(`${name}-noise`), [opening, ...taps, "shot a.png"].join("\n")];
    onDesktop(name, script, folder);
    assertSamePictures(onBoard(name, script).shots, folder);
  }
});
