// The checks for one board. They are spread over several test files, so that they run side by side.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { BOARDS } from "../boards.js";
import { flashImage, readFirmware, symbols, withSaves } from "../firmware.js";
import { TICK_NANOS } from "../player.js";
import {
  AT_THE_END,
  BEFORE_THE_END,
  KIB,
  OTHERS_FILES,
  assertSamePictures,
  colorsOf,
  evidenceFolder,
  onBoard,
  onDesktop,
  readFixture,
  readScript,
  withFirstLevel,
  writePng,
} from "./support.js";

const RAM_START = 0x20000000;
const RAM_BUDGET = 96 * KIB;
const FLASH_BUDGET = 448 * KIB;
/** The targets: a frame in play, and the most that any frame may take for each nanosecond of its time on the wire. */
const [PLAY_NANOS, WIRE_FACTOR] = [14e6, 1.25];
const ALLOCATOR = /__rust_alloc|__rdl_|__rg_|malloc|5alloc/;
const SOFT_FLOAT = /__aeabi_(c?[fd][a-z2]|u?[il]2[fd])|__[a-z]+[sd]f[23]$|__(fix|float)|compiler_builtins.*float/;

export const MEDIUM_FACES = ["BOLD", "BOLD_2X", "BOLD_3X_DIGITS", "HEAVY_4X9", "HEAVY_5X9", "HEAVY_7X16", "HEAVY_9X18", "NARROW"];

/** What each script must reach, going by the desktop's states at its shots. */
export const SCRIPTS = {
  connect4: (states) => states.some((state) => state.winner),
  2048: (states) => states.some((state) => state.over && state.grid.length === 4) && states.some((state) => state.page === "top-ten"),
  bricks: (states) => states.some((state) => state.status === "lost") && states.at(-1).ranking[0][0].length > 1,
  opponent: (states) =>
    states[1].hint && states[2].board !== states[1].board && states.at(-3).solved.length === 1 && states.at(-1).puzzle_number === 52,
  autoplay: ([first, playing, later, , large]) => first.hint && playing.autoplay && later.hint && large.hint,
  demo: (states) => new Set(states.map((state) => state.demo)).size === 4 && states.at(-1).reduced_motion,
  storm: ([, storm]) => storm.balls.length === 8,
  modes: (states) => states.some((state) => state.page === "map") && states.some((state) => state.rows > 0) && states.at(-1).top_ten.length === 1,
};

/** Each of these goes on with a saved game at a busy moment, and must reach this. */
const hazard = (phase) => (states) => states.some(({ boss, dangers }) => boss?.phase === phase && dangers[0]?.ticks <= 0);
const MOMENTS = {
  claws: hazard(2),
  bars: hazard(2),
  crossfire: hazard(3),
  icicles: hazard(1),
  sunbeams: hazard(2),
  meteors: hazard(3),
  crowd: (states) => states[0].boss && states[0].balls.length >= 6,
  death: (states) => states.at(-1).text.includes("Level clear!"),
  ending: (states) => states.at(-1).music === "ending",
  surge: (states) => states.some(({ beam }) => beam.surge && beam.firing),
  eclipse: (states) => states.some(({ level, beam }) => level === 25 && beam.firing),
  endless: (states) => states[0].world === 4 && states.at(-1).world === 5,
};

/** This script needs a level of the rig's own, which has its name. */
const PATCHES = { storm: withFirstLevel };

const milliseconds = (nanos) => `${(nanos / 1e6).toFixed(1)} ms`;
const longest = (frames) => Math.max(0, ...frames.map((frame) => frame.nanos));

/** To the end of the frame for the next tick or, if that sends nothing, of the frame for the press. */
function response(frames, pressedAt) {
  const nextTick = Math.ceil(pressedAt / TICK_NANOS) * TICK_NANOS;
  const frame = frames.findLast(({ wokeAt }) => wokeAt < nextTick + 0.1e6);
  return Math.max(0, frame.wokeAt + frame.nanos - pressedAt);
}

/** On an SPI board, whose whole screen takes `screenNanos` on the wire. */
function limitFor(name, frame, isInPlay, screenNanos) {
  const { width, height } = BOARDS[name].glass;
  const onTheWire = (screenNanos * frame.bytes) / (2 * width * height);
  // Frames with no sleep between them count as one, which may then hold more than a screen.
  const [least, wire] = isInPlay ? [PLAY_NANOS, onTheWire] : [TICK_NANOS, Math.max(screenNanos, onTheWire)];
  return Math.max(least, WIRE_FACTOR * wire);
}

