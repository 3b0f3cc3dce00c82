// Gamepads, which all play as one. A browser sends no events for their buttons, so they are read at each
// frame, but only while one is plugged in and the page has the focus.

import type { Runner } from "./runner.ts";

/** By their numbers in the standard layout. */
const BUTTONS = { a: [0], b: [1], menu: [2, 3, 8, 9], up: [12], down: [13], left: [14], right: [15] };
/** The left stick's axis and direction. */
const STICK = { left: [0, -1], right: [0, 1], up: [1, -1], down: [1, 1] };
/** A stick counts as pushed from the first, and until it is back within the second. */
const [PUSHED, RETURNED] = [0.5, 0.35];

export class Gamepads {
  private down = new Set<string>();
  private isPolling = false;

  constructor(private readonly runner: Runner) {}

  listen(): void {
    for (const name of ["gamepadconnected", "focus"]) addEventListener(name, () => this.startPolling());
    // As when the focus goes: the player has lost control, so the ball should wait.
    addEventListener("gamepaddisconnected", () => this.runner.act((game) => game.blur()));
    this.startPolling();
  }

  private startPolling(): void {
    if (!this.isPolling) this.poll();
  }

  private poll(): void {
    const pads = document.hasFocus() ? connectedPads() : [];
    const [before, now] = [this.down, new Set(pads.flatMap((pad) => this.heldOn(pad)))];
    this.down = now;
    for (const name of before) if (!now.has(name)) this.runner.act((game) => game.button(name, false));
    for (const name of now) if (!before.has(name)) this.runner.play((game) => game.button(name, true));
    this.isPolling = pads.length > 0;
    if (this.isPolling) requestAnimationFrame(() => this.poll());
  }

  private heldOn({ buttons, axes }: Gamepad): string[] {
    const pressed = Object.entries(BUTTONS).filter(([, numbers]) => numbers.some((it) => buttons[it]?.pressed));
    const pushed = Object.entries(STICK).filter(
      ([name, [axis, sign]]) => axes[axis] * sign >= (this.down.has(name) ? RETURNED : PUSHED),
    );
    return [...pressed, ...pushed].map(([name]) => name);
  }
}

/**
 * Those with the standard layout: on any other, nothing says which button or axis is which.
 * A page that is insecure, or inside another, may be refused them all.
 */
function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad): pad is Gamepad => pad?.mapping === "standard");
  } catch {
    return [];
  }
}
