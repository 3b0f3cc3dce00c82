import assert from "node:assert/strict";
import { test } from "node:test";
import { Tab } from "./tab.js";

const NEXT_GAME = "key esc; key up; key enter; key down; key enter";

test("each game is played by keys and the mouse", async () => {
  const tab = await Tab.open("seed=7");
  const { centers } = await tab.play("click 160 65");
  for (const piece of [2, 9, 3, 9, 4, 0]) await tab.play(`click ${centers[piece].join(" ")}; wait 90`);
  await tab.assertShows("Game Over!!!!!");

  const moves = "key left; key up; key right; key down; key h; key k";
  assert.ok((await tab.play(`${NEXT_GAME}; ${moves}; wait 60`)).score > 0);

  const { name, paddle } = await tab.play(`${NEXT_GAME}; key enter; type Box; key backspace; key enter`);
  const moved = await tab.play("hold key left; wait 10; release key left");
  assert.ok(name === "Bo" && moved.paddle.x < paddle.x);
  await tab.play("key space; wait 5");
  const { x, y } = await tab.place(180, 200);
  await tab.page.mouse.move(x, y);
  assert.equal((await tab.play("wait 1")).paddle.x, 180);
  assert.equal(await tab.page.evaluate(() => document.body.style.cursor), "none");
  assert.ok((await tab.play("wait 120")).score > 0);
});

test("a gamepad's stick and buttons play, and unplugging it pauses", async () => {
  const tab = await Tab.open("seed=7");
  // A stick that wavers about the threshold moves the cursor only once.
  for (const down of [0.6, 0.4, 0.6, 0, 1, 0]) await tab.setPad({ axes: [0, down] }), await tab.wait(1);
  assert.equal((await tab.play("pad a")).screen, "bricks");
  assert.equal((await tab.play("key enter; type Bo; key enter; pad a; wait 9")).menu, false);
  await tab.page.evaluate(() => {
    window.pad = undefined;
    dispatchEvent(new Event("gamepaddisconnected"));
  });
  assert.equal((await tab.state()).status, "paused");
  assert.equal(await tab.wait(300), 0);
});

test("a gamepad whose layout the browser does not know is ignored", async () => {
  const tab = await Tab.open("seed=7");
  // Such a pad's triggers may rest at one end of the axes that a known one has for its stick.
  await tab.setPad({ pressed: 0, axes: [-1, -1], mapping: "" });
  assert.equal((await tab.play("wait 5")).screen, "launcher");
  assert.equal(await tab.wait(300), 0);
});

test("Ctrl+Z undoes, the wheel and Page Down turn a page, and Backspace goes back", async () => {
  const tab = await Tab.open("seed=7&game=2048");
  assert.equal((await tab.play("key left; key up; key ctrl+z; wait 60")).moves, 1);
  const { text: first } = await tab.play('key esc; click "Help"');
  const { text: second } = await tab.play("key pagedown");
  assert.notDeepEqual(second, first);
  assert.deepEqual((await tab.play("key pageup")).text, first);
  await tab.page.evaluate(() => document.querySelector("canvas").dispatchEvent(new WheelEvent("wheel", { deltaY: 120, bubbles: true })));
  assert.deepEqual((await tab.state()).text, second);
  assert.equal((await tab.play("key backspace; key backspace")).menu, false);
});

test("it asks for no frame and no timer while it is still or hidden", async () => {
  const tab = await Tab.open("seed=7&game=2048", { before: () => (window.AudioContext = undefined) });
  assert.equal(await tab.wait(0), 0);
  await tab.play("key left");
  assert.deepEqual([await tab.wait(1), await tab.wait(300)], [1, 0]);

  const setHidden = (value) =>
    tab.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await tab.play("key a; key y; wait 60");
  await setHidden(true);
  assert.equal(await tab.wait(1), 0);
  const { moves } = await tab.state();
  assert.equal((await tab.play("wait 600")).moves, moves);
  await setHidden(false);
  assert.ok((await tab.play("wait 60")).moves > moves);
});

/** In the page: `isHeard` says whether the last 0.7 seconds had a sound in them. */
function installMeter() {
  const connect = GainNode.prototype.connect;
  GainNode.prototype.connect = function (destination) {
    window.meter ??= new AnalyserNode(this.context, { fftSize: 32768 });
    connect.call(this, meter);
    return connect.call(this, destination);
  };
  window.isHeard = () => {
    const samples = new Float32Array(32768);
    window.meter?.getFloatTimeDomainData(samples);
    return samples.some((sample) => sample > 0.02);
  };
}

const press = async (tab, key) => (await tab.page.keyboard.down(key), await tab.page.keyboard.up(key));

test("on the real clock it plays by itself, is heard, and then lets the sound device rest", async () => {
  const tab = await Tab.open("seed=7&game=2048", { before: installMeter, hasRealClock: true });
  await press(tab, "a");
  await tab.until(() => tricade.state().moves > 8);
  await tab.until(() => isHeard());
  await press(tab, "x");
  await tab.until(() => meter.context.state === "suspended");
});

/** In the page: `pieces` says, in samples, when each source starts and ends, and the time at which it was made. */
function notePieces() {
  const start = AudioBufferSourceNode.prototype.start;
  window.pieces = [];
  AudioBufferSourceNode.prototype.start = function (time) {
    const [from, madeAt] = [time, this.context.currentTime].map((seconds) => Math.round(seconds * this.buffer.sampleRate));
    pieces.push({ from, to: from + this.buffer.length, madeAt });
    start.call(this, time);
  };
}

test("the music is heard with the sounds off, has no gaps, and a pause lets the sound device rest", async () => {
  const tab = await Tab.open("seed=7", { before: installMeter, hasRealClock: true });
  for (const key of ["Escape", "Enter"]) await press(tab, key);
  // The menu's own sounds may still be waiting for the device, and must not pass for music.
  assert.equal((await tab.reload()).sound, false);
  await tab.page.evaluate(notePieces);
  for (const key of ["ArrowDown", "ArrowDown", "ArrowRight", "Enter", "Enter", " "]) await press(tab, key);
  await tab.until(() => tricade.state().music === "harbor");
  // Three pieces are made at first, and another as each one ends.
  await tab.until(() => isHeard() && pieces.length > 4 && pieces.slice(3).some(({ from }, index) => from === pieces[index + 2].to));
  const pieces = await tab.page.evaluate(() => window.pieces);
  assert.deepEqual(new Set(pieces.map(({ from, to }) => to - from)), new Set([12000]));
  for (const [index, { from, madeAt }] of pieces.slice(1).entries()) {
    // A busy machine may hold the page up until the last piece is over.
    if (madeAt < pieces[index].to) assert.equal(from, pieces[index].to, JSON.stringify(pieces));
  }
  await press(tab, "p");
  await tab.until(() => meter.context.state === "suspended");
});
