// Files that are dropped on the page, and those that it hands out.

import type { Runner } from "./runner.ts";

const BOARD_LIMIT_MIB = 1;
const LEVELS_LIMIT_MIB = 16;
/** How long a browser gets to begin a download. */
const DOWNLOAD_MILLIS = 10_000;

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLIS);
}

export function listenForFiles(runner: Runner): void {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", async (event) => {
    event.preventDefault();
    for (const file of [...(event.dataTransfer?.files ?? [])]) {
      await read(file).then(
        (text) => runner.act((game) => game.open_file(file.name, text)),
        (failure: Error) => runner.act((game) => game.refuse_file(failure.message)),
      );
    }
  });
}

/** With `\n` line ends, whatever the file has. */
async function read(file: File): Promise<string> {
  const limit = /\.board$/i.test(file.name) ? BOARD_LIMIT_MIB : LEVELS_LIMIT_MIB;
  if (file.size > limit << 20) throw new Error(`it is larger than the limit of ${limit} MiB`);
  const bytes = await file.arrayBuffer().catch(() => Promise.reject(new Error("it cannot be read as a file")));
  const text = decode(new Uint8Array(bytes));
  if (text.includes("\0")) throw new Error("it is not text, or it is UTF-16 without a byte-order mark");
  // Files that were joined end to end may have a byte-order mark at the start of any line.
  return text.replace(/\r\n?/g, "\n").replace(/^\ufeff+/gm, "");
}

function decode(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    const hasMark = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
    return new TextDecoder("windows-1252").decode(bytes.subarray(hasMark ? 3 : 0));
  }
}
