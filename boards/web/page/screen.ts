// The canvas, which has the framebuffer's own size and is enlarged without blending.

export type Pixel = readonly [x: number, y: number];

export class Screen {
  private readonly context: CanvasRenderingContext2D;
  private mayFill = false;

  constructor(private readonly canvas: HTMLCanvasElement) {
    // `willReadFrequently` keeps the canvas off the graphics card, which copying pixels does not need.
    // WebKitGTK 2.50 can crash if it prepares the card's shaders while it compiles WebAssembly.
    const context = canvas.getContext("2d", { alpha: false, willReadFrequently: true });
    if (!context) throw new Error("this browser cannot draw on a canvas");
    this.context = context;
    addEventListener("resize", () => this.place());
    this.watchPixelRatio();
  }

  open(width: number, height: number): void {
    Object.assign(this.canvas, { width, height, hidden: false });
    this.place();
  }

  paint(x: number, y: number, width: number, rgba: Uint8ClampedArray): void {
    this.context.putImageData(new ImageData(rgba.slice(), width), x, y);
  }

  /** A browser may lose a canvas's pixels, as when the graphics card is reset, and give it back blank. */
  onWiped(repaint: () => void): void {
    this.canvas.addEventListener("contextrestored", repaint);
  }

  follow(wishes: { mayFill: boolean; hidesPointer: boolean }): void {
    document.body.style.cursor = wishes.hidesPointer ? "none" : "";
    if (this.mayFill === wishes.mayFill) return;
    this.mayFill = wishes.mayFill;
    this.place();
  }

  /** The framebuffer's pixel under a pointer. It may lie outside the picture. */
  pixelAt({ clientX, clientY }: PointerEvent): Pixel {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    return [
      Math.floor(((clientX - left) * this.canvas.width) / width),
      Math.floor(((clientY - top) * this.canvas.height) / height),
    ];
  }

  nearestInside([x, y]: Pixel): Pixel {
    const clamp = (value: number, size: number) => Math.max(0, Math.min(value, size - 1));
    return [clamp(x, this.canvas.width), clamp(y, this.canvas.height)];
  }

  /** It is measured in the device's pixels, so that each of ours covers the same whole number of them. */
  private place(): void {
    const { width, height, style } = this.canvas;
    const page = document.body.getBoundingClientRect();
    const [across, down] = [page.width, page.height].map((side) => Math.round(side * devicePixelRatio));
    const largest = Math.min(across / width, down / height);
    const fills = largest < 1 || (this.mayFill && document.fullscreenElement);
    const scale = fills ? largest : Math.floor(largest);
    const length = (pixels: number) => `${Math.floor(pixels) / devicePixelRatio}px`;
    style.width = length(width * scale);
    style.height = length(height * scale);
    style.left = length((across - width * scale) / 2);
    style.top = length((down - height * scale) / 2);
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
