import assert from "node:assert/strict";
import { test } from "node:test";
import { SCRIPTS, checkBoardBriefly, checkScript } from "./targets.js";

checkBoardBriefly("pico-ssd1306", ["BOLD", "HEAVY_4X9", "HEAVY_5X9", "NARROW", "TINY"]);

test("pico-ssd1306: eight balls keep their speed, and only what changed is sent", (t) => {
  const { frames } = checkScript(t, "pico-ssd1306", "storm", SCRIPTS.storm);
  const sizes = frames.map((frame) => frame.bytes).sort((a, b) => a - b);
  t.diagnostic(`${frames.length} frames; the median has ${sizes[sizes.length >> 1]} bytes`);
  assert.ok(sizes[sizes.length >> 1] < 1024 / 8);
});
