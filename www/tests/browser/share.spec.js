import { readFileSync } from "node:fs";
import markdownIt from "markdown-it";
import { GifReader } from "omggif";
import { button, checkAnswer, expect, publish, said, status, swap, test, visit } from "./helpers.js";
import { SITE } from "./setting.js";

const markdown = markdownIt({ html: true });

async function openTab(page, query, tab) {
  await visit(page, query);
  await expect(page.locator("hop-list")).toBeVisible();
  await button(page, "Share").click();
  if (tab !== "Files") await button(page.getByRole("dialog"), "Embed").click();
  await button(page.getByRole("dialog"), tab).click();
}

async function download(page, name) {
  const started = page.waitForEvent("download", { timeout: 100_000 });
  await button(page, new RegExp(`^Download: .*${name}$`)).click();
  return readFileSync(await (await started).path());
}

test("each snippet works when pasted into a blank page, or into Markdown", async ({ page }) => {
  await openTab(page, "start=*WW*BB&goal=BB*WW*&solution=2", "Whole puzzle");
  const answer = await status(page.locator("hop-answer").first()).textContent();
  await expect(status(page.locator("hop-cross"))).toHaveText(answer);
  await page.getByLabel("Theme", { exact: false }).and(page.locator("select")).selectOption("dark");
  await expect(page.locator("hop-frame")).toHaveAttribute("data-theme", "dark");
  const snippet = (name) => page.getByRole("textbox", { name, exact: true }).inputValue();
  const [tag, iframe, image] = [await snippet("Tag"), await snippet("Iframe"), await snippet("Markdown")];

  for (const render of [String, (text) => markdown.render(`Before\n\n${text}\n\nAfter`)]) {
    for (const [text, scope] of [
      [tag, page],
      [iframe, page.frameLocator("iframe")],
    ]) {
      await page.goto(await publish(render(text)));
      await expect(status(scope)).toHaveText(answer);
      await expect(scope.locator(".pager")).toContainText("2 /");
      await expect(scope.locator("hop-frame")).toHaveAttribute("data-theme", "dark");
    }
  }
  await page.goto(await publish(markdown.render(image)));
  expect(await page.getByRole("img").evaluate((picture) => picture.naturalWidth)).toBeGreaterThan(0);
  await page.getByRole("link").click();
  await expect(status(page)).toHaveText(answer);
  expect(page.url()).toContain(SITE);
});

test("a picture's address stays an address in Markdown", async ({ page }) => {
  await openTab(page, "", "Embed");
  await page.getByLabel("Address of your picture").fill(' my pictures/river (1).gif) <b>"');
  const html = markdown.render(await page.getByRole("textbox", { name: "Markdown" }).inputValue());
  expect(html).toMatch(
    /^<p><a href="[^"]+"><img src="my%20pictures\/river%20%281%29.gif%29%20%3Cb%3E%22" alt="[\w :()]+"><\/a><\/p>/,
  );
});

test("a pasted picture gives its address, and a path on this computer gives no snippet", async ({ page }) => {
  await openTab(page, "", "Embed");
  const field = page.getByLabel("Address of your picture");
  await field.fill("C:\\Users\\me\\river.gif");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("a file on your computer");
  await expect(button(page, "Copy: Markdown")).toBeDisabled();
  await field.fill("![image](/uploads/river.gif)");
  await expect(page.getByRole("textbox", { name: "Markdown" })).toHaveValue(
    /^\[!\[[^[\]]+\]\(\/uploads\/river\.gif\)\]\(http/,
  );
});

test("on a laptop the picture's address is in sight above its snippet, which also comes as HTML", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await openTab(page, "puzzle=jugs&step=0", "Embed");
  const [field, copy] = [page.getByLabel("Address of your picture"), button(page, "Copy: Markdown")];
  await expect(page.getByRole("textbox", { name: "Markdown" })).toBeInViewport({ ratio: 1 });
  expect((await field.boundingBox()).y).toBeLessThan((await copy.boundingBox()).y);

  await field.fill('jugs "1".gif');
  await button(page, "HTML").click();
  const box = page.getByRole("textbox", { name: "HTML" });
  await expect(box).toHaveValue(/Solution 1/);
  await page.goto(await publish(await box.inputValue()));
  await expect(page.getByRole("img")).toHaveAttribute("src", 'jugs "1".gif');
  await page.getByRole("link", { name: "Water jugs: Solution 1 (7 pours)" }).click();
  await expect(status(page)).toContainText("7 pours");
});

test("the book's puzzle makes a GIF under 2 MB that ends with everyone across", async ({ page }) => {
  await openTab(page, "", "Files");
  const made = download(page, "GIF");
  await expect(page.getByRole("progressbar")).toBeVisible();
  const bytes = await made;
  expect(bytes.length).toBeLessThan(2_000_000);

  const gif = new GifReader(bytes);
  expect(gif.numFrames()).toBeGreaterThan(11 * 10);
  const pixels = new Uint8Array(gif.width * gif.height * 4);
  /** Where the monsters' purple is, from 0 at the left edge to 1 at the right. */
  const monstersAt = () => {
    const columns = [];
    for (let at = 0; at < pixels.length; at += 4) {
      if (pixels[at + 2] > pixels[at + 1] + 60 && pixels[at] > pixels[at + 1])
        columns.push((at / 4) % gif.width);
    }
    return columns.reduce((sum, column) => sum + column) / columns.length / gif.width;
  };
  gif.decodeAndBlitFrameRGBA(0, pixels);
  expect(monstersAt()).toBeLessThan(0.3);
  for (let frame = 1; frame < gif.numFrames(); frame++) gif.decodeAndBlitFrameRGBA(frame, pixels);
  expect(monstersAt()).toBeGreaterThan(0.7);
});

