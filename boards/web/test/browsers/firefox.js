// Debian's Firefox, by Puppeteer.

import puppeteer from "puppeteer-core";
import { servedProfile, startDesktop } from "./served.js";

export async function start(errors) {
  const { env, stop } = await startDesktop();
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? "/usr/bin/firefox-esr",
    headless: false,
    defaultViewport: null,
    env,
  });
  const newPage = async () => {
    const page = await browser.newPage();
    // Puppeteer's own waits for a load, and a page that comes out of the cache has none.
    return Object.assign(page, { goBack: () => page.evaluate(() => history.back()) });
  };
  return {
    env,
    profile: () => servedProfile(newPage, errors),
    close: () => browser.close().finally(stop),
  };
}
