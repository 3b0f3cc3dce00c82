// The mouse with its wheel, or one finger. It counts all over the page, so that a thumb can steer from below the picture.

import type { Runner } from "./runner.ts";
import type { Pixel, Screen } from "./screen.ts";

/** In the framebuffer's pixels. It is farther than a tap may wander, so the margin never presses a button. */
const SHORTEST_DRAG = 8;

/** How far a touchpad must scroll for one notch, in the page's pixels. A wheel's notch goes further. */
const NOTCH_PIXELS = 40;

interface Contact {
  id: number;
  /** The arcade ignores a press in the margin, so such a touch is shifted by this, to the nearest edge. */
  shift: Pixel;
  /** Where a touch in the margin began, after the shift, until it has become a drag. */
  unreported?: Pixel;
}

export class Pointer {
  private contact?: Contact;
  /** What has been scrolled since the last whole notch. */
  private scrolled = 0;

  constructor(
    private readonly runner: Runner,
    private readonly screen: Screen,
  ) {}

  listen(): void {
    addEventListener("pointerdown", (event) => {
      if (event.button === 0 && (event.isPrimary || !this.contact)) this.press(event);
    });
    addEventListener("pointermove", (event) => {
      if (this.contact ? this.contact.id === event.pointerId : event.pointerType !== "touch") this.move(event);
    });
    addEventListener("pointerup", (event) => {
      if (this.letGo(event)) this.runner.act((game) => game.pointer_button(false));
    });
    // The system has taken the touch for a gesture of its own, so it must not count as a tap.
    addEventListener("pointercancel", (event) => {
      if (this.letGo(event)) this.runner.act((game) => game.blur());
    });
    addEventListener("wheel", (event) => this.turnWheel(event));
    // A long press would open a menu. Safari pinches in spite of `touch-action`.
    addEventListener("contextmenu", (event) => this.contact && event.preventDefault());
    addEventListener("gesturestart", (event) => event.preventDefault());
  }

  private press(event: PointerEvent): void {
    const [x, y] = this.screen.pixelAt(event);
    const start = event.pointerType === "touch" ? this.screen.nearestInside([x, y]) : ([x, y] as const);
    this.contact = { id: event.pointerId, shift: [start[0] - x, start[1] - y] };
    if (this.contact.shift.some(Boolean)) this.contact.unreported = start;
    else this.reportPress(start);
  }

  private move(event: PointerEvent): void {
    const [across, down] = this.contact?.shift ?? [0, 0];
    const [x, y] = this.screen.pixelAt(event);
    const to: Pixel = [x + across, y + down];
    if (this.contact?.unreported) {
      const start = this.contact.unreported;
      if (to.every((value, axis) => Math.abs(value - start[axis]) < SHORTEST_DRAG)) return;
      this.contact.unreported = undefined;
      this.reportPress(start);
    }
    this.runner.act((game) => game.move_pointer(...to));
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

  private reportPress(at: Pixel): void {
    this.runner.play((game) => {
      game.move_pointer(...at);
      game.pointer_button(true);
    });
  }

  private letGo({ pointerId }: PointerEvent): boolean {
    const wasDown = this.contact?.id === pointerId;
    if (wasDown) this.contact = undefined;
    return wasDown;
  }
}
