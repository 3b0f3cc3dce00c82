// The local date.

import type { Game } from "#bindings";

export function giveTheDate(game: Game): void {
  const now = new Date();
  game.set_date(now.getFullYear(), now.getMonth() + 1, now.getDate());
}

/** At each full hour. One of those is midnight, even if summer time begins or the machine sleeps meanwhile. */
export function everyHour(action: () => void): void {
  const now = new Date();
  const past = (60 * now.getMinutes() + now.getSeconds()) * 1000 + now.getMilliseconds();
  // The next is set first, so that no hour can begin unseen between the two.
  setTimeout(() => (everyHour(action), action()), 3_600_000 - past);
}
