// Links that hold a level, and a daily game's result with its link.

import type { Game } from "#bindings";
import type { Runner } from "./runner.ts";

/** None for a file, whose path is of no use to a friend, and may have the player's name in it. */
const address = (): string | undefined => (location.protocol === "file:" ? undefined : location.origin + location.pathname);

function copy(text: string, what: string, runner: Runner, afterwards: (game: Game) => void): void {
  const write = async () => navigator.clipboard.writeText(text);
  // A page on a server without HTTPS has no clipboard, and the box that stands in for it has one line.
  write().then(
    () => runner.act(afterwards),
    () => prompt(`Copy this ${what}`, text.replaceAll("\n", " | ")),
  );
}

export function copyLink(level: string, runner: Runner): void {
  const how = address() ? "A friend who opens it plays this level." : "A friend pastes it into Tricade to play.";
  copy(`${address() ?? "tricade.html"}#play=${level}`, "link", runner, (game) => game.note_link_copied(how));
}

export function copyResult(text: string, options: string, runner: Runner): void {
  copy(address() ? `${text}\n${address()}#${options}` : text, "result", runner, (game) => game.note_result_copied());
}

export function listenForLinks(runner: Runner): void {
  addEventListener("paste", ({ target, clipboardData }) => {
    const level = clipboardData?.getData("text").match(/#play=(\S*)/)?.[1];
    if (level !== undefined && !(target instanceof HTMLInputElement)) runner.play((game) => game.play_link(level));
  });
}
