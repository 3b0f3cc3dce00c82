// The page's size, and its time from the start of loading to the first frame.

import { statSync } from "node:fs";
import { PAGE, launch } from "./chromium.js";

const RUNS = 7;

const browser = await launch();
console.log(`tricade.html: ${statSync(PAGE).size} bytes`);
for (const slowdown of [1, 4]) {
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    const context = await browser.newContext({ offline: true });
    const page = await context.newPage();
    const session = await context.newCDPSession(page);
    await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
    await page.goto(PAGE.href);
    const mark = await page.waitForFunction(() => performance.getEntriesByName("first frame")[0]?.startTime);
    times.push(await mark.jsonValue());
    await context.close();
  }
  const median = times.sort((a, b) => a - b)[Math.floor(RUNS / 2)];
  console.log(`first frame, with the processor slowed ${slowdown} times: ${median.toFixed(0)} ms`);
}
await browser.close();
