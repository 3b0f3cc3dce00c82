// A tab with the game in it, played by real input events on a clock that the test winds.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, afterEach, test } from "node:test";
import { PNG } from "pngjs";

export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };
const KEYS = { up: "ArrowUp", down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight", enter: "Enter",
  space: " ", esc: "Escape", tab: "Tab", "shift+tab": "Shift+Tab", backspace: "Backspace",
  pageup: "PageUp", pagedown: "PageDown", "ctrl+z": "Control+z", delete: "Delete", f2: "F2" };
const BUTTONS = { a: 0, b: 1, menu: 9, up: 12, down: 13, left: 14, right: 15 };

export const BROWSER = process.env.TRICADE_BROWSER ?? "chromium";
const [errors, profiles] = [[], []];
const { start } = await import(`./browsers/${BROWSER}.js`);
/** Another of the same browser. */
export const launch = (how) => start(errors, how);
const browser = await launch();
after(() => browser.close());
afterEach(async () => {
  for (const context of profiles.splice(0)) await context.close();
  assert.deepEqual(errors.splice(0), []);
});

/** A test that needs what only Chromium's driver can do. The other browsers report it as skipped. */
export function testInChromium(name, needs, body) {
  test(name, { skip: BROWSER !== "chromium" && `it needs Chromium's driver for ${needs}` }, body);
}

/** In the page: time passes only in `wind`, a frame to a tick. It also plugs in a pad, if `pad` is set. */
function installClock() {
  let [ticks, count] = [0, 0];
  const waiting = new Map();
  const later = (at, action) => (waiting.set(++count, { at, action }), count);
  performance.now = () => (ticks === 0 ? 0 : ((ticks + 0.01) * 1000) / 60);
  window.setTimeout = (action, millis) => later(performance.now() + millis, action);
  window.requestAnimationFrame = (action) => later(0, action);
  window.clearTimeout = (id) => waiting.delete(id);
  // Unless a test sets `openedAt`, it is 1970, which has no daily games. So the launcher is the snapshots'.
  window.Date = class extends Date {
    constructor(...parts) {
      super(...(parts.length ? parts : [(window.openedAt ?? 0) + performance.now()]));
    }
  };
  const runDue = () => {
    for (const [id, { at, action }] of [...waiting]) {
      if (at <= performance.now() && waiting.delete(id)) action(performance.now());
    }
  };
  window.wind = (more) => {
    runDue();
    for (; more > 0; more--) ticks++, runDue(), runDue();
    // The look at the date, once an hour, is not counted.
    return [...waiting.values()].filter(({ at }) => at < performance.now() + 60_000).length;
  };
  navigator.getGamepads = () => [null, window.pad ?? null];
}

/** Its tabs share a storage. Only Chromium takes `options`. */
export async function profile(options = {}) {
  profiles.push(await browser.profile(options));
  return profiles.at(-1);
}

export const fromTests = (path) => new URL(`../../../tests/${path}`, import.meta.url);
export const readPng = (path) => PNG.sync.read(readFileSync(fromTests(path)));

/** A level set whose one level has `row` at the bottom. A row of `*` is cleared at one touch, for 3060 points. */
export function levelSet(row, name = "Test") {
  const blank = "..............\n";
  return `Level:\nTricade\n${name}\nBricks:\n${blank.repeat(17)}${row.repeat(14)}\nBonus:\n${blank.repeat(18)}`;
}

export class Tab {
  /** `before` runs in the page before the game does. A page that is `elsewhere` than the usual one has the real clock. */
  static async open(options = "", { context, before, hasRealClock, hasRealFocus, elsewhere } = {}) {
    const tab = new Tab();
    tab.context = context ?? (await profile());
    const scripts = [!hasRealClock && !elsewhere && installClock, before].filter(Boolean);
    const { page, address, session } = await tab.context.open(scripts, { hasRealFocus });
    Object.assign(tab, { page, session });
    await page.goto(`${elsewhere ?? address}#${options}`);
    await tab.started();
    return tab;
  }

