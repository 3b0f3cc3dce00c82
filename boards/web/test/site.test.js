// The site's zip, on a plain server and in a folder of it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createServer } from "node:http";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { PNG } from "pngjs";
import { PAGE } from "../chromium.js";
import { listenOnNewPort } from "./browsers/served.js";
import { Tab, profile, testInChromium } from "./tab.js";

const ZIP = fileURLToPath(new URL("tricade-site.zip", PAGE));
const TYPES = { html: "text/html", js: "text/javascript", json: "application/json", png: "image/png" };

/** As many hosts do, it redirects from `index.html` to its folder. */
async function host(t) {
  const names = `${execFileSync("unzip", ["-Z1", ZIP])}`.trim().split("\n");
  const files = new Map(names.map((name) => [name, execFileSync("unzip", ["-p", ZIP, name])]));
  const server = createServer((request, response) => {
    const [path, query] = request.url.replace("/games/", "").split("?");
    const name = path || "index.html";
    if (path === "index.html") return response.writeHead(308, { Location: `/games/?${query}` }).end();
    response.writeHead(files.has(name) ? 200 : 404, { "Content-Type": TYPES[name.split(".")[1]] ?? "text/plain" }).end(files.get(name));
  });
  const stop = () => server.close().closeAllConnections();
  t.after(stop);
  const elsewhere = `http://127.0.0.1:${await listenOnNewPort(server)}/games/`;
  const tab = await Tab.open("", { elsewhere, context: await profile({ offline: false }) });
  await tab.until(() => Boolean(navigator.serviceWorker.controller));
  return { tab, files, stop };
}

async function press(tab, ...keys) {
  for (const key of keys) await tab.page.keyboard.down(key), await tab.page.keyboard.up(key);
  return tab.state();
}

const setHidden = (tab, value) =>
  tab.page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, value);

test("it starts offline with its games, and asks to keep them once it is played", async (t) => {
  const { tab, stop } = await host(t);
  await tab.page.evaluate(() => void Object.defineProperty(navigator, "storage", { value: { persist: async () => (window.hasAsked = true) } }));
  const { grid } = await press(tab, "ArrowDown", "Enter", "ArrowLeft", "ArrowUp");
  assert.ok(await tab.page.evaluate(() => window.hasAsked));
  stop();
  await tab.reload();
  await tab.settledInHistory();
  assert.deepEqual((await press(tab, "Enter")).grid, grid);
});

test("a new version waits until the game is left and the page is out of sight, and loses nothing", async (t) => {
  const { tab, files } = await host(t);
  const { grid } = await press(tab, "ArrowDown", "Enter", "ArrowLeft", "ArrowUp");
  files.set("index.html", `${files.get("index.html")}`.replace("<title>Tricade", "<title>Newer"));
  files.set("worker.js", `${files.get("worker.js")}`.replaceAll(/\b[0-9a-f]{16}\b/g, "newer"));
  await tab.page.evaluate(() => navigator.serviceWorker.addEventListener("controllerchange", () => (window.hasNewer = true)));
  await setHidden(tab, false);
  await tab.until(() => Boolean(window.hasNewer));
  await setHidden(tab, true);
  await setHidden(tab, false);
  assert.deepEqual((await press(tab, "Escape", "ArrowUp", "Enter")).screen, "launcher");
  await tab.settledInHistory();
  assert.ok(await tab.page.evaluate(() => window.hasNewer));

  await tab.page.evaluate(() => void setTimeout(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }));
  await tab.until(() => document.title === "Newer" && Boolean(window.tricade));
  assert.deepEqual((await press(tab, "Enter")).grid, grid);
  assert.equal(await tab.page.evaluate(() => caches.keys().then((names) => names.length)), 1);
});

testInChromium("it has all that a home screen asks for", "its reading of the manifest", async (t) => {
  const { tab, files } = await host(t);
  const { errors, data } = await tab.session.send("Page.getAppManifest");
  const { installabilityErrors } = await tab.session.send("Page.getInstallabilityErrors");
  assert.deepEqual([errors, installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")], [[], []]);
  for (const { src, sizes } of JSON.parse(data).icons) {
    const { width, height } = PNG.sync.read(files.get(src));
    assert.equal(`${width}x${height}`, sizes);
  }
  assert.match(`${files.get("NOTICES.txt")}`, /embedded-graphics/);
});
