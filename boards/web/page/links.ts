// Links that hold a level.

import type { Runner } from "./runner.ts";

export function copyLink(level: string, runner: Runner): void {
  // The path of a file is of no use to a friend, and may have the player's name in it.
  const isAFile = location.protocol === "file:";
  const link = `${isAFile ? "tricade.html" : location.origin + location.pathname}#play=${level}`;
  const how = isAFile ? "A friend pastes it into Tricade to play." : "A friend who opens it plays this level.";
  const copy = async () => navigator.clipboard.writeText(link);
  // A page on a server without HTTPS has no clipboard.
  copy().then(
    () => runner.act((game) => game.note_link_copied(how)),
    () => prompt("Copy this link", link),
  );
}

export function listenForLinks(runner: Runner): void {
  addEventListener("paste", ({ target, clipboardData }) => {
    const level = clipboardData?.getData("text").match(/#play=(\S*)/)?.[1];
    if (level !== undefined && !(target instanceof HTMLInputElement)) runner.play((game) => game.play_link(level));
  });
}
