// Files that are dropped on the page, and those that it hands out.

import type { Runner } from "./runner.ts";

const BOARD_LIMIT_MIB = 1;
const LEVELS_LIMIT_MIB = 16;
/** How long a browser gets to begin a download. */
const DOWNLOAD_MILLIS = 10_000;

export function download(name: string, bytes: Uint8Array): void {
  const href = URL.createObjectURL(new Blob([bytes.slice()], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLIS);
}

export function listenForFiles(runner: Runner): void {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", async (event) => {
    event.preventDefault();
    for (const file of [...(event.dataTransfer?.files ?? [])]) {
      await read(file).then(
        (bytes) => runner.play((game) => game.open_file(file.name, bytes)),
        (failure: Error) => runner.act((game) => game.refuse_file(file.name, failure.message)),
      );
    }
  });
}

async function read(file: File): Promise<Uint8Array> {
  const limit = /\.board$/i.test(file.name) ? BOARD_LIMIT_MIB : LEVELS_LIMIT_MIB;
  if (file.size > limit << 20) throw new Error(`it is larger than the limit of ${limit} MiB`);
  const bytes = await file.arrayBuffer().catch(() => Promise.reject(new Error("it cannot be read as a file")));
  return new Uint8Array(bytes);
}
