// Unpacks the games, and joins them to the page.

import init from "#bindings";
import { listenForFiles } from "./files.ts";
import { Gamepads } from "./gamepads.ts";
import { Keyboard } from "./keyboard.ts";
import { Pointer } from "./pointer.ts";
import { Runner } from "./runner.ts";
import { Screen } from "./screen.ts";
import { storageIsReady } from "./storage.ts";
import { Turn } from "./turn.ts";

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

/** The page holds the WebAssembly module gzipped, in Base64. */
function unpackModule(): Promise<ArrayBuffer> {
  const text = atob(document.getElementById("module")?.textContent ?? "");
  const packed = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}

function showFailure(failure: unknown): void {
  const message = document.createElement("p");
  message.role = "alert";
  message.textContent = `Tricade cannot run: ${failure instanceof Error ? failure.message : failure}`;
  document.body.replaceChildren(message);
}

async function start(): Promise<void> {
  if (!("WebAssembly" in window && "DecompressionStream" in window)) {
    throw new Error("this browser is too old, or has WebAssembly turned off");
  }
  await Promise.all([init({ module_or_path: unpackModule() }), storageIsReady()]);
  const turn = new Turn();
  await turn.begin();
  const screen = new Screen(document.getElementsByTagName("canvas")[0]);
  const runner = new Runner(screen, turn, showFailure);
  new Keyboard(runner).listen();
  new Pointer(runner, screen).listen();
  new Gamepads(runner).listen();
  listenForFiles(runner);
  window.tricade = {
    state: () => JSON.parse(runner.ask((game) => game.state()) ?? "null"),
    find: (text) => [...(runner.ask((game) => game.find(text)) ?? [])],
    settled: () => runner.settled(),
  };
  performance.mark("first frame");
}

addEventListener("hashchange", () => location.reload());
start().catch(showFailure);
