import assert from "node:assert/strict";
import { test } from "node:test";
import { Tab, levelSet, profile, testInChromium } from "./tab.js";

const BOARD = "2\n12\n0 2 \n4 8 \n";
const TO_THE_EDITOR = 'click "Level sets"; key tab';

testInChromium("a dropped board opens, and s downloads it", "downloads", async () => {
  const tab = await Tab.open();
  assert.deepEqual((await tab.drop("old.BOARD", BOARD)).grid, [[0, 2], [4, 8]]);
  assert.deepEqual(await tab.download(() => tab.key("s")), ["2048.board", BOARD]);
});

test("a dropped level set is played in any usual encoding, and is there after a reload", async () => {
  const text = levelSet("d", "Zoë");
  for (const bytes of [
    Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`),
    Buffer.from(text.replaceAll("\n", "\r"), "latin1"),
    Buffer.from(`\ufeff${text}`, "utf16le"),
    Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  ]) {
    const tab = await Tab.open("seed=7&game=bricks");
    await tab.drop("Mine.txt", bytes);
    const stored = await tab.stored("levels/Mine");
    assert.deepEqual(stored.startsWith("base64:") ? Buffer.from(stored.slice(7), "base64") : Buffer.from(stored), bytes);
    await tab.play("type Bo; key enter");
    await tab.assertShows("Zoë");
    const { bricks } = await tab.play("key space; wait 40");
    await tab.reload();
    assert.deepEqual([bricks, (await tab.play("key enter")).bricks], [13, 13]);
  }
});

test("a file that cannot be used is refused with the cause, and is not kept", async () => {
  for (const [name, contents, cause] of [
    ["a.board", "2\n0\n1 2\n4 8\n", "line 3"],
    ["a.board", Buffer.alloc(2 << 20, " "), "limit of 1 MiB"],
    ["a.png", "\x89PNG\0", "it is not text"],
    ["notes", "hello", "Cannot open it"],
  ]) {
    const tab = await Tab.open();
    await tab.drop(name, contents);
    await tab.assertShows(cause);
    assert.equal(await tab.stored(`levels/${name}`), null);
  }
});

testInChromium("a level that is painted is kept at once, listed, and downloaded by Ctrl+S", "downloads", async () => {
  const tab = await Tab.open("game=bricks");
  await tab.play(`${TO_THE_EDITOR}; key enter; click 28 55`);
  const [name, text] = await tab.download(() => tab.page.keyboard.press("Control+s"));
  assert.deepEqual([name, await tab.stored("levels/My levels")], ["My levels", text]);
  assert.ok(text.includes("\n.d............\n"));
  await tab.reload();
  assert.equal((await tab.play(`${TO_THE_EDITOR}; key down`)).set, "My levels");
});

test("of two tabs that edit one set, the second goes on in a copy", async () => {
  const context = await profile();
  const first = await Tab.open("game=bricks", { context });
  await first.page.evaluate((text) => (localStorage["tricade/levels/Ours"] = text), levelSet("d"));
  const second = await Tab.open("game=bricks", { context });
  for (const tab of [first, second]) await tab.play(`${TO_THE_EDITOR}; key down; key enter`);
  await first.play("click 28 55");
  const text = await first.stored("levels/Ours");
  await second.until((text) => localStorage["tricade/levels/Ours"] === text, text);
  assert.equal((await second.play("click 60 55")).set, "Ours copy");
  assert.equal(await second.stored("levels/Ours"), text);
});

test("an unfinished game goes on when its set is gone, and an edited set keeps its top ten", async () => {
  const tab = await Tab.open("seed=7&game=bricks");
  await tab.drop("Two", levelSet("*") + levelSet("*"));
  await tab.play("type Bo; key enter; key space; wait 60");
  await tab.page.evaluate((text) => (localStorage["tricade/levels/Two"] = text), levelSet("d"));
  await tab.reload();
  const ended = await tab.play("key enter; wait 30; key space; key space; wait 60");
  assert.deepEqual([ended.level, ended.ranking, await tab.stored("ranking.txt")], [1, [["Bo", 6120]], "Bo 6120\n"]);
  await tab.reload();
  await tab.play('click "Level sets"; key t');
  await tab.assertShows("Best 6120");
});

test("work in the editor that cannot be stored is marked, and is stored once there is room", async () => {
  const tab = await Tab.open("game=bricks");
  await tab.fillStorage();
  await tab.play(`${TO_THE_EDITOR}; key enter; click 28 55`);
  await tab.assertShows("My levels: the browser's storage is full. In the editor, Ctrl+S downloads it.");
  assert.equal((await tab.play("wait 500; click 60 55; wait 500")).unsaved, true);
  await tab.page.evaluate(() => localStorage.clear());
  assert.equal((await tab.play("wait 130")).unsaved, false);
  assert.ok((await tab.stored("levels/My levels")).includes("\n.d.d..........\n"));
});