  async until(question, argument) {
    let cause = "";
    for (let tries = 0; tries < 1500; tries++) {
      // A page that is loading answers nothing.
      if (await this.page.evaluate(question, argument).catch((failure) => void (cause = failure))) return;
      await new Promise((done) => setTimeout(done, 20));
    }
    assert.fail(`gave up waiting for ${question} ${cause}`);
  }

  started() {
    return this.until(() => Boolean(window.tricade ?? document.querySelector("[role=alert]")));
  }

  async reload() {
    // So that the old page cannot pass for the new one.
    await this.page.evaluate(() => delete window.tricade);
    await this.page.reload();
    await this.started();
    assert.equal(await this.page.evaluate(() => document.querySelector("[role=alert]")?.textContent ?? ""), "");
    return this.state();
  }

  state() {
    return this.page.evaluate(() => tricade.settled().then(tricade.state));
  }

  async assertShows(text) {
    const shown = (await this.state()).text;
    assert.ok(shown.some((line) => line.includes(text)), `no "${text}" in ${shown}`);
  }

  /** Gives how many timers and frames the page is then waiting for. */
  wait(ticks) {
    return this.page.evaluate(async (ticks) => {
      await window.tricade?.settled();
      const waiting = wind(ticks);
      await window.tricade?.settled();
      return waiting;
    }, ticks);
  }

  /** Plays a script's commands, separated by `; `, and gives the state after them. */
  async play(commands) {
    for (const command of commands.split("; ").filter(Boolean)) {
      const [name, ...words] = command.split(" ");
      if (name === "wait") await this.wait(Number(words[0]));
      else if (name === "key") await this.key(words[0]);
      else if (name === "type") for (const letter of words.join(" ")) await this.key(letter);
      else if (name === "pad") await this.pad(words[0]);
      else if (name === "click" && command.endsWith('"')) await this.click(...(await this.find(JSON.parse(words.join(" ")))));
      else if (name === "click") await this.click(...words.map(Number));
      else if (name === "hold") await this.page.keyboard.down(KEYS[words[1]]);
      else if (name === "release") await this.page.keyboard.up(KEYS[words[1]]);
      else assert.fail(`${name} is not played here`);
    }
    return this.state();
  }

  async key(name) {
    if (this.session && /^[^ -~]$/u.test(name)) {
      // Playwright knows only the keys of a US keyboard.
      await this.session.send("Input.dispatchKeyEvent", { type: "keyDown", key: name, text: name, code: "Quote" });
      await this.wait(1);
      return this.session.send("Input.dispatchKeyEvent", { type: "keyUp", key: name, code: "Quote" });
    }
    const keys = name === "+" ? [name] : (KEYS[name] ?? name).split("+");
    for (const key of keys) await this.page.keyboard.down(key);
    await this.wait(1);
    for (const key of keys.reverse()) await this.page.keyboard.up(key);
  }

  async pad(name) {
    for (const pressed of [BUTTONS[name], undefined]) {
      await this.setPad({ pressed });
      await this.wait(2);
    }
  }

  setPad({ pressed, axes = [0, 0], mapping = "standard" }) {
    const buttons = Array.from({ length: 16 }, (_, number) => ({ pressed: number === pressed }));
    return this.page.evaluate((state) => {
      const isNew = !window.pad;
      window.pad = state;
      if (isNew) dispatchEvent(new Event("gamepadconnected"));
    }, { buttons, axes, mapping });
  }

  /** From the framebuffer's pixels to the page's. */
  place(x, y) {
    return this.page.evaluate(([x, y]) => {
      const canvas = document.querySelector("canvas");
      const box = canvas.getBoundingClientRect();
      const scale = box.width / canvas.width;
      return { x: box.left + (x + 0.5) * scale, y: box.top + (y + 0.5) * scale };
    }, [x, y]);
  }

  async click(...pixel) {
    const { x, y } = await this.place(...pixel);
    await this.page.mouse.move(x, y);
    await this.page.mouse.down();
    await this.wait(1);
    await this.page.mouse.up();
  }

