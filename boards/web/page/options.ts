// What the arcade starts with: a device that suits the machine, and the options after the address's `#`.

import { Game } from "#bindings";

/** Or on a tablet. */
export const isOnAPhone = (): boolean => matchMedia("(pointer: coarse)").matches;

/** Each is a name, `=` and a value. Any other fragment is no business of ours. */
export function options(): string[] {
  const chosen = [...new URLSearchParams(location.hash.slice(1))].filter(([name]) => Game.knows_option(name));
  return [`device=${isOnAPhone() ? "phone" : "desktop"}`, ...chosen.map((pair) => pair.join("="))];
}

/** The arcade starts afresh when the address gets other options. */
export function listenForOptions(): void {
  let known = options();
  addEventListener("hashchange", () => {
    const [before, now] = [known, (known = options())];
    if (now.some((option) => !before.includes(option))) location.reload();
  });
}