const symbolsOf = (name) => symbols(readFirmware(name, "elf"));

const ramOf = (name, machine) =>
  symbolsOf(name).find((symbol) => symbol.name === "__sheap").address - RAM_START + machine.stackBytes;

function checkImage(name, faces) {
  const elf = symbolsOf(name);

  test(`${name}: fits its flash, with no allocator and no floating point`, (t) => {
    const { length } = flashImage(readFirmware(name, "uf2"));
    t.diagnostic(`flash ${(length / KIB).toFixed(1)} KiB`);
    assert.ok(length <= FLASH_BUDGET);
    assert.ok(elf.some((symbol) => symbol.name.includes("tricade")), "the symbols were not read");
    assert.deepEqual(elf.filter((symbol) => ALLOCATOR.test(symbol.name) || SOFT_FLOAT.test(symbol.name)), []);
  });

  test(`${name}: links only the typefaces and the theme that its screen uses`, () => {
    const linked = (pattern) => [...new Set(elf.flatMap((symbol) => symbol.name.match(pattern)?.[1] ?? []))].sort();
    assert.deepEqual(linked(/5faces\d+([A-Z][A-Z\d_]*?)(?:17h|$)/), faces);
    assert.deepEqual(linked(/(?:theme|skin)(?:4|\.\.)(full|mono)/), [colorsOf(name)]);
  });
}

/** Plays a script on the board and on the desktop, holds the board to its targets, and gives it back. */
export function checkScript(t, name, title, reaches) {
  const script = readScript(`${title}.script`);
  const patch = (program) => PATCHES[title]?.(program, readScript(`${title}.level`)) ?? program;
  const folder = evidenceFolder(`${name}-${title}`);
  assert.ok(reaches(onDesktop(name, script.replace(/^shot .*$/gm, "$&\nstate"), folder, { patch })));

  const { machine, shots, presses, budgetAt } = onBoard(name, script, { patch });
  const frames = machine.frames.slice(1).filter((frame) => budgetAt(frame.wokeAt) !== "none");
  const isInPlay = (frame) => budgetAt(frame.wokeAt + frame.nanos) === "play";
  const inPlay = longest(frames.filter(isInPlay));
  const responses = presses.filter((at) => budgetAt(at) === "play").map((at) => response(machine.frames, at));
  const [ram, wireNanos] = [ramOf(name, machine), machine.wires.frameNanos()];
  t.diagnostic(
    `RAM ${(ram / KIB).toFixed(1)} KiB; frame in play ${milliseconds(inPlay)}; ` +
      `any frame ${milliseconds(longest(frames))}, against ${milliseconds(wireNanos)} on the wire; ` +
      `response ${milliseconds(Math.max(0, ...responses))}`,
  );

  assert.equal(shots.size, script.match(/^shot /gm).length);
  assertSamePictures(shots, folder);
  assert.ok(ram <= RAM_BUDGET, "RAM");
  const isI2c = "i2c" in BOARDS[name];
  // Over I2C the target is 30 frames a second, and there is none for a whole screen.
  const frameNanos = isI2c ? 2 * TICK_NANOS : TICK_NANOS;
  assert.ok(inPlay > 0 && inPlay <= frameNanos, "a frame in play");
  if (!isI2c) {
    const spare = (frame) => limitFor(name, frame, isInPlay(frame), wireNanos) - frame.nanos;
    const nearest = frames.reduce((one, other) => (spare(other) < spare(one) ? other : one));
    const { wokeAt, bytes, nanos } = nearest;
    t.diagnostic(`nearest its limit: ${bytes} bytes in ${milliseconds(nanos)} at ${(wokeAt / 1e9).toFixed(2)} s, with ${(spare(nearest) / 1e3).toFixed()} µs to spare`);
    assert.ok(spare(nearest) >= 0, "a frame against its time on the wire");
  }
  assert.ok(Math.max(...responses) <= TICK_NANOS + frameNanos, "the response to a button");
  return machine;
}

