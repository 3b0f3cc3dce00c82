// What a screen reader is told, and what it can press.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Tab } from "./tab.js";

const saidAfter = async (tab, commands) => (await tab.play(commands), tab.said());

/** As a screen reader does it. */
async function activate(tab, label) {
  const labels = await tab.page.evaluate(() => [...document.querySelectorAll("button")].map((it) => it.textContent));
  const index = labels.findIndex((it) => it.startsWith(label));
  assert.ok(index >= 0, `no ${label} in ${labels.join("|")}`);
  await tab.page.evaluate((index) => document.querySelectorAll("button")[index].click(), index);
  return tab.said();
}

test("the menus say where the cursor is, and what has changed", async () => {
  const tab = await Tab.open("seed=7");
  assert.match(await tab.said(), /Connect Four/);
  assert.match(await saidAfter(tab, "key down"), /^2048, Slide the tiles/);
  assert.match(await saidAfter(tab, "key esc"), /^Settings. Sound, On/);
  assert.equal(await saidAfter(tab, "key enter"), "Sound, Off.");
  assert.match(await saidAfter(tab, "key esc; key enter; key left; key r"), /^New game\? No, keep playing. This game ends here/);
});

test("2048 says its score and its rows after each move", async () => {
  const tab = await Tab.open("seed=7&game=2048");
  await tab.drop("board", "2\n0\n2 2\n0 8\n");
  assert.match(await tab.said(), /Row 1: 2, 2. Row 2: empty, 8/);
  assert.match(await saidAfter(tab, "key left"), /^Score 4. Row 1: 4, (empty|2|4). Row 2: 8, (empty|2|4).$/);
  assert.match(await saidAfter(tab, "key ?"), /^Hint: slide (up|down|left|right).$/);
});

test("Connect Four says the piece under the cursor, the row and the result", async () => {
  const tab = await Tab.open("seed=7&game=connect4");
  assert.match(await tab.said(), /^The row: green, blue, green.* It is green's move/);
  assert.equal(await saidAfter(tab, "key tab"), "Piece 1 of 10, green, the left end.");
  assert.equal(await saidAfter(tab, "key tab; key tab"), "Piece 3 of 10, green.");
  assert.equal(await saidAfter(tab, "key enter"), "Pieces 2 to 4 are picked. Select end to move block.");
  let said;
  for (const piece of [10, 4, 10, 5, 1]) said = await activate(tab, `Piece ${piece} of`);
  assert.match(said, /Four in a row for (blue|green). Game Over/);
});

test("on a phone, where it takes the swipes, each control and each move has a button", async () => {
  const tab = await Tab.open("seed=7&device=phone");
  await tab.said();
  assert.match(await activate(tab, "2048"), /^Score 0. Row 1/);
  assert.match(await activate(tab, "Slide left"), /Row 4/);
  await activate(tab, "Pause");
  await activate(tab, "Grid size: next");
  assert.match(await activate(tab, "Resume"), /Row 5/);
});
