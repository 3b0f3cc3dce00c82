import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { PNG } from "pngjs";
import { BOARDS } from "../boards.js";
import { flashImage, readFirmware } from "../firmware.js";
import { play } from "../player.js";

const ROOT = fileURLToPath(new URL("../../../..", import.meta.url));

export const readScript = (file) => readFileSync(new URL(`../scripts/${file}`, import.meta.url), "utf8");

/** A program with the rows of its first built-in level replaced, and all its code as shipped. */
export function withFirstLevel(program, rows) {
  const anchor = "Sunrise\n";
  const at = program.indexOf(`${anchor}Bricks:\n`);
  if (at < 0) throw new Error("the first level was not found");
  const copy = Buffer.from(program);
  copy.write(rows, at + anchor.length);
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

/** Leaves the script's shots in `folder`, and gives the states that it printed. */
export function onDesktop(name, script, folder, patch) {
  const program = join(folder, "tricade");
  writeFileSync(program, patch(readFileSync(join(ROOT, "target/debug/tricade"))), { mode: 0o755 });
  const flags = ["--device", "board", "--screen", `${BOARDS[name].width}x240`, "--script", "-"];
  const output = execFileSync(program, flags, { cwd: folder, input: script, encoding: "utf8" });
  rmSync(program);
  return output.split("\n").filter((line) => line.startsWith("{")).map((line) => JSON.parse(line));
}

export function onBoard(name, script, { patch = (image) => image, ...options } = {}) {
  const shots = new Map();
  const budgets = [{ budget: "screen", from: 0 }];
  const presses = [];
  const listener = {
    shot: (file, picture) => shots.set(file, picture),
    comment: (text, from) => text.startsWith("budget: ") && budgets.push({ budget: text.slice(8), from }),
    press: (at) => presses.push(at),
  };
  const machine = play(BOARDS[name], patch(flashImage(readFirmware(name, "uf2"))), script, listener, options);
  const budgetAt = (nanos) => budgets.findLast(({ from }) => from <= nanos).budget;
  return { machine, shots, presses, budgetAt };
}
