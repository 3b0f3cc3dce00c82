// The screen in words, for someone who cannot see it.

import type { Outline, State } from "./reports.ts";

const SIDES: Record<string, string> = { B: "blue", G: "green" };
/** The tiles and the figures beside them, which the state has in better order. */
const PARTS_OF_2048 = /^(\+?\d+k?|Score|Best|Goal|Daily score|Moves left)$/;

/** What there is to know, the most pressing first. The controls are left out, but for the one with the cursor. */
export function describe(state: State, { text, controls, chosen }: Outline): string[] {
  if (state.demo) return [`A demo of ${state.demo}. Any key ends it`];
  const cursor = chosen === null ? [] : [controls[chosen].label];
  if (showsTheGrid(state)) return [...describeGrid(state), ...text.filter((line) => !PARTS_OF_2048.test(line))];
  if (showsTheRow(state)) return [...describeRow(state), ...text, ...cursor];
  return [...text.slice(0, 1), ...cursor, ...text.slice(1)];
}

/** A screen reader pauses at the end of a sentence. */
export const asSentences = (lines: string[]): string => lines.map((line) => line.replace(/[^.!?:]$/, "$&.")).join(" ");

export const showsTheGrid = ({ screen, page, menu }: State): boolean => screen === "2048" && page === "play" && !menu;
export const showsTheRow = ({ screen, page, menu }: State): boolean => screen === "connect4" && (page === "play" || page === "lesson") && !menu;

export function namePiece(board: string, index: number): string {
  const end = { 0: ", the left end", [board.length - 1]: ", the right end" }[index] ?? "";
  return `Piece ${index + 1} of ${board.length}, ${SIDES[board[index]]}${end}`;
}

function describeGrid({ grid = [], score, hint, moves_left }: State): string[] {
  const rows = grid.map((row, index) => `Row ${index + 1}: ${row.map((tile) => tile || "empty").join(", ")}`);
  const notes = [moves_left !== undefined && `${moves_left} moves left`, hint && `Hint: slide ${hint}`];
  return [`Score ${score}`, asSentences(rows), ...notes.filter((note): note is string => Boolean(note))];
}

function describeRow({ board = "", player = "", winner, draw, aim, selection, hint }: State): string[] {
  const lines = [
    typeof aim === "number" && namePiece(board, aim),
    typeof selection === "number" && !winner && `Pieces ${Math.max(1, selection)} to ${Math.min(selection + 2, board.length)} are picked`,
    Array.isArray(hint) && `Hint: piece ${hint[0] + 1}, then the ${hint[1] ? "right" : "left"} end`,
    `The row: ${[...board].map((side) => SIDES[side]).join(", ")}`,
    winner ? `Four in a row for ${SIDES[winner]}` : !draw && `It is ${SIDES[player]}'s move`,
  ];
  return lines.filter((line) => line !== false);
}
