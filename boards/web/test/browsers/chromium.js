// Chromium, by Playwright. It opens the page offline and from its file, and can emulate a phone.

import { PAGE, launch } from "../../chromium.js";
import { startDesktop } from "./served.js";

export async function start(errors, { flags, isOnADesktop } = {}) {
  const { env, stop } = isOnADesktop ? await startDesktop() : {};
  const browser = await launch({ flags, env });
  return {
    env,
    async profile(options) {
      const context = await browser.newContext({ offline: true, viewport: { width: 700, height: 500 }, ...options });
      return { elsewhere: "about:blank", open: (scripts) => open(context, scripts, errors), close: () => context.close() };
    },
    close: () => browser.close().finally(stop),
  };
}

async function open(context, scripts, errors) {
  const page = await context.newPage();
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("request", (request) => /^(file:|data:|blob:|http:\/\/127.0.0.1:)/.test(request.url()) || errors.push(request.url()));
  for (const script of scripts) await page.addInitScript(script);
  return { page, address: PAGE, session: await context.newCDPSession(page) };
}
