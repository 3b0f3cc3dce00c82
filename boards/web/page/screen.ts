// The canvas, which has the framebuffer's own size and is enlarged as the desktop's window does it.

import { blended, glass, picture } from "./elements.ts";

export type Pixel = readonly [x: number, y: number];

/** Pixels that differ in size by one of the device's can be told apart while the scale times the pixel ratio is less. */
const UNEVEN_BELOW = 8;

export class Screen {
  private readonly context = contextOf(picture);
  private readonly blending = contextOf(blended);
  private wantsWholeSteps = false;
  /** How many times `blended` is larger than the picture, while it is shown. */
  private step = 0;

  /** Called when the picture has moved, or has another size. */
  onPlaced = (): void => {};

  constructor() {
    new ResizeObserver(() => this.place()).observe(glass);
    this.watchPixelRatio();
  }

  open(width: number, height: number): void {
    Object.assign(picture, { width, height, hidden: false });
    this.place();
  }

  paint(x: number, y: number, width: number, rgba: Uint8ClampedArray): void {
    const image = new ImageData(rgba.slice(), width);
    this.context.putImageData(image, x, y);
    this.enlarge(x, y, width, image.height);
  }

  /** A browser may lose a canvas's pixels, as when the graphics card is reset, and give it back blank. */
  onWiped(repaint: () => void): void {
    for (const canvas of [picture, blended]) canvas.addEventListener("contextrestored", repaint);
  }

  follow(wishes: { wantsWholeSteps: boolean; hidesPointer: boolean }): void {
    document.body.style.cursor = wishes.hidesPointer ? "none" : "";
    if (this.wantsWholeSteps === wishes.wantsWholeSteps) return;
    this.wantsWholeSteps = wishes.wantsWholeSteps;
    this.place();
  }

  /** The framebuffer's pixel under a pointer. It may lie outside the picture. */
  pixelAt({ clientX, clientY }: PointerEvent): Pixel {
    const { left, top, width, height } = picture.getBoundingClientRect();
    return [Math.floor(((clientX - left) * picture.width) / width), Math.floor(((clientY - top) * picture.height) / height)];
  }

  /** Lays `element` over an `area` of the framebuffer. */
  cover(element: HTMLElement, [x, y, width, height]: readonly number[]): void {
    const scale = picture.getBoundingClientRect().width / picture.width;
    setArea(element, [picture.offsetLeft + x * scale, picture.offsetTop + y * scale, width * scale, height * scale]);
  }

  /** It is measured in the device's pixels, so that at a whole step each of ours covers the same number of them. */
  private place(): void {
    const { width, height } = picture;
    const room = glass.getBoundingClientRect();
    const [across, down] = [room.width, room.height].map((side) => Math.round(side * devicePixelRatio));
    const largest = Math.min(across / width, down / height);
    const scale = this.wantsWholeSteps && largest >= 1 ? Math.floor(largest) : largest;
    const size = [Math.round(width * scale), Math.round(height * scale)];
    const area = [Math.floor((across - size[0]) / 2), Math.floor((down - size[1]) / 2), ...size];
    for (const canvas of [picture, blended]) setArea(canvas, area.map((length) => length / devicePixelRatio));

    // The browser smooths a copy that is enlarged by the nearest whole step, and so blends only the pixels' edges.
    this.step = Number.isInteger(scale) || scale * devicePixelRatio >= UNEVEN_BELOW ? 0 : Math.ceil(scale);
    Object.assign(blended, { width: width * this.step, height: height * this.step, hidden: !this.step });
    this.enlarge(0, 0, width, height);
    this.onPlaced();
  }

  private enlarge(...area: [x: number, y: number, width: number, height: number]): void {
    if (!this.step) return;
    const [x, y, width, height] = area.map((length) => length * this.step);
    this.blending.imageSmoothingEnabled = false;
    this.blending.drawImage(picture, ...area, x, y, width, height);
  }

  /** Moving the window to another monitor can change the ratio without a resize. */
  private watchPixelRatio(): void {
    const changed = () => {
      this.place();
      this.watchPixelRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, { once: true });
  }
}

function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  // `willReadFrequently` keeps the canvas off the graphics card, which copying pixels does not need.
  // WebKitGTK 2.50 can crash if it prepares the card's shaders while it compiles WebAssembly.
  const context = canvas.getContext("2d", { alpha: false, willReadFrequently: true });
  if (!context) throw new Error("this browser cannot draw on a canvas");
  return context;
}

function setArea({ style }: HTMLElement, area: readonly number[]): void {
  [style.left, style.top, style.width, style.height] = area.map((length) => `${length}px`);
}
