import assert from "node:assert/strict";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { test } from "node:test";
import { PNG } from "pngjs";
import { PAGE } from "../chromium.js";
import { Tab, fromTests, launch, readPng, testInChromium } from "./tab.js";

const OPTIONS = /^(seed|game|device) /;
const COMMANDS = /^(key|type|pad|wait|hold key|release key) /;
/** These pass through the picker or the settings, which have more buttons in a browser. */
const ONLY_IN_THE_WINDOW = /^(bricks-sets|settings|2048-wasd)/;

test("the page is under 800 KB", () => {
  assert.ok(statSync(PAGE).size < 800_000, `${statSync(PAGE).size}`);
});

test("the canvas equals each snapshot whose script needs no more than an address can say", async (t) => {
  let count = 0;
  for (const file of readdirSync(fromTests("snapshots"))) {
    const [, name, size, extra] = file.match(/^(.*)\.(320x240|240x320|240x240(?=-touch)|240x426|519x240)(-touch|-mono|-phone)?\.png$/) ?? [];
    if (!name) continue;
    const script = readFileSync(fromTests(`snapshots/${name}.script`), "utf8");
    const lines = script.split("\n").filter((line) => line && !line.startsWith("#"));
    if (!lines.every((line) => line === "browser" || OPTIONS.test(line) || COMMANDS.test(line))) continue;
    if (ONLY_IN_THE_WINDOW.test(name) && !lines.some((line) => /^(browser|device )/.test(line))) continue;

    const header = lines.filter((line) => OPTIONS.test(line)).map((line) => line.replace(" ", "="));
    const display = { "-touch": ["device=touch"], "-mono": ["colors=mono"], "-phone": ["device=phone"] }[extra] ?? [];
    const tab = await Tab.open(["seed=0", ...header, `screen=${size}`, ...display].join("&"));
    await tab.play(lines.filter((line) => COMMANDS.test(line)).join("; "));
    assert.ok((await tab.canvas()).data.equals(readPng(`snapshots/${file}`).data), file);
    await tab.context.close();
    count++;
  }
  assert.ok(count >= 70, `${count}`);
  t.diagnostic(`${count} snapshots`);
});

test("a canvas that the browser has wiped is painted again, though nothing moves", async () => {
  const tab = await Tab.open("seed=7&game=2048");
  const before = await tab.canvas();
  await tab.page.evaluate(() => {
    const canvas = document.querySelector("canvas");
    canvas.getContext("2d").clearRect(0, 0, canvas.width, canvas.height);
    canvas.dispatchEvent(new Event("contextrestored"));
  });
  assert.ok((await tab.canvas()).data.equals(before.data));
});

test("the canvas stays off the graphics card, on which WebKitGTK can crash as the page opens", async () => {
  const { page } = await Tab.open();
  assert.ok(await page.evaluate(() => document.querySelector("canvas").getContext("2d").getContextAttributes().willReadFrequently));
});

// The ratio is the browser's own, since one that is merely emulated is laid out in whole CSS pixels.
testInChromium("in whole steps, at any pixel ratio, each pixel is the same whole square of the device's", "the pixel ratio", async () => {
  for (const ratio of [1, 1.1, 1.25, 1.5, 2.625]) {
    const browser = await launch({ flags: [`--force-device-scale-factor=${ratio}`, "--window-size=901,803"] });
    try {
      const tab = await Tab.open("", { context: await browser.profile({ viewport: null }) });
      await tab.play('key esc; click "Whole steps"; key esc; wait 1');
      const { data } = await tab.session.send("Page.captureScreenshot");
      const [frame, shot] = [await tab.canvas(), PNG.sync.read(Buffer.from(data, "base64"))];
      assert.equal(countWrongPixels(frame, shot), 0, `at a ratio of ${ratio}`);
    } finally {
      await browser.close();
    }
  }
});

function countWrongPixels(frame, shot) {
  const pixel = ({ data, width }, x, y) => data.readUInt32BE(4 * (Math.floor(y) * width + Math.floor(x)));
  const scale = Math.floor(Math.min(shot.width / frame.width, shot.height / frame.height));
  const corner = shot.data.findIndex((byte, index) => byte && index % 4 < 3) >> 2;
  const [left, top] = [corner % shot.width, Math.floor(corner / shot.width)];
  assert.ok(Math.abs(shot.width - frame.width * scale - 2 * left) <= 2, "it is not in the middle");
  let count = 0;
  for (let y = 0; y < frame.height * scale; y++) {
    for (let x = 0; x < frame.width * scale; x++) count += pixel(shot, left + x, top + y) !== pixel(frame, x / scale, y / scale);
  }
  return count;
}

test("on a computer the picture fills the window one way, and its pixels are even", async () => {
  const tab = await Tab.open();
  await tab.page.evaluate(() => Object.assign(document.querySelector("main").style, { width: "683px", height: "333px" }));
  await tab.until(() => picture.getBoundingClientRect().height === 333);
  const frame = await tab.canvas();
  const address = await tab.page.evaluate(() => !blended.hidden && blended.style.cssText === picture.style.cssText && blended.toDataURL());
  assert.equal(countWrongPixels(frame, PNG.sync.read(Buffer.from(address.split(",")[1], "base64"))), 0);
  await tab.play('key esc; click "Whole steps"; wait 1');
  assert.deepEqual(await tab.page.evaluate(() => [picture.getBoundingClientRect().height, blended.hidden]), [240, true]);
});

test("the licences of its libraries are in it", async () => {
  const tab = await Tab.open();
  await tab.page.evaluate(() => (notices.open = true));
  await tab.until(() => /embedded-graphics.*Permission is hereby granted/s.test(notices.textContent));
});

test("a wrong option is named", async () => {
  for (const [options, message] of [
    ["game=<b>x</b>", "the game must be"],
    ["screen=240x520", "from 128x64 to 480x480"],
    ["screen=9x9", "from 128x64 to 480x480"],
    ["screen=128x64&device=touch", "240x240"],
    ["seed=x", "the seed must be a whole number"],
  ]) {
    const text = await (await Tab.open(options)).page.evaluate(() => document.querySelector("[role=alert]").textContent);
    assert.ok(text.includes(message), text);
  }
});
