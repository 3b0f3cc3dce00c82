// WebKitGTK's MiniBrowser, by plain WebDriver, with as much of Playwright's `Page` as the tests use.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout } from "node:timers/promises";
import { servedProfile, startDesktop } from "./served.js";

/** WebDriver's codes for the keys that are not characters. */
const KEYS = { Backspace: "\uE003", Tab: "\uE004", Enter: "\uE006", Shift: "\uE008", Control: "\uE009", Escape: "\uE00C",
  Delete: "\uE017", F2: "\uE032", PageUp: "\uE00E", PageDown: "\uE00F", ArrowLeft: "\uE012", ArrowUp: "\uE013", ArrowRight: "\uE014", ArrowDown: "\uE015" };

const PATIENCE_MILLIS = 30_000;

// WebKitGTK 2.50 has two interpreters of WebAssembly, and falls back on the second if the first is off. In both, a signal
// during a call can corrupt any module's values. Its own threads send such signals. Compiled code is not affected.
const WITHOUT_INTERPRETERS = { JSC_useWasmIPInt: "0", JSC_useWasmLLInt: "0" };

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function start(errors) {
  const [{ env, stop }, port] = [await startDesktop(), await freePort()];
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { env: { ...env, ...WITHOUT_INTERPRETERS }, stdio: "ignore" });
  const request = async (method, path, body) => {
    const options = { method, body: JSON.stringify(body), signal: AbortSignal.timeout(PATIENCE_MILLIS) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, options);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  for (let tries = 0; tries < 200 && !(await request("GET", "/status").catch(() => false)); tries++) await setTimeout(50);
  // The driver would time a script by the page's own `setTimeout`, which the tests replace and count.
  const { sessionId } = await request("POST", "/session", { capabilities: { alwaysMatch: { timeouts: { script: null } } } });
  const session = (method, path, body) => request(method, `/session/${sessionId}${path}`, body);

  // The first window stays open, since the session ends with the last.
  const home = await session("GET", "/window");
  let current = home;
  const turnTo = async (handle) => {
    if (current !== handle) await session("POST", "/window", { handle: (current = handle) });
  };
  const newPage = async () => {
    await turnTo(home);
    const { handle } = await session("POST", "/window/new", { type: "window" });
    return pageOf(async (...command) => (await turnTo(handle), session(...command)));
  };
  return {
    env,
    profile: () => servedProfile(newPage, errors),
    close: () => session("DELETE", "").finally(() => (driver.kill(), stop())),
  };
}

function pageOf(send) {
  const act = (type, action) => send("POST", "/actions", { actions: [{ type, id: type, actions: [action] }] });
  const key = (type) => (name) => act("key", { type, value: KEYS[name] ?? name });
  const button = (type) => () => act("pointer", { type, button: 0 });
  return {
    goto: (url) => send("POST", "/url", { url }),
    reload: () => send("POST", "/refresh", {}),
    goBack: () => send("POST", "/back", {}),
    bringToFront: () => send("GET", "/title"),
    close: () => send("DELETE", "/window"),
    evaluate: (action, argument) =>
      send("POST", "/execute/sync", { script: `return (${action})(...arguments)`, args: argument === undefined ? [] : [argument] }),
    keyboard: { down: key("keyDown"), up: key("keyUp") },
    mouse: {
      move: (x, y) => act("pointer", { type: "pointerMove", x: Math.floor(x), y: Math.floor(y) }),
      down: button("pointerDown"),
      up: button("pointerUp"),
    },
  };
}
