import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, Tab, levelSet, profile, testInChromium } from "./tab.js";

const [UPRIGHT, SIDEWAYS] = [[210, 420], [440, 200]];

async function openPhone(options = "") {
  const tab = await Tab.open(`seed=7&device=phone&${options}`);
  await tab.turnTo(...UPRIGHT);
  return tab;
}

testInChromium("the picture covers the safe area of any phone or tablet, either way up, in legible print", "a phone", async () => {
  const tab = await Tab.open("", { context: await profile(PHONE) });
  const glasses = [[320, 568], [360, 800], [375, 553], [390, 844], [412, 915], [340, 932], [673, 841], [768, 1024], [1024, 1366]];
  for (const [width, height] of glasses.flatMap((glass) => [glass, glass.toReversed()])) {
    await tab.page.setViewportSize({ width, height });
    await tab.until((shape) => Math.abs(picture.width / picture.height - shape) < 0.01, width / height);
    const [box, rows] = await tab.page.evaluate(() => [picture.getBoundingClientRect().toJSON(), picture.height]);
    assert.ok(box.width * box.height >= 0.99 * width * height && box.right < width + 0.1 && box.bottom < height + 0.1, `${width}x${height}`);
    // The smallest face has 7 rows of capitals, and 2 below them.
    assert.ok((9 * box.height) / rows >= 10, `${width}x${height}`);
  }
  await tab.session.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 59, right: 59, bottom: 21 } });
  await tab.page.setViewportSize({ width: 852, height: 393 });
  await tab.until(() => picture.width === 474);
  const { left, right, bottom } = await tab.page.evaluate(() => picture.getBoundingClientRect().toJSON());
  assert.deepEqual([left, right, bottom].map(Math.round), [59, 793, 372]);
});

testInChromium("each game is played by touch on a phone, which neither scrolls nor zooms", "a phone", async () => {
  const tab = await Tab.open("seed=7", { context: await profile(PHONE) });
  const { centers } = await tab.tap("Connect Four");
  for (const piece of [2, "Right end", 3, 9, 4, "Left end"]) {
    await tab.wait(90);
    await tab.touch(centers[piece] ?? (await tab.find(piece)));
  }
  await tab.assertShows("Game Over!!!!!");

  await tab.tap("Pause", "Leave", "2048");
  for (const end of [[30, 270], [120, 170], [210, 270], [120, 370]]) await tab.touch([120, 270], end);
  assert.ok((await tab.state()).moves >= 3);

  await tab.tap("Pause", "Leave", "Bricks", "Start");
  assert.equal(await tab.page.evaluate(() => document.activeElement.id), "picture");
  await tab.page.tap("input[type=text]");
  await tab.session.send("Input.imeSetComposition", { text: "´", selectionStart: 1, selectionEnd: 1 });
  await tab.session.send("Input.insertText", { text: "É" });
  await tab.page.keyboard.insertText("va");
  const { name, paddle } = await tab.tap("Play");
  assert.equal(name, "Éva");
  assert.ok((await tab.touch([120, 420], [100, 420], [80, 420])).paddle.x < paddle.x - 5);
  await tab.touch([120, 420]);
  assert.ok((await tab.play("wait 120")).score > 0);

  await tab.session.send("Input.synthesizePinchGesture", { x: 190, y: 400, scaleFactor: 2, gestureSourceType: "touch" });
  await tab.session.send("Input.synthesizeScrollGesture", { x: 190, y: 400, yDistance: -200, gestureSourceType: "touch" });
  assert.deepEqual(await tab.page.evaluate(() => [visualViewport.scale, scrollX, scrollY]), [1, 0, 0]);
});

test("turning changes only the layout, on every screen", async () => {
  const tab = await openPhone();
  const seen = new Set();
  const withoutPlaces = ({ text, centers, balls, paddle, tick, ...rest }) => rest;
  const turn = async (commands) => {
    const [before, picture] = [await tab.play(`${commands}; wait 1`), await tab.canvas()];
    assert.deepEqual(withoutPlaces(await tab.turnTo(...SIDEWAYS)), withoutPlaces(before), commands);
    await tab.turnTo(...UPRIGHT);
    assert.ok((await tab.canvas()).data.equals(picture.data), commands);
    seen.add(before.page ?? before.screen);
  };
  const click = (...texts) => texts.map((text) => `wait 30; click "${text}"`).join("; ");
  for (const commands of [
    "wait 1", click("Settings"), click("Back", "Learn"), click("Pause", "Leave", "Puzzles"), "key l", "key enter; key tab; key tab; key tab; key enter",
    "key n; key o; key o", click("Pause", "Help"), click("Back", "Leave", "2048"), "key left; key up; wait 30; key r", "key n; key t",
    click("Back", "Pause", "Leave", "Campaign"), click("Back", "Endless"), click("Back", "Ranking"), click("Back", "Help"), click("Back", "Level sets"),
    click("Back"), `${click("Start")}; key a; key b`,
  ]) await turn(commands);
  await tab.drop("Fuse", levelSet("*"));
  await turn("key enter");
  await turn("key space; wait 400");
  assert.equal([...seen].sort().join(), "endless,help,home,launcher,lesson,map,play,puzzles,ranking,sets,start,top-ten");
  assert.deepEqual((await tab.state()).ranking, [["ab", 3060]]);
});

test("a ball in flight pauses when the phone is turned, and two thumbs play", async () => {
  const tab = await openPhone();
  const { paddle } = await tab.play('click "Endless"; key enter; wait 30');
  // The first rests in the margin.
  await tab.finger(1, "down", 260, 300);
  await tab.finger(2, "down", 120, 420);
  await tab.finger(2, "move", 100, 420);
  await tab.finger(3, "down", 200, 420);
  assert.equal((await tab.finger(3, "up", 200, 420)).status, "playing");
  await tab.finger(2, "move", 80, 420);
  assert.equal((await tab.play("wait 20")).paddle.x, paddle.x - 40);
  const pause = await tab.find("Pause");
  await tab.finger(4, "down", ...pause);
  assert.equal((await tab.finger(4, "up", ...pause)).menu, true);
  await tab.finger(2, "up", 80, 420);
  assert.equal((await tab.finger(1, "up", 260, 300)).menu, true);

  assert.equal((await tab.play("key esc; wait 1")).status, "playing");
  assert.equal((await tab.turnTo(...SIDEWAYS)).status, "paused");
});

test("a tap beside the picture serves, and presses no button at its edge", async () => {
  const tab = await openPhone();
  await tab.play('click "Endless"; key enter; wait 30');
  const beside = [260, (await tab.find("Pause"))[1]];
  await tab.finger(1, "down", ...beside);
  const { status, menu } = await tab.finger(1, "up", ...beside);
  assert.deepEqual([status, menu], ["playing", false]);
});

test("full screen is offered only where the browser has it", async () => {
  for (const before of [undefined, () => Object.defineProperty(document, "fullscreenEnabled", { value: false })]) {
    const { text } = await (await Tab.open("device=phone", { before })).play("key esc");
    assert.equal(text.includes("Full screen"), !before);
  }
});
