// Unpacks the games, and joins them to the page.

import init from "#bindings";
import { Back } from "./back.ts";
import { glass, notices, picture } from "./elements.ts";
import { listenForFiles } from "./files.ts";
import { FullScreen } from "./full-screen.ts";
import { Gamepads } from "./gamepads.ts";
import { Keyboard } from "./keyboard.ts";
import { listenForLinks } from "./links.ts";
import { Narrator } from "./narrator.ts";
import { listenForOptions } from "./options.ts";
import { Pointer } from "./pointer.ts";
import { Runner } from "./runner.ts";
import { Screen } from "./screen.ts";
import { runAsASite } from "./site.ts";
import { storageIsReady } from "./storage.ts";
import { Turn } from "./turn.ts";
import { Typing } from "./typing.ts";

declare global {
  interface Window {
    /** For tests. */
    tricade?: {
      /** What a script's command of this name prints. */
      state(): unknown;
      /** Where this text is, in the framebuffer's pixels. */
      find(text: string): number[];
      /** Resolves when no input is waiting for this tab's turn with the storage. */
      settled(): Promise<void>;
    };
  }
}

/** The page holds the WebAssembly module and the licences gzipped, in Base64. */
function unpack(id: string): Response {
  const text = atob(document.getElementById(id)?.textContent ?? "");
  const packed = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream);
}

async function showLicences(): Promise<void> {
  notices.lastElementChild?.replaceChildren(await unpack("licences").text());
}

function showFailure(failure: unknown): void {
  const message = document.createElement("p");
  message.role = "alert";
  message.textContent = `Tricade cannot run: ${failure instanceof Error ? failure.message : failure}`;
  document.body.replaceChildren(message);
}

function followTheWishForLessMotion(runner: Runner): void {
  const wish = matchMedia("(prefers-reduced-motion: reduce)");
  const follow = () => runner.act((game) => game.set_reduced_motion(wish.matches));
  wish.addEventListener("change", follow);
  follow();
}

async function start(): Promise<void> {
  if (!("WebAssembly" in window && "DecompressionStream" in window)) {
    throw new Error("this browser is too old, or has WebAssembly turned off");
  }
  await Promise.all([init({ module_or_path: unpack("module").arrayBuffer() }), storageIsReady()]);
  listenForOptions();
  const turn = new Turn();
  await turn.begin();
  const screen = new Screen();
  const runner = new Runner(screen, turn, showFailure);
  followTheWishForLessMotion(runner);
  new FullScreen(runner).listen();
  new Back(runner).listen();
  new Narrator(runner).listen();
  new Typing(runner, screen).listen();
  new Keyboard(runner).listen();
  new Pointer(runner, screen).listen();
  new Gamepads(runner).listen();
  listenForFiles(runner);
  listenForLinks(runner);
  notices.addEventListener("toggle", showLicences, { once: true });
  glass.addEventListener("focusin", () => notices.removeAttribute("open"));
  if (document.querySelector("link[rel=manifest]")) runAsASite(runner);
  runner.start();
  picture.focus({ preventScroll: true });
  window.tricade = {
    state: () => JSON.parse(runner.ask((game) => game.state()) ?? "null"),
    find: (text) => [...(runner.ask((game) => game.find(text)) ?? [])],
    settled: () => runner.settled(),
  };
  performance.mark("first frame");
}

start().catch(showFailure);
