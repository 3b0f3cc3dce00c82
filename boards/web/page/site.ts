// What the hosted site adds to the page: it starts offline, takes up new versions, and asks to keep its storage.

import type { Runner } from "./runner.ts";

export function runAsASite(runner: Runner): void {
  // A browser may put the question to the player, who should have seen the game first.
  const asked = new AbortController();
  const ask = () => (asked.abort(), navigator.storage?.persist?.().catch(() => {}));
  for (const name of ["pointerup", "keyup"]) addEventListener(name, ask, { signal: asked.signal });

  // A server without HTTPS has none.
  const workers = navigator.serviceWorker;
  if (!workers) return;
  const registered = workers.register("worker.js");
  let [hasAWorker, isOutdated] = [Boolean(workers.controller), false];
  workers.addEventListener("controllerchange", () => ([isOutdated, hasAWorker] = [hasAWorker, true]));
  // An app on the home screen may stay open for weeks. Out of sight and in the launcher, it has nothing to lose.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registered.then((registration) => registration.update()).catch(() => {});
    else if (isOutdated && runner.ask((game) => !game.can_go_back() && !game.has_unwritten())) location.reload();
  });
  // It plays all the same, but only online.
  registered.catch(() => {});
}
