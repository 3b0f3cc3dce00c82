// The checks for one board. Each board has a test file of its own, so that they run side by side.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { BOARDS } from "../boards.js";
import { flashImage, readFirmware, symbols } from "../firmware.js";
import { TICK_NANOS } from "../player.js";
import { evidenceFolder, onBoard, onDesktop, readScript, withFirstLevel, writePng } from "./support.js";

const KIB = 1024;
const RAM_START = 0x20000000;
const ALLOCATOR = /__rust_alloc|__rdl_|__rg_|malloc|5alloc/;
const SOFT_FLOAT = /__aeabi_(c?[fd][a-z2]|u?[il]2[fd])|__[a-z]+[sd]f[23]$|__(fix|float)|compiler_builtins.*float/;

/** What each script must reach, going by the desktop's states at its shots. */
const SCRIPTS = {
  connect4: (states) => states.some((state) => state.winner),
  2048: (states) => states.some((state) => state.over && state.grid.length === 4),
  bricks: (states) => states.some((state) => state.status === "lost") && states.at(-1).ranking[0][0].length > 1,
  storm: ([, storm]) => storm.balls.length === 8,
};

const milliseconds = (nanos) => `${(nanos / 1e6).toFixed(1)} ms`;
const longest = (frames) => Math.max(0, ...frames.map((frame) => frame.nanos));

/** To the end of the frame for the next tick or, if that sends nothing, of the frame for the press. */
function response(frames, pressedAt) {
  const nextTick = Math.ceil(pressedAt / TICK_NANOS) * TICK_NANOS;
  const frame = frames.findLast(({ wokeAt }) => wokeAt < nextTick + 0.1e6);
  return Math.max(0, frame.wokeAt + frame.nanos - pressedAt);
}

export function checkBoard(name) {
  const elf = symbols(readFirmware(name, "elf"));
  const staticBytes = elf.find((symbol) => symbol.name === "__sheap").address - RAM_START;
  const wireNanos = (BOARDS[name].width * 240 * 2 * 8 * 1e9) / 62.5e6;

  test(`${name}: fits its flash, with no allocator and no floating point`, (t) => {
    const { length } = flashImage(readFirmware(name, "uf2"));
    t.diagnostic(`flash ${(length / KIB).toFixed(1)} KiB`);
    assert.ok(length <= 192 * KIB);
    assert.ok(elf.some((symbol) => symbol.name.includes("tricade")), "the symbols were not read");
    assert.deepEqual(elf.filter((symbol) => ALLOCATOR.test(symbol.name) || SOFT_FLOAT.test(symbol.name)), []);
  });

  for (const [title, reaches] of Object.entries(SCRIPTS)) {
    test(`${name}: ${title} gives the desktop's pictures, within the targets`, (t) => {
      const script = readScript(`${title}.script`);
      const patch = (program) => (title === "storm" ? withFirstLevel(program, readScript("storm.level")) : program);
      const folder = evidenceFolder(`${name}-${title}`);
      assert.ok(reaches(onDesktop(name, script.replace(/^shot .*$/gm, "$&\nstate"), folder, patch)));

      const { machine, shots, presses, budgetAt } = onBoard(name, script, { patch });
      const [, ...frames] = machine.frames;
      const inPlay = longest(frames.filter((frame) => budgetAt(frame.wokeAt + frame.nanos) === "play"));
      const responses = presses.filter((at) => budgetAt(at) === "play").map((at) => response(machine.frames, at));
      const ram = staticBytes + machine.stackBytes;
      t.diagnostic(
        `RAM ${(ram / KIB).toFixed(1)} KiB; frame in play ${milliseconds(inPlay)}; ` +
          `any frame ${milliseconds(longest(frames))}; response ${milliseconds(Math.max(...responses))}`,
      );

      assert.equal(shots.size, script.match(/^shot /gm).length);
      for (const [file, picture] of shots) {
        writePng(join(folder, `board-${file}`), picture);
        assert.ok(PNG.sync.read(readFileSync(join(folder, file))).data.equals(picture.data), `${file}: see ${folder}`);
      }
      assert.ok(ram <= 32 * KIB, "RAM");
      assert.ok(inPlay > 0 && inPlay <= TICK_NANOS, "a frame in play");
      assert.ok(longest(frames) <= 1.5 * wireNanos, "a whole-screen change");
      assert.ok(Math.max(...responses) <= 2 * TICK_NANOS, "the response to a button");
    });
  }

  test(`${name}: on a still screen it sends nothing and never wakes`, () => {
    const serve = "pad up\npad a\npad a\npad a\npad a\npad menu\npad a\npad left";
    for (const script of ["", "pad a\npad right", "pad down\npad a\npad left\npad up", serve]) {
      const { machine } = onBoard(name, `${script}\nwait 60`);
      const before = [machine.frames.length, machine.wakes];
      machine.runUntil(machine.timer.nanos + 60e9);
      assert.deepEqual([machine.frames.length, machine.wakes], before, script);
    }
  });

  test(`${name}: it plays on when the microsecond counter wraps`, () => {
    const script = "pad down\npad a\nwait 257650\npad left\npad up\npad right\npad down\nwait 3\nshot a.png";
    const folder = evidenceFolder(`${name}-wrap`);
    onDesktop(name, script, folder, (program) => program);
    const { machine, shots, presses } = onBoard(name, script);
    assert.ok(presses[2] < 2 ** 32 * 1000 && machine.timer.nanos > 2 ** 32 * 1000, "the moves must span the wrap");
    assert.ok(PNG.sync.read(readFileSync(join(folder, "a.png"))).data.equals(shots.get("a.png").data));
  });

  test(`${name}: B at power-on shows the test picture, the right way up`, () => {
    const { shots } = onBoard(name, "shot idle\nhold pad up\nshot pressed", { hold: "b" });
    const { width, data } = shots.get("idle");
    writePng(join(evidenceFolder(`${name}-test-picture`), "pressed.png"), shots.get("pressed"));
    const at = (x, y) => data.readUIntBE((y * width + x) * 4, 3);
    const edges = [at(0, 120), at(width - 1, 120), at(60, 0), at(60, 239)];
    assert.deepEqual([...edges, at(1, 120), at(width / 2, 12)], [...Array(4).fill(0xffffff), 0, 0xffffff]);
    assert.deepEqual([-84, -28, 28].map((x) => at(width / 2 + x, 75)), [0xff0000, 0x00ff00, 0x0000ff]);
    assert.ok(!shots.get("pressed").data.equals(data));
  });
}
