// Choosing a figure in Share, and taking it away as a snippet or a file.
import { readFileSync } from "node:fs";
import markdownIt from "markdown-it";
import { GifReader } from "omggif";
import { altOf, picture } from "./figure-helpers.js";
import { button, expect, publish, test, visit } from "./helpers.js";

const gallery = (page) => page.getByRole("group", { name: "What to show" });
const snippet = (page, name) => page.getByRole("textbox", { name, exact: true }).inputValue();

const fileButton = (page, format) => button(page, `Download: This figure as ${format}`);

async function share(page, query) {
  await visit(page, query);
  await button(page, "Share").click();
  await button(page, "Embed").click();
}

async function download(page, format) {
  await button(page, "Files").click();
  const started = page.waitForEvent("download");
  await fileButton(page, format).click();
  return readFileSync(await (await started).path());
}

test("Embed opens on the figure of the view, and each snippet shows the same again", async ({ page }) => {
  for (const [query, figure, text] of [
    ["solution=3&step=2&notation=book", "Solution", "Solution 3 (11 crossings)\n1 monk returns"],
    ["puzzle=jugs&view=play&moves=1-2", "State", "3 of 8 L, 5 of 5 L"],
    ["puzzle=ferry&view=search&algorithm=bfs&step=12", "Search tree", "Breadth-first\nStep 12:"],
    ["view=search&picture=graph", "State graph", "Step 151 of 151"],
  ]) {
    await share(page, query);
    await expect(gallery(page).getByRole("button", { pressed: true })).toHaveText(figure);
    await expect.poll(() => altOf(page)).toContain(text);
    const { height } = await page.locator(".preview").boundingBox();
    await expect.poll(() => snippet(page, "Iframe")).toContain(`height="${height}"`);
    const [alt, tag, iframe] = [await altOf(page), await snippet(page, "Tag"), await snippet(page, "Iframe")];
    await page.goto(await publish(markdownIt({ html: true }).render(`${tag}\n\n${iframe}`)));
    for (const scope of [page.locator("hop-cross"), page.frameLocator("iframe")]) {
      await picture(scope).or(scope.locator("hop-frame")).first().scrollIntoViewIfNeeded();
      await expect.poll(async () => (await altOf(scope)).split("\n")[0]).toBe(alt.split("\n")[0]);
    }
    expect((await page.locator("hop-cross").boundingBox()).height).toBe(height);
  }
});

test("readers get the very picture at which the preview's slider was left", async ({ page }) => {
  for (const [query, step, text] of [
    ["view=search&algorithm=bfs", "20", "Step 20:"],
    ["view=search&picture=graph&step=40", "9", "Step 9:"],
    ["", "2.5", "2 monsters cross"],
    ["view=play&moves=0-2.0-1", "2", "1 monster returns"],
  ]) {
    await share(page, query);
    if (query.includes("play")) await button(gallery(page), "Solution").click();
    await page.getByRole("dialog").getByRole("slider").fill(step);
    await expect.poll(() => altOf(page)).toContain(text);
    // A solution's title gains its number a moment after it is first drawn.
    if (!query) await expect.poll(() => altOf(page)).toContain("Solution 1");
    await expect.poll(() => snippet(page, "Markdown")).toContain(`step=${Math.ceil(step)}`);
    const [tag, alt] = [await snippet(page, "Tag"), await altOf(page)];
    const { height } = await page.locator(".preview").boundingBox();
    expect(tag).not.toContain("autoplay");
    await page.goto(await publish(`<div style="width:680px">${tag}</div>`));
    await expect.poll(() => altOf(page)).toBe(alt);
    expect((await page.locator("hop-cross").boundingBox()).height).toBe(height);
  }
});

test("a solution that plays to its end leaves the snippets alone, and one that was stopped can play again", async ({
  page,
}) => {
  await share(page, "monks=1&monsters=1");
  const dialog = page.getByRole("dialog");
  const [slider, autoplay] = [dialog.getByRole("slider"), page.getByLabel("Autoplay")];
  await expect(slider).toHaveValue("1");
  const tag = await snippet(page, "Tag");
  expect([tag.includes("autoplay"), tag.includes("step")]).toEqual([true, false]);
  await slider.fill("0");
  await expect(autoplay).not.toBeChecked();
  await autoplay.check();
  await expect(button(dialog, "Pause")).toBeVisible();
  await expect.poll(() => snippet(page, "Tag")).toBe(tag);
});

