// The posts, in both languages, on a phone.
import { picture } from "./figure-helpers.js";
import { expect, expectNoSidewaysScroll, PHONE, test, visit } from "./helpers.js";

test.use(PHONE);

for (const [lang, file, figures, game] of [
  ["en", "post.html", 11, "Challenge"],
  ["zh", "post.zh.html", 11, "挑战"],
  ["en", "post-frogs.html", 10, "Challenge"],
  ["zh", "post-frogs.zh.html", 10, "挑战"],
  ["en", "post-hanoi.html", 6, "Challenge"],
  ["zh", "post-hanoi.zh.html", 6, "挑战"],
]) {
  test(`the page links to ${file}, in which every figure is drawn and nothing moves`, async ({ page }) => {
    await visit(page, `lang=${lang}`);
    await page.locator(`footer a[href="${file}"]`).click();
    await expect(page.locator("hop-cross[figure]")).toHaveCount(figures);
    // Nothing is painted before the post's styles have come.
    await page.waitForFunction(() => document.querySelector("link[rel=stylesheet]").sheet);
    const length = () => page.evaluate(() => document.body.offsetHeight);
    const before = await length();
    for (const widget of await page.locator("hop-cross").all()) {
      await widget.scrollIntoViewIfNeeded();
      if (await widget.getAttribute("figure")) await expect(picture(widget)).toBeVisible();
      else await expect(widget.getByRole("status")).toHaveText(game);
    }
    await expect(page.getByRole("alert")).toHaveCount(0);
    expect(await length()).toBe(before);
    await expectNoSidewaysScroll(page);
  });
}
