// Puts the page, its script and the WebAssembly module into one file, target/web/tricade.html, and makes the site of it.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipAsync } from "@gfx/zopfli";
import { buildSync } from "esbuild";
import { PNG } from "pngjs";

/** @param {string} path From this folder. */
const at = (path) => fileURLToPath(new URL(path, import.meta.url));

/** @type {(entry: string, define?: Record<string, string>) => string} */
const bundle = (entry, define) =>
  buildSync({ entryPoints: [at(entry)], bundle: true, minify: true, target: "es2022", write: false, define }).outputFiles[0].text.trim();

const icon = readFileSync(at("../../src/bin/tricade/icon.png"));

/**
 * The icon, enlarged by a whole step, on its own background. A phone may cut off all but the middle four fifths.
 * @param {number} side
 */
function homeScreenIcon(side) {
  const [small, large] = [PNG.sync.read(icon), new PNG({ width: side, height: side })];
  const step = Math.floor((side * 0.7) / small.width);
  const margin = (side - step * small.width) / 2;
  const background = small.data.readUInt32BE(4 * (small.width + small.width / 2));
  for (let place = 0; place < side * side; place++) {
    const [x, y] = [place % side, Math.floor(place / side)].map((length) => Math.floor((length - margin) / step));
    const isInside = [x, y].every((length) => length >= 0 && length < small.width);
    const pixel = isInside ? small.data.readUInt32BE(4 * (y * small.width + x)) : 0;
    large.data.writeUInt32BE(pixel & 0xff ? pixel : background, 4 * place);
  }
  return PNG.sync.write(large);
}

/**
 * Zopfli writes ordinary gzip, a twentieth smaller than zlib does.
 * @param {Buffer} bytes
 */
const packed = async (bytes) => Buffer.from(await gzipAsync(bytes, {})).toString("base64");

const notices = readFileSync(at("../../target/web/NOTICES.txt"));

/** @type {Record<string, string>} */
const parts = {
  icon: `data:image/png;base64,${icon.toString("base64")}`,
  module: await packed(readFileSync(at("../../target/web/tricade_web_bg.wasm"))),
  notices: await packed(notices),
  script: bundle("page/main.ts"),
  style: bundle("page/style.css"),
};

/** @param {string} site What the head has besides. */
const page = (site) => readFileSync(at("page/index.html"), "utf8").replace(/{{(\w+)}}/g, (_, name) => parts[name] ?? site);
writeFileSync(at("../../target/web/tricade.html"), page(""));

const files = {
  "index.html": page(readFileSync(at("site/head.html"), "utf8")),
  "manifest.json": readFileSync(at("site/manifest.json")),
  "icon-192.png": homeScreenIcon(192),
  "icon-512.png": homeScreenIcon(512),
};
const version = Object.values(files).reduce((hash, file) => hash.update(file), createHash("sha256")).digest("hex").slice(0, 16);
const worker = bundle("site/worker.ts", { VERSION: JSON.stringify(version), FILES: JSON.stringify(Object.keys(files)) });
const site = at("../../target/web/site");
rmSync(site, { recursive: true, force: true });
mkdirSync(site);
for (const [name, bytes] of Object.entries({ ...files, "worker.js": worker, "NOTICES.txt": notices })) {
  writeFileSync(`${site}/${name}`, bytes);
}
