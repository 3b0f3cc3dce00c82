import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { BROWSER, Tab, fromTests, levelSet, profile } from "./tab.js";

const NEXT_GAME = "key esc; key up; key enter; key down; key enter";

/** Reloads the tab with only these `entries` in its storage. */
async function reloadWith(tab, entries) {
  await tab.page.evaluate((entries) => {
    localStorage.clear();
    Object.assign(localStorage, entries);
    // Or the page would save its own game over them as it goes.
    Storage.prototype.setItem = Storage.prototype.removeItem = () => {};
  }, entries);
  await tab.reload();
  return tab;
}

const withStored = async (entries, options = "") => reloadWith(await Tab.open(options), entries);

test("a reload resumes each game, even straight after a move", async () => {
  const tab = await Tab.open("seed=7");
  const { board } = await tab.play("key enter; key tab; key tab; key tab; key enter; key shift+tab; key shift+tab; key enter");
  const { grid } = await tab.play(`${NEXT_GAME}; key left; key up`);
  const { score, balls } = await tab.play(`${NEXT_GAME}; key enter; type Bo; key enter; key space; wait 100`);
  await tab.reload();
  const bricks = await tab.play("key enter; key enter");
  assert.deepEqual([bricks.score, bricks.balls, bricks.status], [score, balls, "paused"]);
  await tab.reload();
  assert.deepEqual((await tab.play("key up; key enter")).grid, grid);
  assert.equal((await tab.play("key esc; key up; key enter; key up; key enter")).board, board);
});

test("a reload resumes the game, though the browser is slow to register the page", async () => {
  // As Chromium does it: a page that opens its storage before it has had an answer gets an empty one for good.
  const before = () => {
    const real = Object.getOwnPropertyDescriptor(window, "localStorage").get;
    let [isRegistered, opened] = [false, undefined];
    const registration = new Promise((done) => setTimeout(done, 1000)).then(() => (isRegistered = true));
    Object.defineProperty(navigator, "permissions", { value: { query: () => registration } });
    const empty = Object.create({ getItem: () => null, setItem() {} });
    Object.defineProperty(window, "localStorage", { get: () => (opened ??= isRegistered ? real.call(window) : empty) });
  };
  const tab = await Tab.open("seed=7&game=2048", { before, hasRealClock: true });
  for (const key of ["ArrowLeft", "ArrowUp", "ArrowRight"]) await tab.page.keyboard.down(key), await tab.page.keyboard.up(key);
  const { grid } = await tab.state();
  assert.deepEqual((await tab.reload()).grid, grid);
});

test("whenever a save was due, a reload gives the state that was on screen", async () => {
  const KEPT = {
    connect4: ["board", "player", "tally"],
    2048: ["grid", "score", "best", "top_ten"],
    bricks: ["name", "level", "score", "lives", "bricks", "balls"],
  };
  const OPENING = { connect4: "key v", 2048: "", bricks: "key enter; type Bo; key enter" };
  const KEYS = ["left", "right", "up", "down"];
  let seed = 1;
  const random = (count) => (seed = (seed * 48271) % (2 ** 31 - 1)) % count;
  const move = async (tab, game) => {
    if (game === "2048") return tab.play(`key ${KEYS[random(4)]}`);
    if (game === "bricks") return tab.play(`key space; key ${KEYS[random(2)]}; wait ${1 + random(40)}; key p`);
    const { centers } = await tab.state();
    return tab.play([2 + random(6), 9 * random(2)].map((piece) => `click ${centers[piece].join(" ")}`).join("; "));
  };

  for (const [game, fields] of Object.entries(KEPT)) {
    const [tab, rebooted] = [await Tab.open(`seed=7&game=${game}`), await Tab.open(`game=${game}`)];
    await tab.play(OPENING[game]);
    let compared = 0;
    for (let turn = 0; turn < 10; turn++) {
      await move(tab, game);
      const shown = await tab.play("wait 200");
      if (shown.winner || shown.draw || shown.last_move === null || shown.status === "lost") continue;
      await reloadWith(rebooted, { "tricade/games.save": await tab.stored("games.save") });
      const found = await rebooted.play(game === "bricks" ? "key enter" : "");
      assert.deepEqual(fields.map((field) => found[field]), fields.map((field) => shown[field]), `${game}, turn ${turn}`);
      compared++;
    }
    assert.ok(compared >= 3, `${game}: ${compared}`);
  }
});

test("two tabs that take turns at every move lose none of them", async () => {
  const context = await profile();
  const tabs = [await Tab.open("seed=7&game=2048", { context }), await Tab.open("seed=8&game=2048", { context })];
  const alone = await Tab.open("seed=7&game=2048");
  for (let move = 0; move < 32; move++) {
    const key = `key ${["left", "up", "right", "down"][move % 4]}`;
    // In the first half, nothing tells a tab that it has been left.
    if (move >= 16) await tabs[(move + 1) % 2].page.evaluate(() => dispatchEvent(new Event("blur")));
    assert.deepEqual((await tabs[move % 2].play(key)).grid, (await alone.play(key)).grid, `move ${move}`);
  }
});

test("taking up another tab's game leaves a menu, a typed name and a paused court as they are", async () => {
  const context = await profile();
  const [first, second] = [await Tab.open("game=2048", { context }), await Tab.open("seed=7&game=bricks", { context })];
  for (const commands of ["key enter; type An", "key n; key enter; key space; wait 40; key p", "key esc; key down"]) {
    const { text } = await second.play(commands);
    await first.play("key left; key up; key right; wait 90");
    await second.page.evaluate(() => dispatchEvent(new Event("focus")));
    assert.deepEqual((await second.state()).text, text);
  }
  const { grid } = await second.play("key up; key up; key enter; key up; key enter");
  assert.deepEqual(grid, (await first.state()).grid);
});

