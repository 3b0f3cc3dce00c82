import assert from "node:assert/strict";
import { test } from "node:test";
import { Tab, readPng } from "./tab.js";

const END = "key esc; key down; key enter; key y; wait 40";

/** In the page: it is five seconds to the midnight that ends the 4th, and what is copied is kept. */
function beforeMidnight() {
  window.openedAt = new Date(2027, 0, 4, 23, 59, 55).getTime();
  Object.defineProperty(navigator, "clipboard", { value: { writeText: async (text) => void (window.copied = text) } });
}

test("the page gives the local date, and notices midnight while nothing moves", async () => {
  const tab = await Tab.open("", { before: beforeMidnight });
  assert.equal((await tab.play("key left")).date, "2027-01-04");
  assert.ok((await tab.canvas()).data.equals(readPng("snapshots/daily-launcher.320x240.png").data));
  assert.equal((await tab.play("wait 310")).date, "2027-01-05");
});

test("a result is copied, and on a server its link opens that day's game", async () => {
  const tab = await Tab.open("", { before: beforeMidnight });
  const { grid } = await tab.play("key down; key left; key enter");
  const { result } = await tab.play(`key left; key down; ${END}; key enter`);
  await tab.assertShows("Result copied");
  const [copied, address] = await tab.page.evaluate(() => [window.copied, location.href.split("#")[0]]);
  const link = address.startsWith("file:") ? [] : [`${address}#game=2048&daily=2027-01-04`];
  assert.deepEqual(copied.split("\n"), ["Tricade daily, Mon 4 Jan 2027", `2048: ${result}`, ...link]);
  assert.equal((await tab.reload()).streak, 1);

  const friend = await (await Tab.open("game=2048&daily=2027-01-04).")).state();
  assert.deepEqual([friend.daily, friend.grid], ["2027-01-04", grid]);
});
