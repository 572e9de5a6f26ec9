import { expect } from "./helpers.js";

export const picture = (scope) => scope.locator("hop-plate canvas");

/** Its text alternative, with the list that a screen reader gets. */
export const altOf = async (scope) =>
  [
    await picture(scope).getAttribute("aria-label"),
    ...(await scope.locator("hop-plate li").allTextContents()),
  ].join("\n");

/** Runs in a page: each canvas then keeps the texts of its last drawing, with their size and place in CSS pixels. */
export function recordTexts() {
  const { fillText, clearRect } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.clearRect = function (...box) {
    this.canvas.texts = [];
    clearRect.apply(this, box);
  };
  CanvasRenderingContext2D.prototype.fillText = function (text, x, y, most = Infinity) {
    const { a, b, e, f } = this.getTransform();
    const width = Math.min(this.measureText(text).width, most);
    const left = x - width * ({ center: 0.5, right: 1 }[this.textAlign] ?? 0);
    const size = Number.parseFloat(this.font.match(/[\d.]+px/)) * Math.hypot(a, b);
    this.canvas.texts?.push({ text, size, left: left * a + e, right: (left + width) * a + e, y: y * a + f });
    fillText.call(this, text, x, y, ...(most < Infinity ? [most] : []));
  };
}

export async function textsOf(scope) {
  await expect.poll(() => picture(scope).evaluate((canvas) => canvas.texts?.length)).toBeGreaterThan(0);
  return picture(scope).evaluate((canvas) => canvas.texts);
}

/** How many colours it has: an empty figure has a handful. */
export const coloursOf = (scope) =>
  picture(scope).evaluate(
    (canvas) =>
      new Set(
        new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer),
      ).size,
  );