test("an iframe's corners show the blog behind it, whatever its colour scheme", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await share(page, "step=0");
  await expect(picture(page)).toBeVisible();
  const iframe = await snippet(page, "Iframe");
  for (const scheme of ["normal", "light dark"]) {
    await page.goto(await publish(`<style>html{color-scheme:${scheme};background:#468}</style>${iframe}`));
    await expect(picture(page.frameLocator("iframe"))).toBeVisible();
    const patchAt = (x) => page.screenshot({ clip: { x, y: 8, width: 3, height: 3 } });
    expect(await patchAt(8)).toEqual(await patchAt(0));
  }
});

test("every figure has a miniature, and a PNG of twice its size that shows the preview's step", async ({
  page,
}) => {
  await share(page, "puzzle=frogs&start=*WWBB&goal=WWBB*&algorithm=bfs&step=0");
  await page.getByLabel("Autoplay").uncheck();
  const pngs = new Set();
  for (const name of ["State", "Moves", "Solution", "All paths", "State graph", "Search tree"]) {
    const choice = button(gallery(page), name);
    await choice.click();
    await expect
      .poll(() => choice.locator("canvas").evaluate((canvas) => canvas.toDataURL().length))
      .toBeGreaterThan(4000);
    const png = await download(page, "PNG");
    expect(png.readUInt32BE(16)).toBe(1360);
    expect(Math.abs(png.readUInt32BE(20) / 2 - (await picture(page).boundingBox()).height)).toBeLessThan(40);
    pngs.add(png.toString("base64"));
  }
  await page.getByRole("dialog").getByRole("slider").fill("3");
  pngs.add((await download(page, "PNG")).toString("base64"));
  expect(pngs.size).toBe(7);
  await expect(page.locator(".made a")).toContainText("bfs-tree.png");
});

test("a search makes a GIF in which its tree or its graph grows", async ({ page }) => {
  await share(page, "view=search&algorithm=bfs");
  for (const name of ["Search tree", "State graph"]) {
    await button(gallery(page), name).click();
    const gif = new GifReader(await download(page, "GIF"));
    expect([gif.width, gif.numFrames()]).toEqual([680, 64]);
    const pixels = new Uint8Array(gif.width * gif.height * 4);
    const inked = [];
    for (let frame = 0; frame < gif.numFrames(); frame++) {
      gif.decodeAndBlitFrameRGBA(frame, pixels);
      if (frame % 31 === 0) inked.push(pixels.filter((value, at) => at % 4 === 0 && value < 130).length);
    }
    expect([inked[0] < inked[1], inked[1] < inked[2]]).toEqual([true, true]);
  }
});

