// The Code view loses no code.
import { readFileSync } from "node:fs";
import { chooseExample, editor, openCode, paste } from "./code-helpers.js";
import { button, expect, fillStorage, test } from "./helpers.js";

const problem = (page) => page.locator(".sheet .problem");
const openFile = (page, buffer) =>
  page.locator("[type=file]").setInputFiles({ name: "main.py", mimeType: "text/x-python", buffer });

async function saveFile(page) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Save as a file").press("Enter"),
  ]);
  return [download.suggestedFilename(), readFileSync(await download.path(), "utf8")];
}

test("a draft outlasts a reload, another example and Back to the example", async ({ page }) => {
  await openCode(page);
  await chooseExample(page, "Why is it slow?");
  await paste(page, "print('mine')");
  await chooseExample(page, "Breadth-first");
  await expect(editor(page)).toContainText("seen = {start}");
  await chooseExample(page, "My code (was: Why is it slow?)");
  await page.reload();
  await expect(editor(page)).toHaveText("print('mine')");
  await button(page, "Back to the example").dblclick();
  await expect(editor(page)).toContainText("seen = [start]");
  await page.reload();
  await button(page, "Bring back my code").press("Enter");
  await expect(editor(page)).toHaveText("print('mine')");

  await button(page, "Back to the example").click();
  await paste(page, "print('newer')");
  for (const text of ["print('mine')", "print('newer')"]) {
    await button(page, "Bring back my code").press("Enter");
    await expect(editor(page)).toHaveText(text);
  }
});

test("a later release's drafts are left alone, and the reader is told that this one is not saved", async ({
  page,
}) => {
  const later = '{"version":2,"files":["x"]}';
  await page.addInitScript((text) => localStorage.setItem("hopcross.code", text), later);
  await openCode(page);
  await paste(page, "print('mine')");
  await expect(page.locator(".sheet")).toContainText("not saving your code");
  await button(page, "Solutions").click();
  await button(page, "Code").click();
  await expect(editor(page)).toHaveText("print('mine')");
  expect(await page.evaluate(() => localStorage.getItem("hopcross.code"))).toBe(later);
});

test("a slow second tab follows the typing, and writes nothing", async ({ page, context }) => {
  const other = await context.newPage();
  await other.addInitScript(() => {
    Storage.prototype.setItem = () => (window.hasWritten = true);
  });
  await openCode(other);
  await (await context.newCDPSession(other)).send("Emulation.setCPUThrottlingRate", { rate: 6 });
  await openCode(page);
  await paste(page, "#");
  const line = "the quick brown fox jumps over the lazy dog";
  await page.keyboard.type(line, { delay: 15 });
  for (const tab of [page, other]) await expect(editor(tab)).toHaveText(`#${line}`);
  expect(await other.evaluate("window.hasWritten")).toBeUndefined();

  await other.evaluate(() => localStorage.clear());
  await expect(problem(page)).toContainText("not saving your code");
  await expect(editor(page)).toHaveText(`#${line}`);
});

test("with the storage full, code is replaced only once it is in a file", async ({ page }) => {
  await openCode(page);
  await paste(page, "print('mine')");
  await page.evaluate(fillStorage, true);
  await page.keyboard.type(" # more");
  await expect(problem(page)).toContainText("not saving your code");
  const [asked] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
  await asked.dismiss();

  await button(page, "Back to the example").click();
  await expect(problem(page)).toContainText("it was not replaced");
  expect(await saveFile(page)).toEqual(["frogs.py", "print('mine') # more"]);
  await expect(problem(page)).toHaveCount(0);
  await button(page, "Back to the example").press("Enter");
  await expect(editor(page)).toContainText("deque");
});

test("a file is opened over the code, which is kept; one that is no code is refused", async ({ page }) => {
  await openCode(page);
  await paste(page, "print('mine')");
  for (const [buffer, says] of [
    [Buffer.from([0x23, 0xc7, 0xe0]), "not UTF-8"],
    [Buffer.alloc(500_001, "#"), "too large"],
  ]) {
    await openFile(page, buffer);
    await expect(problem(page)).toContainText(says);
    await expect(editor(page)).toHaveText("print('mine')");
  }
  await openFile(page, Buffer.from("\ufeff# 青蛙\r\nprint(2)\r\n"));
  await expect(editor(page)).toContainText("青蛙");
  expect(await saveFile(page)).toEqual(["frogs.py", "# 青蛙\nprint(2)\n"]);
  await button(page, "Bring back my code").click();
  await expect(editor(page)).toHaveText("print('mine')");
});
