// Puts the page, its script and the WebAssembly module into one file: target/web/tricade.html.

import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipAsync } from "@gfx/zopfli";
import { buildSync } from "esbuild";

/** @param {string} path From this folder. */
const at = (path) => fileURLToPath(new URL(path, import.meta.url));

const bundle = buildSync({
  entryPoints: [at("page/main.ts")],
  bundle: true,
  minify: true,
  target: "es2022",
  write: false,
});

// Zopfli writes ordinary gzip, a twentieth smaller than zlib does.
const module = await gzipAsync(readFileSync(at("../../target/web/tricade_web_bg.wasm")), {});

/** @type {Record<string, string>} */
const parts = {
  icon: `data:image/png;base64,${readFileSync(at("../../src/bin/tricade/icon.png"), "base64")}`,
  module: Buffer.from(module).toString("base64"),
  script: bundle.outputFiles[0].text.trim(),
};
const page = readFileSync(at("page/index.html"), "utf8").replace(/{{(\w+)}}/g, (_, name) => parts[name]);
writeFileSync(at("../../target/web/tricade.html"), page);