/** With a short script, and the lines that go back into 2048 after it. */
export function checkBoardBriefly(name, faces, { tour = "tour", resume = "shot 0.png\npad up\npad a" } = {}) {
  checkImage(name, faces);

  test(`${name}: each game gives the desktop's pictures, within the targets, and one outlasts a reboot`, (t) => {
    const playsEach = (states) => ["connect4", "2048", "bricks"].every((game) => states.some((state) => state.screen === game));
    const { flash, speakerRises } = checkScript(t, name, tour, playsEach);
    assert.equal(speakerRises.length > 0, BOARDS[name].pins.speaker !== undefined);

    const [folder, after] = [evidenceFolder(`${name}-reboot`), `${resume}\nshot 1.png`];
    onDesktop(name, readScript(`${tour}.script`), folder, { flags: ["--data-dir", "."] });
    onDesktop(name, after, folder, { flags: ["--data-dir", "."] });
    assertSamePictures(onBoard(name, after, { patch: () => flash }).shots, folder);
    assert.ok(flash.subarray(OTHERS_FILES).every((byte) => byte === 0xff), "it saved among other firmware's files");
  });
}

export function checkBoard(name) {
  checkImage(name, MEDIUM_FACES);

  for (const [title, reaches] of Object.entries(SCRIPTS)) {
    test(`${name}: ${title} gives the desktop's pictures, within the targets`, (t) => void checkScript(t, name, title, reaches));
  }

  for (const [title, reaches] of Object.entries(MOMENTS)) {
    test(`${name}: ${title}, with music, gives the desktop's pictures, within the targets`, (t) => {
      checkScript(t, name, `campaign/${title}`, (states) => states[0].music && reaches(states));
    });
  }

  test(`${name}: on a still screen it sends nothing and never wakes`, () => {
    const serve = "pad up\npad a\npad a\npad a\npad a\npad menu\npad a\npad left";
    for (const script of ["", "pad a\npad right", "pad down\npad a\npad left\npad up", serve]) {
      const { machine } = onBoard(name, `${script}\nwait 200`);
      const before = [machine.frames.length, machine.wakes];
      machine.runUntil(machine.timer.nanos + 60e9);
      assert.deepEqual([machine.frames.length, machine.wakes], before, script);
    }
  });

  test(`${name}: games and the top ten survive a reboot, and an upgrade from each release`, (t) => {
    // Each game is left unfinished, the last of them after a finished game of bricks.
    const before = [
      readScript("bricks.script").replace(/^shot .*$/gm, ""),
      "pad b\npad up\npad up\npad up\npad up\npad a\npad a\npad a\nwait 40\npad menu\npad up\npad a",
      "pad up\npad a\npad left\npad up\npad right\npad menu\npad up\npad a",
      "pad up\npad a\npad right\npad right\npad right\npad a\nwait 130",
    ].join("\n");
    const leave = "pad menu\npad up\npad a\npad down";
    const after = `pad a\nshot 1.png\n${leave}\npad a\nshot 2.png\n${leave}\npad a\npad a\npad a\nwait 30\nshot 3.png
      ${leave}\npad up\npad a\n${"pad down\n".repeat(4)}pad a\nshot 4.png\nstate`;
    const folder = evidenceFolder(`${name}-reboot`);
    onDesktop(name, before, folder, { flags: ["--data-dir", "."] });
    const [last] = onDesktop(name, after, folder, { flags: ["--data-dir", "."] });
    assert.deepEqual([last.page, last.ranking.length], ["ranking", 1]);

    // Each release's firmware played the same script, and left the fixture in its flash.
    const upgraded = (release, at) => (image) => withSaves(image, readFixture(`release-${release}/picopad.flash`), at);
    const { flash } = onBoard(name, before).machine;
    for (const patch of [() => flash, upgraded(1, AT_THE_END), upgraded(2, name === "picopad" ? BEFORE_THE_END : AT_THE_END)]) {
      const { machine, shots } = onBoard(name, after.replace("state", "wait 130"), { patch });
      assertSamePictures(shots, folder);
      t.diagnostic(`RAM ${(ramOf(name, machine) / KIB).toFixed(1)} KiB`);
      assert.ok(ramOf(name, machine) <= RAM_BUDGET, "RAM");
    }
  });

  test(`${name}: flash that other firmware has used is erased, and then holds a game`, () => {
    const used = (image) => Buffer.concat([image, Buffer.alloc(2048 * KIB - image.length, 0x5a)]);
    const { machine, shots } = onBoard(name, "pad down\npad a\npad left\npad up\nwait 300\nshot a", { patch: used });
    assert.equal(machine.rom.erasures.size, 16);
    assert.ok(ramOf(name, machine) <= RAM_BUDGET, "RAM");
    const rebooted = onBoard(name, "pad a\nshot a", { patch: () => machine.flash });
    assert.ok(rebooted.shots.get("a").data.equals(shots.get("a").data));
  });

  test(`${name}: it saves when a life ends and when all is quiet, and never while a ball flies`, () => {
    const script = "pad up\npad a\npad a\npad a\npad a\npad menu\npad a\npad a\nhold pad left\nwait 50\nrelease pad left";
    const states = onDesktop(name, `${script}\n${"wait 1\nstate\n".repeat(400)}`, evidenceFolder(`${name}-flight`));
    const flight = states.findIndex((state) => state.status === "ready");
    assert.ok(flight > 60, "the ball must fly for longer than the quiet time");
    const { machine } = onBoard(name, `${script}\nwait ${flight}`);
    const writesAfter = (ticks) => {
      machine.runUntil(machine.timer.nanos + ticks * TICK_NANOS);
      return machine.flashWrites.splice(0).length > 0;
    };
    assert.deepEqual([0, 3, 600].map(writesAfter), [false, true, false]);

    const quiet = onBoard(name, "pad down\npad a\npad left\npad up").machine;
    quiet.runUntil(quiet.timer.nanos + 4e9);
    const delay = quiet.flashWrites[0] - quiet.frames.at(-1).wokeAt;
    assert.ok(delay > 1.9e9 && delay < 2.2e9, `${delay}`);
  });

  if (BOARDS[name].pins.speaker !== undefined) {
    test(`${name}: the speaker plays a sound's notes, falls silent, and obeys the setting`, () => {
      const { machine } = onBoard(name, "pad a\nwait 60");
      const rises = machine.speakerRises;
      const pitches = rises.slice(1).map((at, index) => Math.round(1e9 / (at - rises[index])));
      const near = (hertz) => pitches.filter((pitch) => Math.abs(pitch - hertz) <= 2).length;
      // 35 ms of G5 and 45 ms of D6, give or take a strip's time.
      assert.ok(Math.abs(near(784) - 27) <= 5 && Math.abs(near(1175) - 52) <= 6, `${pitches}`);
      assert.ok(rises.at(-1) - rises[0] < 85e6 && !machine.speakerIsHigh);

      const serve = "pad up\npad right\npad a\npad a\npad a\nwait 40";
      const heard = (script) => {
        const { machine, presses } = onBoard(name, script);
        const rises = machine.speakerRises.filter((at) => at > presses.at(-1) + 0.1e9);
        return [...new Set(rises.slice(1).map((at, index) => Math.round(1e8 / (at - rises[index])) * 10))];
      };
      // With the music on, the first notes of the Harbor's melody follow the serve: an A and a D.
      const withMusic = heard(`pad menu\npad down\npad a\npad b\n${serve}`);
      assert.ok([440, 590].every((hertz) => withMusic.includes(hertz) && !heard(serve).includes(hertz)), `${withMusic}`);

      const muted = onBoard(name, "pad menu\npad a\npad b\npad a\npad right\npad a\nwait 30");
      assert.deepEqual(muted.machine.speakerRises.filter((at) => at > muted.presses[2]), []);
    });
  }

  test(`${name}: it plays on when the microsecond counter wraps`, () => {
    const script = "pad down\npad a\nwait 257650\npad left\npad up\npad right\npad down\nwait 3\nshot a.png";
    const folder = evidenceFolder(`${name}-wrap`);
    onDesktop(name, script, folder);
    const { machine, shots, presses } = onBoard(name, script);
    assert.ok(presses[2] < 2 ** 32 * 1000 && machine.timer.nanos > 2 ** 32 * 1000, "the moves must span the wrap");
    assertSamePictures(shots, folder);
  });

  test(`${name}: B at power-on shows the test picture, the right way up`, () => {
    const { shots } = onBoard(name, "shot idle\nhold pad up\nshot pressed", { hold: "b" });
    const { width, data } = shots.get("idle");
    writePng(join(evidenceFolder(`${name}-test-picture`), "pressed.png"), shots.get("pressed"));
    const at = (x, y) => data.readUIntBE((y * width + x) * 4, 3);
    const edges = [at(0, 120), at(width - 1, 120), at(60, 0), at(60, 239)];
    assert.deepEqual([...edges, at(1, 120), at(width / 2, 12)], [...Array(4).fill(0xffffff), 0, 0xffffff]);
    assert.deepEqual([1, 3, 5].map((eighths) => at((width * eighths) / 8, 50)), [0xff0000, 0x00ff00, 0x0000ff]);
    assert.ok(!shots.get("pressed").data.equals(data));
  });
}
