// Starts the machine's own Chromium, for the tests and the benchmark.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

/** Offline, and from a file, as a player who has downloaded it opens it. */
export const PAGE = new URL("../../target/dist/tricade.html", import.meta.url);

/**
 * The one that the variable `CHROMIUM` names, or else the one on the path.
 * @param {{ flags?: string[], env?: NodeJS.ProcessEnv }} how With an `env`, it opens windows on the display that this names.
 */
export function launch({ flags = [], env } = {}) {
  const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find((file) => existsSync(file));
  if (!executablePath) throw new Error("there is no chromium on the path; see docs/testing.md");
  if (!existsSync(PAGE)) throw new Error("there is no target/dist/tricade.html: run .ci/dist first");
  return chromium.launch({ executablePath, env, headless: !env, args: ["--disable-quic", "--disable-gpu", ...flags] });
}
