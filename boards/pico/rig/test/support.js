import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { PNG } from "pngjs";
import { BOARDS, headerOf } from "../boards.js";
import { flashImage, readFirmware } from "../firmware.js";
import { play } from "../player.js";

const ROOT = fileURLToPath(new URL("../../../..", import.meta.url));

export const readScript = (file) => readFileSync(new URL(`../scripts/${file}`, import.meta.url), "utf8");

export const colorsOf = (name) => headerOf(BOARDS[name]).colors;

export const readFixture = (file) => readFileSync(join(ROOT, "tests/fixtures", file));

export const KIB = 1024;
/** MicroPython's file system begins here, and CircuitPython's later. */
export const OTHERS_FILES = 640 * KIB;
/** Where earlier releases saved: on the PicoPad, release 2 used the second. */
export const [AT_THE_END, BEFORE_THE_END] = [(2048 - 64) * KIB, (2048 - 128) * KIB];

/** A program with the rows of its first built-in level replaced, and all its code as shipped. */
export function withFirstLevel(program, rows) {
  const anchor = "Sunrise\n";
  const find = (from) => program.indexOf(`${anchor}Bricks:\n`, from);
  assert.ok(find(0) >= 0, "the first level was not found");
  const copy = Buffer.from(program);
  // A debug build may hold the levels more than once.
  for (let at = find(0); at >= 0; at = find(at + 1)) copy.write(rows, at + anchor.length);
  return copy;
}

/** An empty folder that outlasts the test, so that a failure can be looked at. */
export function evidenceFolder(name) {
  const folder = join(ROOT, "target/tmp/rig", name);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  return folder;
}

export function writePng(file, { width, height, data }) {
  writeFileSync(file, PNG.sync.write(Object.assign(new PNG({ width, height }), { data })));
}

/** Compares the board's shots with the desktop's, which are in `folder`. */
export function assertSamePictures(shots, folder) {
  assert.ok(shots.size > 0);
  for (const [file, picture] of shots) {
    writePng(join(folder, `board-${file}`), picture);
    assert.ok(PNG.sync.read(readFileSync(join(folder, file))).data.equals(picture.data), `${file}: see ${folder}`);
  }
}

/** Leaves the script's shots in `folder`, and gives the states that it printed. */
export function onDesktop(name, script, folder, { patch = (program) => program, flags: more = [] } = {}) {
  const program = join(folder, "tricade");
  writeFileSync(program, patch(readFileSync(join(ROOT, "target/debug/tricade"))), { mode: 0o755 });
  const { screen, device, colors } = headerOf(BOARDS[name]);
  const flags = ["--device", device, "--screen", screen, "--colors", colors, "--script", "-", ...more];
  const output = execFileSync(program, flags, { cwd: folder, input: script, encoding: "utf8" });
  rmSync(program);
  return output.split("\n").filter((line) => line.startsWith("{")).map((line) => JSON.parse(line));
}

export function onBoard(name, script, { patch = (image) => image, onComment, ...options } = {}) {
  const shots = new Map();
  const budgets = [{ budget: "screen", from: 0 }];
  const presses = [];
  const listener = {
    shot: (file, picture) => shots.set(file, picture),
    comment: (text, machine) => {
      if (text.startsWith("budget: ")) budgets.push({ budget: text.slice(8), from: machine.timer.nanos });
      else onComment?.(machine);
    },
    press: (at) => presses.push(at),
  };
  const machine = play(BOARDS[name], patch(flashImage(readFirmware(name, "uf2"))), script, listener, options);
  const budgetAt = (nanos) => budgets.findLast(({ from }) => from <= nanos).budget;
  return { machine, shots, presses, budgetAt };
}
