import { readFileSync } from "node:fs";
import {
  button,
  coach,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  openForm,
  PHONE,
  parametersOf,
  publish,
  status,
  test,
  visit,
} from "./helpers.js";

const nameBox = (page, number) => page.getByRole("textbox", { name: `Name of passenger ${number}` });
const rule = (page, number) => page.getByRole("group", { name: `Rule ${number}` });

async function row(page, ...names) {
  for (const name of names) await button(page, `Put ${name} aboard`).click();
  await button(page, "Row across").click();
}

test("the rules give the weights", async ({ page }) => {
  await visit(page, "passengers=Ann,Bo,Cy&weights=2,1,1&load=2&view=play");
  await expect(page.locator(".coach")).toContainText("Weights: Ann 2; Bo and Cy 1 each.");
});

test("a refusal names who harms whom, and where", async ({ page }) => {
  await visit(page, "puzzle=ferry&view=play");
  await row(page, "the wolf");
  await expect(coach(page)).toContainText("Only the farmer can row.");
  await row(page, "the farmer");
  await expect(coach(page)).toContainText("The goat would eat the cabbage on the left bank.");
  await button(page, "中文").click();
  await expect(coach(page)).toContainText("左岸的羊会吃掉白菜！");
});

test.describe("the editor, on a phone", () => {
  test.use(PHONE);

  test("makes a new puzzle from a story, with each fault at its field and nothing lost", async ({ page }) => {
    await visit(page, "puzzle=ferry");
    await openForm(page);
    await button(page, "Make your own").tap();
    await nameBox(page, 2).fill("goat");
    await expect(page.locator("#fault")).toHaveText("Two passengers are called “goat”.");
    await expect(page.locator("hop-ferry-editor [aria-invalid=true]")).toHaveCount(2);
    await nameBox(page, 2).fill("");
    await expect(page.locator("#fault")).toHaveText("Every passenger needs a name.");
    await nameBox(page, 2).pressSequentially("fox");
    await expect(page.locator(".remark")).toContainText("The fox harms the goat unless the farmer is there.");
    await expect(status(page)).toContainText("7 crossings");

    await button(page, "Add a passenger").tap();
    await page.keyboard.type("mouse");
    await button(page, "Add a rule").tap();
    await rule(page, 3).getByLabel("Who does harm").selectOption("mouse");
    await expect(page.locator(".remark")).toContainText(
      "The mouse harms the cabbage unless the farmer is there.",
    );
    await expect(status(page)).toContainText("Unsolvable");
    await button(page, /Boat seats/)
      .last()
      .tap();
    await expect(status(page)).toContainText("3 crossings");

    await button(rule(page, 3), "Remove farmer").tap();
    await expect(page.locator("hop-ferry-editor .fault")).toHaveText(
      "“mouse” would harm “cabbage” before anyone has crossed.",
    );
    await expect(rule(page, 3)).toHaveClass(/broken/);
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
    await rule(page, 3).getByLabel("Add someone who prevents it").selectOption("farmer");
    await page.getByLabel("The boat has a weight limit").check();
    await page.getByLabel("Weight of fox").fill("4");
    await expect(status(page)).toHaveText("Unsolvable the fox is too heavy for the boat");
    await page.getByLabel("Weight of fox").fill("1");
    await expect(status(page)).toContainText("3 crossings");

    await expect
      .poll(() => parametersOf(page))
      .toMatchObject({ passengers: "farmer,fox,goat,cabbage,mouse", weights: "1,1,1,1,1" });
    await page.reload();
    await openForm(page);
    await button(page, "Make your own").tap();
    await button(page.locator(".passengers"), "Remove cabbage").tap();
    await expect(page.getByRole("group", { name: /^Rule/ })).toHaveCount(1);
    await expect(page.getByRole("alert")).toHaveText("Removing cabbage also removed or changed 2 rules.");
    await button(page, "Undo").tap();
    await expect(page.getByRole("group", { name: /^Rule/ })).toHaveCount(3);
  });

  async function edit(page, query) {
    await visit(page, query);
    await openForm(page);
    await button(page, "Make your own").tap();
  }

  test("keeps a weight limit that is switched off, and Undo outlasts typing", async ({ page }) => {
    await edit(page, "passengers=Ann,Bo,Cy&weights=80,40,40&load=120");
    const limit = page.getByLabel("The boat has a weight limit");
    await limit.uncheck();
    await button(page, "Boat seats: one more").tap();
    await limit.check();
    await expect(page.getByRole("textbox", { name: "Limit" })).toHaveValue("120");
    await expect(page.getByLabel("Weight of Ann")).toHaveValue("80");

    await button(page, "Remove Cy").tap();
    await nameBox(page, 1).pressSequentially("ie");
    for (const _ of [1, 2]) await button(page, "Undo the change to the puzzle").press("Enter");
    await expect(nameBox(page, 3)).toHaveValue("Cy");
  });

  test("those who join a lone farmer do not row", async ({ page }) => {
    await edit(page, "passengers=farmer");
    await button(page, "Add a passenger").tap();
    await expect(page.getByLabel("guest 2 rows")).not.toBeChecked();
  });

  test("shows the passengers that were asked for, whatever else is wrong", async ({ page }) => {
    await edit(page, "story=family&boat=+");
    await expect(nameBox(page, 8)).toHaveValue("daughter 2");
    await edit(page, "passengers=农夫、狼、羊和白菜");
    await expect(nameBox(page, 4)).toHaveValue("白菜");
    // As the page itself writes names.
    await edit(page, "passengers=Ann,Tom and Jerry,张和平");
    await expect(nameBox(page, 3)).toHaveValue("张和平");
    await expect(status(page)).toContainText("3 crossings");
  });

  test("two passengers of one name keep their own rules through a reload", async ({ page }) => {
    await visit(page, "puzzle=ferry");
    await openForm(page);
    await button(page, "Make your own").tap();
    await nameBox(page, 2).fill("farmer");
    await nameBox(page, 4).fill("goat");
    await expect.poll(() => parametersOf(page).passengers).toBe('["farmer","farmer","goat","goat"]');
    await page.reload();
    await expect(page.locator("#fault")).toHaveText("Two passengers are called “farmer”.");
    await button(page, "Make your own").tap();
    await nameBox(page, 1).fill("ann");
    await nameBox(page, 3).fill("hen");
    await expect(page.locator(".remark")).toContainText(
      "Only ann can row. The farmer harms the hen unless ann is there. The hen harms the goat unless ann is there.",
    );
  });

  test("a blank name keeps its rules through a reload", async ({ page }) => {
    await visit(page, "puzzle=ferry");
    await openForm(page);
    await button(page, "Make your own").tap();
    await nameBox(page, 2).fill("");
    await expect.poll(() => parametersOf(page).passengers).toBe('["farmer","","goat","cabbage"]');
    await page.reload();
    await button(page, "Make your own").tap();
    await nameBox(page, 2).fill("fox");
    await expect(page.locator(".remark")).toContainText("The fox harms the goat unless the farmer is there.");
  });

  test("a new rule repeats none that is there", async ({ page }) => {
    await visit(page, "puzzle=ferry");
    await openForm(page);
    await button(page, "Make your own").tap();
    for (const number of [3, 4]) {
      await button(page, "Add a rule").press("Enter");
      await expect(rule(page, number)).toBeVisible();
    }
    await expect
      .poll(() => JSON.parse(parametersOf(page).rules ?? "[]").map(({ who, harms }) => `${who}>${harms}`))
      .toEqual(["wolf>goat", "goat>cabbage", "wolf>cabbage", "cabbage>"]);
  });

  test("a level leaves the reader's own puzzle to Undo", async ({ page }) => {
    await visit(page, "passengers=Ann,Bo,Cy");
    for (const level of [4, 1]) {
      await button(page, "Levels").tap();
      await button(page, new RegExp(`^Level ${level}`)).tap();
      await expect(status(page)).toContainText(`Level ${level}`);
    }
    await button(page, "Give up").tap();
    await openForm(page);
    await button(page.locator("hop-form"), /^Undo/).tap();
    await expect.poll(() => parametersOf(page).passengers).toBe("Ann,Bo,Cy");
  });

  test("a link's stranger is shown in its rule, and can be taken out", async ({ page }) => {
    await visit(
      page,
      new URLSearchParams({
        passengers: "Ann, fox, hen",
        rules: '[{"who":"fox","harms":["hen","duck"],"unless":["ann"]}]',
      }),
    );
    await expect(page.locator("#fault")).toHaveText("“duck” is in a rule, but is not a passenger.");
    await button(page, "Make your own").tap();
    await button(rule(page, 1), "Remove duck").tap();
    await expect(page.locator(".remark")).toContainText("The fox harms the hen unless Ann is there.");
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the rules stay on the page after a move, and in a challenge after a refusal or a hint", async ({
    page,
  }) => {
    const rules = page.getByText("Only the farmer can row. The wolf eats the goat").filter({ visible: true });
    await visit(page, "puzzle=ferry&view=play&moves=1-3");
    await expect(page.locator(".made")).toHaveText("1");
    await expect(rules).toHaveCount(1);
    await page.setViewportSize({ width: 1366, height: 768 });
    await expect(page.locator("hop-form")).toBeVisible();
    await expect(rules).toHaveCount(1);
    await page.setViewportSize(PHONE.viewport);
    await visit(page, "puzzle=ferry&challenge");
    await row(page, "the farmer", "the wolf");
    await expect(coach(page)).toContainText("The goat would eat the cabbage");
    await expect(rules).toHaveCount(1);
    await button(page, "Hint").tap();
    await expect(coach(page)).toContainText("Hint: ");
    await expect(rules).toHaveCount(1);
  });
});

