import assert from "node:assert/strict";
import { test } from "node:test";
import { BOARDS } from "../boards.js";
import { onBoard } from "./support.js";
import { MEDIUM_FACES, SCRIPTS, checkBoardBriefly, checkScript } from "./targets.js";

const SMALL_FACES = ["BOLD", "BOLD_2X_DIGITS", "HEAVY_4X9", "HEAVY_5X9", "NARROW", "TINY"];

checkBoardBriefly("picosystem", MEDIUM_FACES);
checkBoardBriefly("pico-lcd-1.14", SMALL_FACES);
checkBoardBriefly("sprig", SMALL_FACES);
checkBoardBriefly("pico-display", SMALL_FACES, { tour: "three-buttons", resume: "shot 0.png\npad left\npad a" });

// Its bus is the slowest, and these are its longest search and its fullest page.
for (const title of ["opponent", "storm"]) {
  test(`sprig: ${title} gives the desktop's pictures, within the targets`, (t) => void checkScript(t, "sprig", title, SCRIPTS[title]));
}

test("pico-display: its LED stays dark, and Left at power-on shows the test picture", () => {
  const [usual, held] = [undefined, "left"].map((hold) => onBoard("pico-display", "shot a", { hold }));
  assert.ok(BOARDS["pico-display"].lamps.every((pin) => usual.machine.isDrivenHigh(pin)));
  assert.deepEqual([usual, held].map(({ shots }) => shots.get("a").data.readUIntBE(0, 3) === 0xffffff), [false, true]);
});

test("picosystem: a note's volume is its pulses' width, whatever its pitch", () => {
  const widths = (script) => {
    const { machine, presses } = onBoard("picosystem", `${script}pad a\nwait 30`);
    const pulses = machine.speakerPulses.filter((_, index) => machine.speakerRises[index] > presses.at(-1) + 5e6);
    return [...new Set(pulses.map((nanos) => Math.round(nanos / 1000)))];
  };
  // The sound of a choice is two notes at half strength, and a volume of 3 keeps 11/32 of that.
  assert.deepEqual(widths(""), [50]);
  assert.deepEqual(widths("pad menu\npad down\npad down\npad left\npad left\npad b\nwait 30\n"), [17]);
});