test("a typed state is previewed, a typo offers no file, and the choice outlasts the dialog", async ({
  page,
}) => {
  await share(page, "step=0");
  await button(gallery(page), "State").click();
  const field = page.getByRole("textbox", { name: "State" });
  await field.fill("1,3");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("States look like");
  await expect(button(page, "Copy: Tag")).toBeDisabled();
  await button(page, "Files").click();
  await expect(fileButton(page, "PNG")).toBeDisabled();
  await field.press("End");
  await field.pressSequentially("，右");
  await page.getByLabel("Lists, as in the book").last().check();
  await expect.poll(() => altOf(page)).toContain("[1, 3, 2, 0, 1] Not allowed");
  await page.keyboard.press("Escape");
  await button(page, "Share").click();
  await button(page, "Embed").click();
  await expect(field).toHaveValue("1,3，右");
  await expect
    .poll(() => snippet(page, "Markdown"))
    .toMatch(/^\[!\[Monks and monsters: Left bank: 1 monk and 3.*would outnumber/);
  await expect(button(page, "Copy: Tag")).toBeEnabled();
  await field.fill("3,1,R");
  await button(gallery(page), "Moves").click();
  await expect(field).toHaveValue("3,1,R");
  await expect.poll(() => snippet(page, "Tag")).toMatch(/figure="moves".* at="3,1,R"/);
});

test("a change of mind ends the file that was being made", async ({ page }) => {
  const files = [];
  page.on("download", (file) => files.push(file.suggestedFilename()));
  await share(page, "monks=5&monsters=5&boat=3");
  await button(page, "Files").click();
  await fileButton(page, "GIF").click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await button(gallery(page), "Moves").click();
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await expect(page.locator(".made")).toContainText("GIF: cancelled");
  await download(page, "PNG");
  await expect(page.locator(".made")).not.toContainText("cancelled");
  await button(gallery(page), "Search tree").click();
  await page.getByRole("dialog").getByRole("slider").fill("3");
  expect(new GifReader(await download(page, "GIF")).numFrames()).toBe(3);
  expect(files).toEqual(["river-5-5-3-moves-5,5,L.png", "river-5-5-3-dfs-tree.gif"]);
});

test("an SVG file shows what the PNG does, in the chosen theme, notation and solution", async ({ page }) => {
  await share(page, "step=0");
  const dialog = page.getByRole("dialog");
  await button(gallery(page), "All paths").click();
  await dialog.getByRole("combobox", { name: "Theme" }).selectOption("dark");
  await dialog.getByLabel("Lists, as in the book").check();
  await dialog.getByLabel("Go to number").fill("３");
  await page.keyboard.press("Enter");
  await expect.poll(() => snippet(page, "Tag")).toContain('solution="3"');
  for (const name of ["This figure", "Every step", "All paths"]) {
    const files = [];
    await button(page, "Files").click();
    for (const format of ["PNG", "SVG"]) {
      const started = page.waitForEvent("download");
      await button(page, `Download: ${name} as ${format}`).click();
      files.push(readFileSync(await (await started).path()));
    }
    expect(`${files[1]}`).toMatch(/fill="#(1d242c|14191f)".*Solution 3.*\[3, 3, 0, 0, 0\]/s);
    const addresses = ["png", "svg+xml"].map(
      (type, at) => `data:image/${type};base64,${files[at].toString("base64")}`,
    );
    const shareUnlike = await page.evaluate(async (addresses) => {
      const images = addresses.map((src) => Object.assign(new Image(), { src }));
      await Promise.all(images.map((image) => image.decode()));
      const { width, height } = images[0];
      const [one, other] = images.map((image) => {
        const context = new OffscreenCanvas(width, height).getContext("2d");
        context.drawImage(image, 0, 0, width, height);
        return context.getImageData(0, 0, width, height).data;
      });
      return one.filter((value, at) => Math.abs(value - other[at]) > 100).length / one.length;
    }, addresses);
    expect(shareUnlike, name).toBeLessThan(0.004);
  }
});

test("a snippet's height follows its column, and not the screen", async ({ page }) => {
  await share(page, "step=0");
  await button(gallery(page), "Moves").click();
  await expect.poll(() => snippet(page, "Tag")).toMatch(/figure="moves".*clamp/);
  const tag = await snippet(page, "Tag");
  await page.goto(
    await publish([680, 600, 400].map((width) => `<div style="width:${width}px">${tag}</div>`).join("")),
  );
  const heights = await page
    .locator("hop-cross")
    .evaluateAll((all) => all.map(({ offsetHeight }) => offsetHeight));
  expect([heights[1], heights[2] > heights[0] + 100]).toEqual([heights[0], true]);
});

test("a solution chosen while the preview plays is the one that the snippets and the files name", async ({
  page,
}) => {
  await share(page, "puzzle=frogs");
  await button(page, "Next solution").click();
  await expect.poll(() => snippet(page, "Tag"), { timeout: 4000 }).toMatch(/solution="2".*Solution 2/s);
  await button(page, "Files").click();
  await button(page, "Next solution").click();
  await expect(fileButton(page, "GIF")).toBeEnabled({ timeout: 4000 });
  const started = page.waitForEvent("download", { timeout: 100_000 });
  await fileButton(page, "GIF").click();
  await button(page, "Embed").click();
  expect((await started).suggestedFilename()).toMatch(/solution-3\.gif$/);
});
