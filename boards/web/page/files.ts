// Files that are dropped on the page or chosen for it, and those that it hands out.

import type { Runner } from "./runner.ts";

/** No file that the store takes may be larger, so a larger one need not be read. */
const LIMIT_MIB = 16;
/** How long a browser gets to begin a download. */
const DOWNLOAD_MILLIS = 10_000;

/** Safari forgets the answer of one that is not in the document. */
const chooser = Object.assign(document.createElement("input"), { type: "file", multiple: true, hidden: true });

export function download(name: string, bytes: Uint8Array): void {
  const href = URL.createObjectURL(new Blob([bytes.slice()], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLIS);
}

export function chooseFile(): void {
  // Otherwise the same file could not be chosen twice.
  chooser.value = "";
  // Not while the game is running, since a browser may report the loss of the focus at once.
  queueMicrotask(() => chooser.click());
}

export function listenForFiles(runner: Runner): void {
  document.body.append(chooser);
  chooser.addEventListener("change", () => open(chooser.files, runner));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    open(event.dataTransfer?.files, runner);
  });
}

async function open(files: FileList | null | undefined, runner: Runner): Promise<void> {
  for (const file of [...(files ?? [])]) {
    await read(file).then(
      (bytes) => runner.play((game) => game.open_file(file.name, bytes)),
      (failure: Error) => runner.act((game) => game.refuse_file(file.name, failure.message)),
    );
  }
}

async function read(file: File): Promise<Uint8Array> {
  if (file.size > LIMIT_MIB << 20) throw new Error(`it is larger than the limit of ${LIMIT_MIB} MiB`);
  const bytes = await file.arrayBuffer().catch(() => Promise.reject(new Error("it cannot be read as a file")));
  return new Uint8Array(bytes);
}
