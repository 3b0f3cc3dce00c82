// The parts of index.html.

function part<T extends HTMLElement>(id: string, kind: new () => T): T {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`the page has no ${id}`);
  return element;
}

/** The safe area, which no notch or bar of the system covers. */
export const glass = part("glass", HTMLElement);
export const picture = part("picture", HTMLCanvasElement);
export const blended = part("blended", HTMLCanvasElement);
export const textBox = part("text", HTMLInputElement);
export const news = part("news", HTMLElement);
export const lines = part("lines", HTMLElement);
export const buttons = part("buttons", HTMLElement);
export const notices = part("notices", HTMLElement);

/** Whether an event is for the game, and not for a part of the page that the browser works. */
export function isForTheGame({ target }: Event): boolean {
  return !(target instanceof Node && (notices.contains(target) || buttons.contains(target)));
}
