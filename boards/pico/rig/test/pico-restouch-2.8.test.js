import assert from "node:assert/strict";
import { test } from "node:test";
import { onBoard } from "./support.js";
import { MEDIUM_FACES, checkBoardBriefly } from "./targets.js";

checkBoardBriefly("pico-restouch-2.8", MEDIUM_FACES, { tour: "touch", resume: "click 160 130\nwait 9" });

test("pico-restouch-2.8: a finger on the glass at power-on shows the test picture", () => {
  const { width, data } = onBoard("pico-restouch-2.8", "shot a", { hold: "pointer" }).shots.get("a");
  const bars = [1, 3, 5].map((eighths) => data.readUIntBE((50 * width + (width * eighths) / 8) * 4, 3));
  assert.deepEqual(bars, [0xff0000, 0x00ff00, 0x0000ff]);
});
