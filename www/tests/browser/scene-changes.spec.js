import { expect, swap, test, visit } from "./helpers.js";

for (const [name, query, width] of [
  ["seven cups", swap(3), 1280],
  ["a wrapped row", swap(9), 360],
  ["six colours and long jumps", "start=GYP*WBRGYP*WBR&goal=RBW*PYGRBWPYG*&reach=5", 360],
]) {
  test(`redrawing only what has changed gives the whole picture: ${name}`, async ({ page }) => {
    await page.setViewportSize({ width, height: 800 });
    await visit(page, `${query}&step=0`);
    await expect(page.locator("hop-paths canvas")).toBeVisible();
    const worst = await page.locator("hop-player hop-stage").evaluate(async (stage) => {
      const { scene } = stage.parts.context;
      const { playhead } = stage.parts.browser;
      const canvas = stage.querySelector("canvas");
      const whole = Object.assign(document.createElement("canvas"), {
        width: canvas.width,
        height: canvas.height,
      });
      const pixels = (of) => of.getContext("2d").getImageData(0, 0, of.width, of.height).data;
      let worst = 0;
      for (let position = 0; position < playhead.length; position += position % 5 < 4 ? 0.13 : 2.9) {
        playhead.seek(position);
        await new Promise(requestAnimationFrame);
        const context = whole.getContext("2d");
        context.reset();
        context.scale(whole.width / stage.size.width, whole.height / stage.size.height);
        scene.draw(context, {
          ...stage.size,
          theme: "light",
          captions: stage.words.captions,
          ...stage.moment,
        });
        const [shown, expected] = [pixels(canvas), pixels(whole)];
        // Clipping changes the smoothing of an edge a little.
        worst = Math.max(worst, shown.filter((value, at) => Math.abs(value - expected[at]) > 90).length);
      }
      return worst;
    });
    expect(worst).toBeLessThan(12);
  });
}
