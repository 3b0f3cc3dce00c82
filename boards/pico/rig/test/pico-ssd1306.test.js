import assert from "node:assert/strict";
import { test } from "node:test";
import { TICK_NANOS } from "../player.js";
import { onBoard } from "./support.js";
import { SCRIPTS, checkBoardBriefly, checkScript } from "./targets.js";

checkBoardBriefly("pico-ssd1306", ["BOLD", "HEAVY_4X9", "HEAVY_5X9", "NARROW", "TINY"]);

test("pico-ssd1306: eight balls keep their speed, and only what changed is sent", (t) => {
  const { frames } = checkScript(t, "pico-ssd1306", "storm", SCRIPTS.storm);
  const sizes = frames.map((frame) => frame.bytes).sort((a, b) => a - b);
  t.diagnostic(`${frames.length} frames; the median has ${sizes[sizes.length >> 1]} bytes`);
  assert.ok(sizes[sizes.length >> 1] < 1024 / 8);
});

/** The picture just after a move of 2048, whose frames meet `fault`. */
function afterAMove(fault, ticks = 20) {
  const script = `pad down\npad a\nwait 9\n# the fault\npad left\nwait ${ticks}\nshot a`;
  const { machine, shots } = onBoard("pico-ssd1306", script, { onComment: ({ wires }) => fault && wires.loosen(fault) });
  return { machine, picture: shots.get("a").data };
}

test("pico-ssd1306: whichever byte goes unanswered, the picture comes back whole", () => {
  const { picture } = afterAMove();
  // The first 12 are the addresses, commands and arguments before a frame's first pixels.
  for (const after of [...Array(14).keys(), 27, 28, 29, 60]) {
    assert.ok(afterAMove({ after, lost: 1 }).picture.equals(picture), `after ${after} bytes`);
  }
  assert.ok(afterAMove({ after: 20, lost: 1, jams: true }).picture.equals(picture), "with SDA held low");
});

test("pico-ssd1306: while the display is unplugged the game goes on, and tries it once a tick", () => {
  const { machine, picture } = afterAMove({ after: 3, lost: 30 }, 45);
  assert.ok(picture.equals(afterAMove(undefined, 45).picture));
  const gaps = machine.frames.slice(1).map((frame, index) => frame.wokeAt - machine.frames[index].wokeAt);
  assert.ok(Math.max(...gaps) > 25 * TICK_NANOS);
});
