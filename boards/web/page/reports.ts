// What the library reports of the screen, as far as the page reads it. docs/scripts.md has all of the state.

import type { Game } from "#bindings";

export interface State {
  screen: string;
  menu: boolean;
  demo: string | null;
  page?: string;
  // Connect Four
  board?: string;
  player?: string;
  winner?: string | null;
  draw?: boolean;
  aim?: number | null;
  selection?: number | null;
  centers?: [number, number][];
  hint?: [number, number] | string | null;
  // 2048
  grid?: number[][];
  score?: number;
  moves_left?: number;
  autoplay?: boolean;
  // Bricks
  status?: string;
}

/** A left, a top, a width and a height in the framebuffer. */
type Area = [number, number, number, number];

export interface Outline {
  text: string[];
  controls: { label: string; area: Area }[];
  chosen: number | null;
  field: { caption: string; text: string; is_selected: boolean; area: Area } | null;
}

export const stateOf = (game: Game): State => JSON.parse(game.state());
export const outlineOf = (game: Game): Outline => JSON.parse(game.outline());
