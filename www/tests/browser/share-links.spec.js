// Passing a puzzle on: Share's first tab, the device's share sheet, and the offer after a win.
import {
  button,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  PHONE,
  status,
  test,
  visit,
} from "./helpers.js";

test.use({ ...PHONE, permissions: ["clipboard-read", "clipboard-write"] });

/** A headless browser has no sheet. This one notes what it is given, and ends as `window.refusal` says. */
const addShareSheet = (page) =>
  page.addInitScript(() => {
    window.sent = [];
    navigator.share = async (data) => {
      window.sent.push(data);
      if (window.refusal) throw new DOMException("", window.refusal);
    };
  });
const sent = (page) => page.evaluate(() => window.sent);
const box = (page, name) => page.getByRole("textbox", { name, exact: true });

test("Share opens on the link, and with no share sheet offers only to copy it", async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.share);
  await visit(page, "puzzle=jugs&step=2");
  await button(page, "Share").tap();
  await expect(box(page, "Link to this moment")).toHaveValue(page.url());
  await expect(button(page, /^Send/)).toHaveCount(0);
  await expect(page.getByRole("dialog")).toContainText("point to your own computer");
  await button(page, "Embed").tap();
  await expect(box(page, "Tag")).toHaveValue(/puzzle="jugs"/);
});

test("Send opens the sheet once, and copies the link only if the sheet is refused", async ({ page }) => {
  await addShareSheet(page);
  await visit(page, "puzzle=jugs&step=2");
  await button(page, "Share").tap();
  // Until the solution has its number, the link spells out its moves.
  await expect(box(page, "Link to this moment")).toHaveValue(page.url());
  const send = button(page, "Send: Link to this moment");
  await send.dblclick();
  expect(await sent(page)).toEqual([{ title: "Water jugs", url: page.url() }]);
  await expectAccessible(page);

  const place = await send.boundingBox();
  await page.evaluate(() => navigator.clipboard.writeText("mine"));
  for (const [refusal, clipboard] of [
    ["AbortError", "mine"],
    ["NotAllowedError", page.url()],
  ]) {
    await page.evaluate((refusal) => void Object.assign(window, { refusal }), refusal);
    await send.press("Enter");
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(clipboard);
  }
  await expect(page.getByText("Copied")).toBeVisible();
  expect(await send.boundingBox()).toEqual(place);
});

test("a win offers a challenge that gives nothing away", async ({ page }) => {
  await addShareSheet(page);
  await page.setViewportSize({ width: 320, height: 640 });
  await visit(page, "start=*WWBB&goal=WWBB*&view=play&moves=3-1");
  const offer = button(page, "Challenge a friend");
  await expect(page.locator(".made")).toHaveText("1");
  await expect(offer).toHaveCount(0);
  await page.locator('[data-target="cup-5"]').tap();
  for (const one of [offer, button(page, "Choose a level")]) await expect(one).toBeInViewport({ ratio: 1 });
  await expectNoSidewaysScroll(page);

  await offer.dblclick();
  await expect(page.locator("hop-copy b")).toHaveText(["Challenge a friend"]);
  await button(page, /^Send/).press("Enter");
  const [{ url, ...message }] = await sent(page);
  expect(message).toEqual({ title: "Frogs in cups", text: "Frogs in cups: can you solve this one?" });
  await page.keyboard.press("Escape");
  await expect(offer).toBeFocused();
  // Closing goes back from the dialog's entry in the history, which would abort a load begun meanwhile.
  await page.waitForFunction(() => navigation.canGoForward);
  await page.goto(url);
  await expect(status(page)).toContainText("Level 1");
  await expect(page.locator(".made")).toHaveText("0");
});

test("a challenge has one link until a move makes this moment another", async ({ page }) => {
  for (const [query, names] of [
    ["challenge=1&lang=en", ["Challenge a friend"]],
    ["challenge=1&moves=0-2", ["Link to this moment", "Challenge a friend"]],
  ]) {
    await visit(page, query);
    await button(page, "Share").tap();
    await expect(page.locator("hop-copy b")).toHaveText(names);
  }
});
