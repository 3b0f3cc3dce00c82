// What the browser's own controls do: Back, full screen, its shortcuts, Tab and its boxes for text.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { BROWSER, Tab, launch, profile } from "./tab.js";

/** A window that is going into full screen, or coming out, may miss a key. */
const SETTLING_MILLIS = 2000;

const focus = (tab) => tab.page.evaluate(() => document.activeElement.id || document.activeElement.localName);

test("Back goes back one screen, and leaves the page only from the launcher", async () => {
  const context = await profile();
  const tab = await Tab.open("seed=7", { context });
  const address = await tab.page.evaluate(() => location.href);
  await tab.page.goto(context.elsewhere);
  await tab.page.goto(address);
  await tab.started();
  const place = ({ screen, page, menu, text }) => (menu ? text[0] : `${screen} ${page ?? ""}`.trim());
  for (const [commands, places] of [
    ["key esc", ["launcher"]],
    ["key d", ["launcher"]],
    ['key down; key enter; key esc; click "Help"', ["Paused", "2048 play", "launcher"]],
    ['click "Endless"; key enter; key space; wait 9', ["bricks home", "launcher"]],
    ['key enter; click "Level sets"; key tab; key enter; key space; key p', ["bricks editor", "bricks home", "launcher"]],
  ]) {
    await tab.play(commands);
    for (const expected of places) assert.equal(place(await tab.back()), expected, commands);
  }
  // Going in and out by the game's own controls leaves no entry behind.
  await tab.play("key enter; key esc; key esc; key esc");
  await tab.settledInHistory();
  await tab.page.goBack();
  await tab.until((elsewhere) => location.href === elsewhere, context.elsewhere);
});

test("a real Esc or F11 ends or begins full screen, and the setting tells the truth", async () => {
  const browser = await launch({ isOnADesktop: true });
  const context = await browser.profile({ viewport: null });
  const press = (key) => execFileSync("xdotool", ["key", key], { env: browser.env });
  try {
    const tab = await Tab.open("seed=7", { context, hasRealFocus: true });
    await tab.play('key esc; click "Full screen"');
    await tab.until(() => document.fullscreenElement !== null);
    // A browser may keep Esc for itself now.
    const flying = await tab.play('key backspace; wait 30; click "Endless"; key enter; key space; wait 5');
    assert.deepEqual([flying.status, flying.full_screen], ["playing", true]);
    await setTimeout(SETTLING_MILLIS);
    press("Escape");
    await tab.until(() => !document.fullscreenElement && !tricade.state().full_screen);
    assert.equal((await tab.state()).status, "paused");

    // WebKitGTK tells a page nothing of F11.
    if (BROWSER === "webkit") return;
    await setTimeout(SETTLING_MILLIS);
    press("F11");
    await tab.until(() => tricade.state().full_screen);
    await setTimeout(SETTLING_MILLIS);
    press("F11");
    await tab.until(() => !tricade.state().full_screen);
  } finally {
    await context.close();
    await browser.close();
  }
});

test("our shortcuts work with Caps Lock and on a Russian layout, and the browser keeps its own", async () => {
  const tab = await Tab.open("seed=7&game=2048");
  const isTaken = (init) =>
    tab.page.evaluate((init) => !dispatchEvent(new KeyboardEvent("keydown", { ...init, cancelable: true })), init);
  const withAlt = [{ key: "ArrowLeft" }, { key: "d", code: "KeyD" }, { key: "1", code: "Digit1" }, { key: "в", code: "KeyD" }];
  for (const init of [{ key: "r", ctrlKey: true }, { key: "s", metaKey: true }, { key: "F5" }, ...withAlt.map((it) => ({ ...it, altKey: true }))]) {
    assert.equal(await isTaken(init), false, init.key);
  }
  await isTaken({ key: "H", code: "KeyH" });
  assert.equal((await tab.state()).moves, 1);
  await isTaken({ key: "Я", code: "KeyZ", ctrlKey: true });
  assert.equal((await tab.state()).moves, 0);
  await isTaken({ key: "е", code: "KeyT" });
  assert.equal((await tab.state()).page, "top-ten");

  await tab.play('key esc; key esc; click "Leave"; key down; key enter; click "Level sets"; key tab; key enter; key +');
  await isTaken({ key: "х", code: "BracketLeft" });
  assert.equal((await tab.state()).level, 0);
  for (const key of ["S", "ы"]) {
    assert.equal((await tab.handedOut(() => isTaken({ key, code: "KeyS", ctrlKey: true })))[0], "My levels");
  }
});

test("Tab leaves the canvas past the end of a menu and where it does nothing, and stays where it plays", async () => {
  const tab = await Tab.open("seed=7");
  const tabsUntilItLeaves = async () => {
    let count = 0;
    while (count < 30 && (await focus(tab)) === "picture") await tab.play("key tab"), count++;
    await tab.page.evaluate(() => picture.focus());
    return count;
  };
  assert.equal(await tabsUntilItLeaves(), 8);
  await tab.play("key enter");
  assert.equal(await tabsUntilItLeaves(), 30);
  await tab.play("key esc");
  assert.ok((await tabsUntilItLeaves()) < 12);
  await tab.play('click "Leave"; key down; key enter; key tab');
  assert.equal(await focus(tab), "summary");
  assert.equal((await tab.play("key left; key up")).moves, 0);
  assert.equal((await tab.play("key shift+tab; key left; key up")).moves, 2);
});

test("a name is typed into a real box, so that pasted and composed text is taken", async () => {
  const tab = await Tab.open("game=bricks");
  const insert = async (text) => (await tab.page.evaluate((text) => document.execCommand("insertText", false, text), text), tab.state());
  await tab.play("key enter");
  assert.equal(await focus(tab), "text");
  assert.equal((await insert("Zoe\u0308 and a name that is too long")).name, "Zoë and a name t");
  assert.equal(await tab.page.evaluate(() => text.value), "Zoë and a name t");
  await tab.page.evaluate(() => text.select());
  const { name, text: shown } = await insert("Аня");
  assert.deepEqual([name, shown.includes("Some letters cannot be shown")], ["Аня", true]);
  assert.equal((await tab.play("key backspace; key enter")).name, "Ан");
  assert.equal(await focus(tab), "picture");
});

test("the system's wish for reduced motion is the default, until the player decides", async () => {
  const before = () => {
    const real = matchMedia.bind(window);
    window.matchMedia = (query) => real(query.includes("reduced-motion") ? "all" : query);
  };
  assert.equal((await (await Tab.open()).state()).reduced_motion, false);
  const tab = await Tab.open("", { before });
  assert.equal((await tab.state()).reduced_motion, true);
  await tab.play('key esc; click "Reduced motion"');
  assert.equal((await tab.reload()).reduced_motion, false);
});