test("Files has no whole puzzle, and offers the solution in its place", async ({ page }) => {
  await openTab(page, "", "Whole puzzle");
  await button(page, "Files").click();
  await expect(button(page, "Download: This figure as GIF")).toBeEnabled();
  await expect(button(page, "Whole puzzle")).toHaveCount(0);
});

test("the PNGs hold every step and every path", async ({ page }) => {
  await openTab(page, "", "Files");
  const size = (png) => [png.toString("latin1", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)];
  const [kind, width, height] = size(await download(page, "Every step as PNG"));
  // Twelve pictures, three to a row, at twice their size.
  expect([kind, Math.round(width / 740), Math.round(height / 540)]).toEqual(["PNG", 3, 4]);
  const [, across, down] = size(await download(page, "All paths as PNG"));
  expect(across / down).toBeGreaterThan(5);
  await expect(page.locator(".made img")).toBeVisible();
  await expect(page.locator(".made img")).toHaveAttribute("src", /^data:image\//);
});

test("the solutions come as JSON and as Markdown, which can be checked again", async ({ page }) => {
  await openTab(page, "", "Files");
  const { solutions, ...rest } = JSON.parse(await download(page, "JSON"));
  expect(rest).toMatchObject({ status: "solved", moves: 11, set: "shortest", count: "4", exact: true });
  expect(solutions.map(({ path }) => path.join(" "))).toEqual(
    readFileSync("../reference/river-3-3-2.txt", "utf8").trim().split("\n"),
  );
  const text = `${await download(page, "Markdown")}`;
  expect(markdown.render(text).match(/<table>/g)).toHaveLength(4);

  await page.keyboard.press("Escape");
  await expect(button(page, "Share")).toBeFocused();
  await checkAnswer(page, text);
  await expect(said(page)).toContainText("reaches the goal in 11 crossings");
});

test("the notation that is ticked for a figure is also the files' and the link's", async ({ page }) => {
  await openTab(page, "", "Embed");
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Lists, as in the book").check();
  await button(dialog, "Files").click();
  expect(`${await download(page, "Markdown")}`).toContain("`[3, 3, 0, 0, 0]`");
  await button(dialog, "Link").click();
  await expect(page.getByRole("textbox", { name: "Link to this moment" })).toHaveValue(/notation=book/);
});

test("a long list says that it is cut, and a picture that cannot be made says why", async ({ page }) => {
  await openTab(page, swap(7), "Files");
  expect(`${await download(page, "Markdown")}`).toContain("12,660 solutions\n\nThe first 100 are listed.");
  await openTab(page, "monks=200&monsters=150", "Files");
  await expect(page.getByText("at most 600 moves")).toBeVisible();
  await expect(button(page, "Download: This figure as GIF")).toBeDisabled();
});

test("the files hold the chosen solution, and say which it is", async ({ page }) => {
  await openTab(page, `${swap(7)}&solution=5000&step=0&notation=short`, "Files");
  await expect(page.getByText("Solution 5,000 (44 jumps)")).toBeVisible();
  const shown = await page.locator("hop-moves code").nth(20).textContent();
  const { chosen, solutions } = JSON.parse(await download(page, "JSON"));
  expect([chosen, solutions[0].number, solutions.length]).toEqual(["5000", "5000", 100]);
  expect(shown).toContain(solutions[0].path[20]);
  const text = `${await download(page, "Markdown")}`;
  expect(text).toContain("Numbers 5,000 to 5,099 are listed.\n\n## Solution 5,000 (chosen)");
  await expect(page.locator(".made a")).toContainText("solution-5000.md");
});

test("a typed graph's file is named by its start and its goal, and not by its edges", async ({ page }) => {
  await openTab(page, "edges=S+A+2;A+G+1&start=S&goal=G", "Files");
  await download(page, "JSON");
  await expect(page.locator(".made a")).toHaveAttribute("download", "custom-S-G-solution-1.json");
});

test("from the play view the files hold the player's game", async ({ page }) => {
  await visit(page, "start=*WWBB&goal=WWBB*&view=play&moves=2-1.3-2.5-3");
  await button(page, "Share").click();
  await button(page, "Files").click();
  await expect(page.getByText("Your game (3 jumps)")).toBeVisible();
  // Four pictures take two rows; the shortest solution's three would take one.
  expect(Math.round((await download(page, "Every step as PNG")).readUInt32BE(20) / 540)).toBe(2);
  expect(JSON.parse(await download(page, "JSON")).game.moves).toEqual(["2>1", "3>2", "5>3"]);
});