test("names stay text in the page, the search, the link, the tag and the Markdown", async ({ page }) => {
  const passengers = ["<img src=x onerror=a()>", '"a", b\'s &amp; `c`', "*|[x](y)", "狼"];
  const rules = [{ who: passengers[1], harms: [passengers[2]], unless: [passengers[0]] }];
  const query = new URLSearchParams({ passengers: JSON.stringify(passengers), rules: JSON.stringify(rules) });
  await visit(page, `${query}&view=search&algorithm=bfs&step=3`);
  await expect(page.locator("hop-search")).toContainText(`${passengers[1]} would harm ${passengers[2]}`);
  await button(page, "Solutions").click();
  await expect(page.locator("hop-list")).toBeVisible();
  await button(page, "Share").click();
  await button(page, "Files").click();
  const started = page.waitForEvent("download");
  await button(page, "Download: Solutions as Markdown").click();
  const markdown = readFileSync(await (await started).path(), "utf8");
  expect(markdown).toContain("\\*\\|\\[x\\](y)");
  expect(markdown).not.toMatch(/[^\\]<img/);
  await button(page, "Embed").click();
  await button(page, "Whole puzzle").click();
  await page.getByLabel("Autoplay").uncheck();
  await expect(page.locator("main img:not(hop-gallery img)")).toHaveCount(0);
  for (const name of ["Tag", "Iframe"]) {
    const snippet = await page.getByRole("textbox", { name, exact: true }).inputValue();
    const post = await page.context().newPage();
    await post.goto(await publish(snippet));
    const widget = name === "Tag" ? post : post.frameLocator("iframe");
    for (const passenger of passengers)
      await expect
        .poll(() => widget.locator("hop-stage canvas").getAttribute("aria-label"))
        .toContain(passenger);
    await expect(widget.locator("img")).toHaveCount(0);
    await post.close();
  }
});

for (const [query, answer, move] of [
  ["puzzle=river&from=1,1,R", "6 crossings", "1-1"],
  ["puzzle=ferry&from=rlrl,r", "6 crossings", "1"],
]) {
  test(`${query} is counted from there, and Restart returns there`, async ({ page }) => {
    await visit(page, `${query}&view=play&moves=${move}`);
    await expect(status(page)).toContainText(answer);
    await expect(page.locator(".remaining")).toHaveText("5");
    await button(page, "Restart").click();
    await expect(page.locator("hop-stage canvas")).toHaveAccessibleName(/The boat is on the right/);
    await button(page, "Start from the beginning").click();
    await expect(page.locator("hop-stage canvas")).toHaveAccessibleName(/Right bank: nobody/);
  });
}

test("the referrer that a chat app adds to a link is no state", async ({ page }) => {
  for (const [query, answer] of [
    ["monks=3&from=singlemessage&isappinstalled=0", "11 crossings"],
    ["start=*WWBB&goal=WWBB*&from=timeline", "2 jumps"],
    ["from=groupmessage&from=1,1,R", "6 crossings"],
  ]) {
    await visit(page, query);
    await expect(status(page)).toContainText(answer);
  }
});
