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
      const twin = Object.assign(document.createElement("hop-stage"), {
        session: stage.session,
        pose: stage.pose,
      });
      twin.style = `width:${stage.size.width}px;height:${stage.size.height}px`;
      document.body.append(twin);
      while (!twin.querySelector("canvas[width]")) await new Promise(requestAnimationFrame);
      const [whole, { changes }] = [twin.querySelector("canvas"), scene];
      const pixels = (of) => of.getContext("2d").getImageData(0, 0, of.width, of.height).data;
      let worst = 0;
      for (let position = 0; position < playhead.length; position += position % 5 < 4 ? 0.13 : 2.9) {
        playhead.seek(position);
        await new Promise(requestAnimationFrame);
        scene.changes = undefined;
        twin.pose = stage.pose;
        twin.performUpdate();
        scene.changes = changes;
        const [shown, expected] = [pixels(canvas), pixels(whole)];
        // Clipping changes the smoothing of an edge a little.
        worst = Math.max(worst, shown.filter((value, at) => Math.abs(value - expected[at]) > 90).length);
      }
      return worst;
    });
    expect(worst).toBeLessThan(12);
  });
}
