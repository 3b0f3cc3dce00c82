// Runs the shipped firmware on a script, and writes the script's shots.

import { readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { PNG } from "pngjs";
import { BOARDS } from "./boards.js";
import { flashImage, readFirmware, symbols } from "./firmware.js";
import { play } from "./player.js";

const USAGE = `usage: node boards/pico/rig/main.js BOARD SCRIPT [--seed N] [--hold BUTTON] [--frames] [--profile]
BOARD is one of ${Object.keys(BOARDS).join(", ")}. SCRIPT may be - for standard input.`;

function parse() {
  try {
    const { values, positionals } = parseArgs({
      allowPositionals: true,
      options: {
        seed: { type: "string" },
        hold: { type: "string" },
        frames: { type: "boolean" },
        profile: { type: "boolean" },
      },
    });
    const [name, script] = positionals;
    if (positionals.length === 2 && Object.hasOwn(BOARDS, name)) return { name, script, options: values };
  } catch (error) {
    complain(error);
  }
  console.error(USAGE);
  process.exit(2);
}

/** @param {unknown} error */
function complain(error) {
  console.error(`error: ${error instanceof Error ? error.message : error}`);
}

/** @type {import("./player.js").Listener["shot"]} */
function shot(file, { width, height, data }) {
  writeFileSync(file, PNG.sync.write(Object.assign(new PNG({ width, height }), { data }), { colorType: 2 }));
}

const { name, script, options } = parse();
try {
  const text = readFileSync(script === "-" ? 0 : script, "utf8");
  const machine = play(BOARDS[name], flashImage(readFirmware(name, "uf2")), text, { shot }, options);
  // The first frame includes starting the chip and the display.
  for (const { wokeAt, nanos, bytes } of options.frames ? machine.frames.slice(1) : []) {
    console.log(`at ${(wokeAt / 1e9).toFixed(3)} s: ${bytes} bytes in ${(nanos / 1e6).toFixed(2)} ms`);
  }
  if (machine.profile) console.log(machine.profile.report(symbols(readFirmware(name, "elf"))));
} catch (error) {
  complain(error);
  process.exitCode = 1;
}
