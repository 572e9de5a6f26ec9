import { button, expect, expectAccessible, status, test, visit } from "./helpers.js";
import { openSearch, press, sentence } from "./search-helpers.js";

test("a graph is typed over the example, and a bad line is named and kept", async ({ page }) => {
  await visit(page, "puzzle=custom");
  const edges = page.getByLabel("Edges");
  await edges.fill("from,to,cost\nHome,Park,2\nPark,<b>School,3");
  await expect(status(page)).toContainText("Cost 5");
  await expect(page.locator(".typing-notes")).toContainText(/header.*start and the goal.*estimates/);

  const typed = "Home - Park 2\nPark - Shop 0\nPark - <b>School 3";
  await edges.fill(typed);
  await expect(page.locator(".fault")).toContainText("Line 2 of the edges");
  await expect(edges).toHaveValue(typed);
  await expectAccessible(page);
  await button(page, "Go to that line").click();
  await page.keyboard.insertText("Home - <b>School 4");
  await expect(status(page)).toContainText("Cost 4");

  await page.getByLabel("Start", { exact: true }).fill("Prak");
  await button(page, "Use “Park”").click();
  await expect(status(page)).toContainText("Cost 3");
});

test("A* has confetti only for a cheapest solution, and names the estimate that misled it", async ({
  page,
}) => {
  /** No node reaches the top left corner, where confetti hangs. */
  const hasConfetti = () =>
    page.locator("hop-search-scene canvas").evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width / 6, canvas.height / 8);
      return new Set(new Uint32Array(data.buffer)).size > 1;
    });
  const edges = "S -> A 1; S -> G 9; A -> G 7";
  for (const [h, ending, isCheapest] of [
    ["A 7", "this time that is the least.", true],
    ["A 9", "h(A) = 9, but the least cost from A is 7.", false],
  ]) {
    await openSearch(page, `${new URLSearchParams({ edges, start: "S", goal: "G", h, algorithm: "astar" })}`);
    await press(page, "Run to the end");
    await expect(sentence(page)).toContainText(ending);
    await expect.poll(hasConfetti).toBe(isCheapest);
  }
});