  /** Puts a finger on the first pixel, draws it through the others, and lifts it. */
  async touch(...pixels) {
    for (const [index, pixel] of pixels.entries()) {
      const touchPoints = [await this.place(...pixel)];
      await this.session.send("Input.dispatchTouchEvent", { type: index ? "touchMove" : "touchStart", touchPoints });
      await this.wait(1);
    }
    await this.session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await this.wait(1);
    return this.state();
  }

  /** One event of the finger with this `id`, as any browser can be given it: `down`, `move` or `up`. */
  async finger(id, what, ...pixel) {
    const { x: clientX, y: clientY } = await this.place(...pixel);
    await this.page.evaluate(([type, init]) => {
      (document.elementFromPoint(init.clientX, init.clientY) ?? document.body).dispatchEvent(new PointerEvent(type, init));
    }, [`pointer${what}`, { pointerId: id, pointerType: "touch", clientX, clientY, bubbles: true }]);
    return this.play("wait 1");
  }

  /** Gives the safe area this size, as a turn of the phone does, and waits until the picture has its shape. */
  async turnTo(width, height) {
    await this.page.evaluate((size) => Object.assign(document.querySelector("main").style, size), { width: `${width}px`, height: `${height}px` });
    await this.until((shape) => Math.abs(picture.width / picture.height - shape) < 0.02, width / height);
    return this.state();
  }

  /** The browser's own, and waits until the page has settled on an entry of the history. */
  async back() {
    const before = JSON.stringify((await this.state()).text);
    await this.page.evaluate(() => history.back());
    await this.until((before) => JSON.stringify(tricade.state().text) !== before, before);
    return this.settledInHistory();
  }

  async settledInHistory() {
    await this.until(() => {
      const { screen, menu, demo } = tricade.state();
      return (screen === "launcher" && !menu && !demo) === (history.state === null);
    });
    return this.state();
  }

  /** What a screen reader has last been told. */
  async said() {
    await this.wait(40);
    return this.page.evaluate(() => document.querySelector("[aria-live]").textContent);
  }

  async tap(...texts) {
    for (const text of texts) await this.touch(await this.find(text));
    return this.state();
  }

  /** The pixel in the middle of a text on the screen. */
  async find(text) {
    const pixel = await this.page.evaluate((text) => tricade.settled().then(() => tricade.find(text)), text);
    assert.equal(pixel.length, 2, `no "${text}" in ${(await this.state()).text}`);
    return pixel;
  }

  /** Waits until the game has taken the file, which always changes what it shows. */
  async drop(name, contents) {
    const before = JSON.stringify((await this.state()).text);
    await this.page.evaluate(([name, base64]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, [name, Buffer.from(contents).toString("base64")]);
    await this.until((before) => JSON.stringify(tricade.state().text) !== before, before);
    return this.state();
  }

  async download(action) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), action()]);
    return [download.suggestedFilename(), readFileSync(await download.path(), "utf8")];
  }

  /** The name and the bytes of the file that `action` hands out, which no browser is given. */
  async handedOut(action) {
    await this.page.evaluate(() => {
      const blobs = new Map();
      URL.createObjectURL = (blob) => (blobs.set(`blob:${blobs.size}`, blob), `blob:${blobs.size - 1}`);
      window.handedOut = undefined;
      HTMLAnchorElement.prototype.click = function () {
        blobs.get(this.href).arrayBuffer().then((bytes) => (window.handedOut = [this.download, [...new Uint8Array(bytes)]]));
      };
    });
    await action();
    await this.until(() => Boolean(window.handedOut));
    const [name, bytes] = await this.page.evaluate(() => window.handedOut);
    return [name, Buffer.from(bytes)];
  }

  async canvas() {
    await this.wait(0);
    const address = await this.page.evaluate(() => document.querySelector("canvas").toDataURL());
    return PNG.sync.read(Buffer.from(address.split(",")[1], "base64"));
  }

  fillStorage() {
    return this.page.evaluate(() => {
      for (let size = 1 << 23; size > 0; size >>= 1) {
        try { localStorage[`filler ${size}`] = "x".repeat(size); } catch {}
      }
    });
  }

  stored(key) {
    return this.page.evaluate((key) => localStorage.getItem(`tricade/${key}`), key);
  }
}
