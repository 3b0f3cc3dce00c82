// The mouse with its wheel, and fingers. They count all over the page, so that a thumb can steer from beside the picture.

import { isForTheGame } from "./elements.ts";
import type { Runner } from "./runner.ts";
import type { Screen } from "./screen.ts";

/** How far a touchpad must scroll for one notch, in the page's pixels. A wheel's notch goes further. */
const NOTCH_PIXELS = 40;

export class Pointer {
  /** The ids of the fingers and the buttons that are down. */
  private readonly down = new Set<number>();
  /** What has been scrolled since the last whole notch. */
  private scrolled = 0;

  constructor(
    private readonly runner: Runner,
    private readonly screen: Screen,
  ) {}

  listen(): void {
    addEventListener("pointerdown", (event) => event.button === 0 && isForTheGame(event) && this.press(event));
    addEventListener("pointermove", (event) => this.move(event));
    addEventListener("pointerup", (event) => this.release(event));
    // The system has taken the touch for a gesture of its own, so it must not count as a tap.
    addEventListener("pointercancel", ({ pointerId }) => this.down.delete(pointerId) && this.runner.act((game) => game.blur()));
    addEventListener("wheel", (event) => isForTheGame(event) && this.turnWheel(event));
    // A long press would open a menu, which only a field has a use for. Safari pinches in spite of `touch-action`.
    addEventListener("contextmenu", (event) => {
      if (this.down.size && !(event.target instanceof HTMLInputElement)) event.preventDefault();
    });
    addEventListener("gesturestart", (event) => event.preventDefault());
  }

  private press(event: PointerEvent): void {
    const at = this.screen.pixelAt(event);
    this.down.add(event.pointerId);
    this.runner.play((game) => {
      if (isAFinger(event)) return game.land_finger(event.pointerId, ...at);
      game.move_pointer(...at);
      game.pointer_button(true);
    });
  }

  private move(event: PointerEvent): void {
    const to = this.screen.pixelAt(event);
    const isAlone = [...this.down].every((id) => id === event.pointerId);
    if (isAFinger(event)) this.runner.act((game) => game.slide_finger(event.pointerId, ...to));
    else if (isAlone) this.runner.act((game) => game.move_pointer(...to));
  }

  private release(event: PointerEvent): void {
    if (!this.down.delete(event.pointerId)) return;
    this.runner.act((game) => (isAFinger(event) ? game.lift_finger(event.pointerId) : game.pointer_button(false)));
  }

  /** One event is one notch at most, since browsers give a wheel's notch any number of pixels. */
  private turnWheel({ deltaMode, deltaY, ctrlKey }: WheelEvent): void {
    // With Ctrl it zooms the page.
    if (ctrlKey) return;
    this.scrolled += deltaMode === WheelEvent.DOM_DELTA_PIXEL ? deltaY : deltaY * NOTCH_PIXELS;
    if (Math.abs(this.scrolled) < NOTCH_PIXELS) return;
    const notches = Math.sign(this.scrolled);
    this.scrolled = 0;
    this.runner.act((game) => game.wheel(notches));
  }
}

const isAFinger = ({ pointerType }: PointerEvent): boolean => pointerType === "touch";
