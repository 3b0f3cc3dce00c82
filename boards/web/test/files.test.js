import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { machine, tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { PAGE } from "../chromium.js";
import { Tab, levelSet, profile, testInChromium } from "./tab.js";

const BOARD = "2\n12\n0 2 \n4 8 \n";
const TO_THE_EDITOR = 'click "Level sets"; key tab';

testInChromium("a dropped board opens, and s downloads it", "downloads", async () => {
  const tab = await Tab.open();
  assert.deepEqual((await tab.drop("notes.txt", BOARD)).grid, [[0, 2], [4, 8]]);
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
    ["a.board", Buffer.alloc(2 << 20, "2 "), "limit of 1 MiB"],
    ["a.zip", "PK\x03\x04 and no more", "the zip is damaged"],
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
  await tab.assertShows("My levels: the browser's storage is full. You can still download it.");
  assert.equal((await tab.play("wait 500; click 60 55; wait 500")).unsaved, true);
  await tab.page.evaluate(() => localStorage.clear());
  assert.equal((await tab.play("wait 130")).unsaved, false);
  assert.ok((await tab.stored("levels/My levels")).includes("\n.d.d..........\n"));
});

testInChromium("a button opens the browser's chooser, for a set and for an import", "its chooser of files", async () => {
  const tab = await Tab.open("game=bricks");
  const choose = async (clicks, name, text) => {
    const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.play(clicks)]);
    await chooser.setFiles({ name, mimeType: "image/png", buffer: Buffer.from(text) });
  };
  await choose('click "Level sets"; click "Open a file"', "Mine.board", levelSet("d"));
  await tab.until(() => tricade.state().page === "start");
  await choose('key esc; key esc; key esc; click "Import games"', "games.zip", "PK\x03\x04");
  await tab.until(() => tricade.state().text.includes("Cannot open it"));
});

test("a set is renamed, downloaded and removed by its buttons, and its name stays text", async () => {
  const tab = await Tab.open("game=bricks");
  await tab.drop("<img src=x onerror=alert(1)>", levelSet("d"));
  await tab.play('key esc; click "Level sets"; key down');
  assert.match(await tab.said(), /<img src=x onerror/);
  assert.equal(await tab.page.evaluate(() => document.images.length), 0);

  assert.equal((await tab.play('click "Rename"; type Arch; key enter')).set, "Arch");
  const [name, bytes] = await tab.handedOut(() => tab.play('wait 30; click "Download"'));
  assert.deepEqual([name, `${bytes}`], ["Arch", levelSet("d")]);
  await tab.play('click "Remove"; key enter');
  assert.equal(await tab.stored("levels/Arch"), levelSet("d"));
  assert.equal((await tab.play("key delete; key y")).sets, 0);
  assert.deepEqual(await tab.page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("levels"))), []);
});

test("an export opens on the desktop, whose zipped folder reaches both windows of another browser", async (t) => {
  const tab = await Tab.open("seed=7");
  await tab.drop("Fuse", levelSet("*"));
  await tab.play("type Bo; key enter; key space; wait 120; key enter; key esc; key esc; key up; key enter; key left; key up");
  const [name, zip] = await tab.handedOut(() => tab.play('key esc; click "Settings"; wait 30; click "Export games"'));
  assert.equal(name, "tricade-games.zip");

  const cwd = mkdtempSync(join(tmpdir(), "tricade-"));
  t.after(() => rmSync(cwd, { recursive: true }));
  const run = (program, words, input) => execFileSync(program, words, { cwd, input });
  writeFileSync(join(cwd, name), zip);
  run("unzip", [name, "-d", "data"]);
  run("tar", ["-xf", fileURLToPath(new URL(`tricade-linux-${machine()}.tar.gz`, PAGE))]);
  const printed = run("tricade/tricade", ["2048", "--data-dir", "data", "--script", "-"], "state\nkey right\nkey down\nstate\n");
  const [found, played] = `${printed}`.split("\n").filter((line) => line.startsWith("{")).map(JSON.parse);
  assert.deepEqual(found.grid, (await tab.state()).grid);

  const context = await profile();
  const [first, second] = [await Tab.open("game=2048", { context }), await Tab.open("game=bricks", { context })];
  assert.deepEqual((await first.drop("data.zip", run("zip", ["-qr", "-", "data"]))).grid, played.grid);
  assert.deepEqual((await second.play('click "Level sets"; key down')).ranking, [["Bo", 3060]]);
  await second.assertShows("Best 3060");
});

/** In the page. */
function installClipboard() {
  Object.defineProperty(navigator, "clipboard", { value: { writeText: async (text) => void (window.copied = text) } });
}

test("the editor copies a link, which plays its level at once and stores nothing", async () => {
  const tab = await Tab.open("game=bricks", { before: installClipboard });
  await tab.play(`${TO_THE_EDITOR}; key enter; click 28 55; click 60 55; key n; type <b>Two; key enter; key esc; click "Link to this level"`);
  await tab.assertShows("Link copied");
  const link = await tab.page.evaluate(() => window.copied);
  assert.match(link, /^(tricade.html|http:\/\/127.0.0.1:\d+\/\d.html)#play=[\w-]+$/);

  const friend = await Tab.open(link.split("#")[1]);
  await friend.assertShows("<b>Two");
  const { page, bricks, status } = await friend.play("key space; wait 5");
  assert.deepEqual([page, bricks, status], ["link", 2, "playing"]);
  assert.equal((await friend.play('key esc; click "Level sets"')).sets, 0);

  await friend.page.evaluate((link) => dispatchEvent(Object.assign(new Event("paste"), { clipboardData: { getData: () => `See ${link}.` } })), link);
  assert.equal((await friend.state()).page, "link");
  for (const [fragment, cause] of [[link.split("#")[1].slice(0, -9), "the link is broken"], [`play=${"A".repeat(9000)}`, "too long"]]) {
    await (await Tab.open(fragment)).assertShows(cause);
  }
});

test("a fragment that is none of ours is ignored, at the start and later", async () => {
  const tab = await Tab.open("top");
  await tab.play("key enter; key esc");
  await tab.page.evaluate(() => new Promise((done) => (addEventListener("hashchange", () => done()), (location.hash = "utm=1"))));
  assert.equal((await tab.settledInHistory()).menu, true);
  assert.equal((await tab.back()).menu, false);
});

test("an export has what a full storage has refused", async () => {
  const tab = await Tab.open("seed=7");
  await tab.fillStorage();
  await tab.drop("Fuse", levelSet("*"));
  await tab.play("type Bo; key enter; key space; wait 500; key enter; key esc; key esc; key up; key enter; key left; key up");
  const [, zip] = await tab.handedOut(() => tab.play('key esc; click "Settings"; wait 30; click "Export games"'));
  const other = await Tab.open("game=2048");
  assert.deepEqual((await other.drop("games", zip)).grid, (await tab.state()).grid);
  assert.deepEqual([await other.stored("ranking.txt"), await other.stored("levels/Fuse")], ["Bo 3060\n", levelSet("*")]);
});