test("a page that comes back by the Back button takes up the newer game of another tab", async () => {
  const options = { context: await profile(), hasRealFocus: true };
  const away = await Tab.open("seed=7&game=2048", options);
  await away.play("key left");
  await away.page.evaluate(() => addEventListener("pageshow", (event) => (window.wasKept = event.persisted)));
  await away.page.goto(options.context.elsewhere);

  const other = await Tab.open("game=2048", options);
  const newer = await other.play("key up; key right; key down; key left; key up; key right; wait 90");
  await away.page.bringToFront();
  await away.page.goBack();
  await away.until(() => Boolean(window.tricade));
  // Playwright turns Chromium's cache of pages off, and Firefox keeps no page that held a lock. Those load it afresh.
  assert.equal(await away.page.evaluate(() => Boolean(window.wasKept)), BROWSER === "webkit");
  assert.deepEqual((await away.state()).grid, newer.grid);

  const { grid, score } = await away.play("key down; key left; wait 90");
  assert.ok(score >= newer.score);
  assert.deepEqual((await (await Tab.open("game=2048", options)).state()).grid, grid);
});

test("a brick game goes from tab to tab with its level set, and is recorded once", async () => {
  const context = await profile();
  const [ann, bo] = [await Tab.open("game=bricks", { context }), await Tab.open("game=bricks", { context })];
  await ann.drop("Two", levelSet("*") + levelSet("*"));
  await ann.play("type Ann; key enter; key space; wait 60");
  const ended = await bo.play("key up; key enter; wait 30; key space; key space; wait 60");
  assert.deepEqual([ended.level, ended.ranking], [1, [["Ann", 6120]]]);

  const stale = await ann.play("key down");
  assert.deepEqual([stale.page, stale.text.includes("Continue"), stale.ranking], ["home", false, ended.ranking]);
  assert.equal(await ann.stored("ranking.txt"), "Ann 6120\n");
});

test("without locks, as on a server with no HTTPS, a tab still takes up another's game", async () => {
  const before = () => Object.defineProperty(navigator, "locks", { value: undefined });
  const options = { context: await profile(), before };
  const [first, second] = [await Tab.open("game=2048", options), await Tab.open("game=2048", options)];
  const { grid } = await first.play("key left; key up; key right; wait 90");
  await second.until((grid) => JSON.stringify(tricade.state().grid) === grid, JSON.stringify(grid));
});

test("refused storage is reported, and play goes on", async () => {
  const before = () =>
    Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } });
  const tab = await Tab.open("seed=7", { before });
  await tab.assertShows("the browser refuses storage");
  await tab.drop("Fuse", levelSet("*"));
  assert.deepEqual((await tab.play("type Bo; key enter; key space; wait 60")).ranking, [["Bo", 3060]]);
});

test("full storage is reported, and the game is stored once there is room", async () => {
  const tab = await Tab.open("seed=7&game=2048");
  await tab.fillStorage();
  await tab.play("key left; wait 70");
  await tab.assertShows("games.save: the browser's storage is full");
  assert.equal((await tab.play("wait 600")).unsaved, true);
  await tab.page.evaluate(() => localStorage.clear());
  assert.equal((await tab.play("wait 130")).unsaved, false);
  const { grid } = await tab.state();
  assert.deepEqual((await tab.reload()).grid, grid);
});

test("a damaged save is set aside, and a newer one is left alone", async () => {
  const damaged = await withStored({ "tricade/games.save": "not a save" });
  await damaged.assertShows("Old save set aside");
  assert.equal(await damaged.stored("games.damaged-1"), "not a save");

  // `Tricade`, the format 9, and their checksum.
  const save = "base64:VHJpY2FkZQmEZMKT";
  const newer = await withStored({ "tricade/games.save": save }, "game=2048");
  await newer.assertShows("newer Tricade");
  await newer.play("key left; key up; wait 90");
  assert.equal(await newer.stored("games.save"), save);
});

test("the fixture of a browser's storage opens whole", async () => {
  const tab = await withStored(JSON.parse(readFileSync(fromTests("fixtures/browser-1.json"), "utf8")), "game=bricks");
  assert.deepEqual((await tab.state()).ranking, [["Zoë", 3060]]);
  const { name, bricks, status } = await tab.play("key enter");
  assert.deepEqual([name, bricks, status], ["Zoë", 13, "paused"]);
});

test("what release 2 stored in a browser becomes a data folder, once", async () => {
  const tab = await withStored(JSON.parse(readFileSync(fromTests("fixtures/release-2/browser.json"), "utf8")), "game=bricks");
  for (const _ of ["converted", "reloaded"]) {
    assert.deepEqual((await tab.state()).ranking, [["=Zoë,", 3060], ["Ann", 50]]);
    assert.deepEqual([await tab.stored("save"), await tab.stored("ranking.txt")], [null, "=Zoë,, 3060\nAnn 50\n"]);
    const { name, level, bricks } = await tab.play("key enter");
    assert.deepEqual([name, level, bricks], ["=Zoë,", 1, 13]);
    await tab.reload();
  }
  await tab.play('click "Level sets"; key f');
  await tab.assertShows("Best 3060");
});
