import assert from "node:assert/strict";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { test } from "node:test";
import { PNG } from "pngjs";
import { PAGE } from "../chromium.js";
import { Tab, fromTests, launch, readPng, testInChromium } from "./tab.js";

const OPTIONS = /^(seed|game|device) /;
const COMMANDS = /^(key|type|pad|wait|hold key|release key) /;

test("the page is 700 KB at most", () => {
  assert.ok(statSync(PAGE).size <= 700_000, `${statSync(PAGE).size}`);
});

test("the canvas equals each snapshot whose script needs no more than an address can say", async (t) => {
  let count = 0;
  for (const file of readdirSync(fromTests("snapshots"))) {
    const [, name, size, extra] = file.match(/^(.*)\.(320x240|240x320|240x240(?=-touch))(-touch|-mono)?\.png$/) ?? [];
    if (!name) continue;
    const script = readFileSync(fromTests(`snapshots/${name}.script`), "utf8");
    const lines = script.split("\n").filter((line) => line && !line.startsWith("#"));
    // A script with no data folder is told of a folder for level sets, which a page does not have.
    if (name.startsWith("bricks-sets") || !lines.every((line) => OPTIONS.test(line) || COMMANDS.test(line))) continue;

    const header = lines.filter((line) => OPTIONS.test(line)).map((line) => line.replace(" ", "="));
    const display = { "-touch": ["device=touch"], "-mono": ["colors=mono"] }[extra] ?? [];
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
testInChromium("at any pixel ratio, each pixel is the same whole square of the device's", "the pixel ratio", async () => {
  for (const ratio of [1, 1.1, 1.25, 1.5, 2.625]) {
    const browser = await launch(`--force-device-scale-factor=${ratio}`, "--window-size=901,803");
    try {
      const tab = await Tab.open("", { context: await browser.profile({ viewport: null }) });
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

test("a wrong option is named, as text", async () => {
  for (const [options, message] of [
    ["<b>x</b>=1", "`<b>x</b>` is not an option"],
    ["screen=9x9", "from 128x64 to 480x480"],
    ["screen=128x64&device=touch", "240x240"],
    ["seed=x", "the seed must be a whole number"],
  ]) {
    const text = await (await Tab.open(options)).page.evaluate(() => document.querySelector("[role=alert]").textContent);
    assert.ok(text.includes(message), text);
  }
});
