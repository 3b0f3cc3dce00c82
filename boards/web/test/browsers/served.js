// What Firefox and WebKit share: a desktop for their windows, and profiles whose pages come from a server.
//
// WebDriver can run no script before a page's own, so the server puts those into the page. Each profile
// has a port of its own, and so a storage of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PAGE } from "../../chromium.js";

/** Gives the environment for a browser on a new display with a sound server, and a function that ends those. */
export async function startDesktop() {
  const display = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x900x24"], { stdio: ["ignore", "pipe", "ignore"] });
  const [number] = await once(display.stdout, "data");
  const home = mkdtempSync(join(tmpdir(), "tricade-"));
  const env = { ...process.env, DISPLAY: `:${Number(number)}`, HOME: home, PULSE_SERVER: join(home, "pulse") };
  const modules = [`module-native-protocol-unix socket=${env.PULSE_SERVER}`, "module-null-sink"];
  const sound = ["-n", "--exit-idle-time=-1", "--use-pid-file=false", ...modules.map((module) => `--load=${module}`)];
  const programs = [spawn("openbox", { env, stdio: "ignore" }), spawn("pulseaudio", sound, { env, stdio: "ignore" }), display];
  const stop = () => {
    programs.forEach((program) => program.kill());
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  };
  return { env, stop };
}

/** In the page. */
function reportErrors() {
  const report = (what) => navigator.sendBeacon(`/${encodeURIComponent(what)}`);
  addEventListener("error", ({ message }) => report(message));
  addEventListener("unhandledrejection", ({ reason }) => report(reason));
}

/** In the page: it is always in front, as each of Playwright's pages is. */
function keepFocus() {
  document.hasFocus = () => true;
  Object.defineProperty(document, "hidden", { value: false, configurable: true });
  // The events themselves must go on, since Firefox's driver waits for them.
  const listen = EventTarget.prototype.addEventListener;
  EventTarget.prototype.addEventListener = function (name, listener, options) {
    const isOfFocus = ["blur", "focus", "visibilitychange"].includes(name);
    listen.call(this ?? window, name, isOfFocus ? (event) => event.isTrusted || listener(event) : listener, options);
  };
}

const usedPorts = new Set();

/** The system hands out a closed port again, and the browser would then show what an earlier profile stored. */
export async function listenOnNewPort(server) {
  for (;;) {
    await once(server.listen(0, "127.0.0.1"), "listening");
    const { port } = server.address();
    if (!usedPorts.has(port)) return usedPorts.add(port), port;
    await once(server.close(), "close");
  }
}

/** `newPage` opens a tab. Any request but for a page is an error. */
export async function servedProfile(newPage, errors) {
  const [files, pages] = [new Map([["/elsewhere", `<link rel="icon" href="data:,"><p>Elsewhere`]]), []];
  const server = createServer((request, response) => {
    if (!files.has(request.url) && request.url !== "/favicon.ico") errors.push(decodeURIComponent(request.url));
    response.setHeader("Content-Type", "text/html").end(files.get(request.url));
  });
  const origin = `http://127.0.0.1:${await listenOnNewPort(server)}`;
  return {
    elsewhere: `${origin}/elsewhere`,
    async open(scripts, { hasRealFocus }) {
      const first = [reportErrors, ...(hasRealFocus ? [] : [keepFocus]), ...scripts];
      const tags = first.map((script) => `<script>(${script})()</script>`).join("");
      const path = `/${files.size}.html`;
      files.set(path, readFileSync(PAGE, "utf8").replace("<title>", () => `${tags}<title>`));
      pages.push(await newPage());
      return { page: pages.at(-1), address: origin + path };
    },
    async close() {
      try {
        for (const page of pages.splice(0)) await page.close();
      } finally {
        // Even if the browser has crashed, or the tests would never end.
        server.close().closeAllConnections();
      }
    },
  };
}
