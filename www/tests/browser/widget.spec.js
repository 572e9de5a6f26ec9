// The widget's attributes, API and events, on a blog at another origin.
import { button, expect, publish, status, test, widgetScript } from "./helpers.js";
import { SITE } from "./setting.js";

const FROGS = 'puzzle="frogs" start="*WWBB" goal="WWBB*"';

async function embed(page, attributes, around = (tag) => tag) {
  const listen = `<script>
    window.events = [];
    for (const type of ["move", "solved", "error"]) {
      document.querySelector("hop-cross").addEventListener(type, ({ detail }) => events.push({ type, ...detail }));
    }
  </script>`;
  await page.goto(await publish(around(`<hop-cross ${attributes}></hop-cross>`) + listen + widgetScript()));
  return page.locator("hop-cross");
}

const events = (page) => page.evaluate(() => window.events);
const set = (widget, attributes) =>
  widget.evaluate((element, attributes) => {
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  }, attributes);

test("one script and one tag solve a puzzle, and link to the page at the same state", async ({ page }) => {
  const widget = await embed(page, FROGS);
  await expect(status(widget)).toContainText("2 jumps");
  await expect(widget.locator("hop-paths canvas")).toBeVisible();
  await button(widget, "Step forward").click();
  const link = widget.getByRole("link", { name: "Open in Hopcross" });
  await expect(link).toHaveAttribute(
    "href",
    `${SITE}index.html?puzzle=frogs&start=%2AWWBB&goal=WWBB%2A&reach=3&step=1&lang=en`,
  );
  await page.goto(await link.getAttribute("href"));
  await expect(page.locator(".counter")).toHaveText("1 / 2");
});

test("changed attributes update it, and a change of look keeps the game", async ({ page }) => {
  const widget = await embed(page, `${FROGS} view="play"`);
  await button(widget, /^Cup 3:/).click();
  await set(widget, { lang: "zh", theme: "dark", views: "play search" });
  await expect(status(widget)).toContainText("最少跳 2 次");
  await expect(widget.locator("hop-frame")).toHaveAttribute("data-theme", "dark");
  await expect(widget.getByRole("group", { name: "视图" }).getByRole("button")).toHaveText([
    "自己玩",
    "算法演示",
  ]);
  await expect(widget.locator(".made")).toHaveText("1");

  await set(widget, { start: "WWW*BBB", goal: "BBB*WWW" });
  await expect(status(widget)).toContainText("最少跳 10 次");
  await set(widget, { puzzle: "river", boat: "3", view: "solutions", lang: "en" });
  await expect(status(widget)).toContainText("5 crossings");
  expect((await events(page)).filter(({ type }) => type === "error")).toEqual([]);
});

test("it takes its language from the post, plays only with autoplay, and can offer one view", async ({
  page,
}) => {
  const widget = await embed(page, 'views="solutions"', (tag) => `<article lang="zh-Hans">${tag}</article>`);
  await expect(status(widget)).toContainText("11 次渡河");
  await expect(widget.getByRole("group", { name: "视图" })).toHaveCount(0);
  await page.waitForTimeout(1000);
  await expect(widget.getByRole("slider")).toHaveValue("0");
  await expect((await embed(page, `${FROGS} autoplay`)).locator(".counter")).toHaveText("2 / 2");
});

test("its API reads the state, moves and goes to a step, and its events tell of it", async ({ page }) => {
  const widget = await embed(page, FROGS, (tag) => `<div style="height:3000px"></div>${tag}`);
  const results = await widget.evaluate(async (element) => {
    const codeOf = (promise) => promise.catch((error) => error instanceof Error && error.code);
    const before = element.state;
    await element.goTo(1);
    const midway = element.state;
    const faults = [
      await codeOf(element.goTo(3)),
      await codeOf(element.goTo("x")),
      await codeOf(element.move("hop")),
    ];
    for (const odd of [undefined, 7, {}, () => {}]) faults.push(await codeOf(element.move(odd)));
    const moves = [await element.move("1>2"), await element.move("5>3")];
    await element.goTo(0);
    return { before, midway, faults, moves, after: element.state };
  });
  expect(results).toEqual({
    before: null,
    midway: "WW*BB",
    faults: ["out-of-range", "out-of-range", "bad-move", ...Array(4).fill("bad-argument")],
    moves: [
      { ok: false, reason: { code: "cup-taken", cup: 2 } },
      { ok: true, state: "WWBB*" },
    ],
    after: "*WWBB",
  });
  expect(await events(page)).toEqual([
    { type: "solved", by: "solver", moves: 2 },
    { type: "move", move: "5>3", state: "WWBB*", step: 2 },
    { type: "solved", by: "player", moves: 2 },
  ]);
});

test("a bad puzzle is explained in place and by an event, and markup stays text", async ({ page }) => {
  const widget = await embed(page, 'start="WX*" goal="*W" page="javascript:alert(1)"');
  await expect(widget.getByRole("alert")).toContainText("start row holds");
  expect(await events(page)).toMatchObject([{ type: "error", code: "unknown-symbol", message: /start row/ }]);
  await expect(widget.getByRole("link")).toHaveAttribute("href", new RegExp(`^${SITE}`));
  await set(widget, { start: "W*", step: "<img src=x>" });
  await expect(status(widget)).toContainText("1 jump");
  await expect(widget.getByRole("alert")).toContainText("<img src=x>");
  await expect(widget.locator("img")).toHaveCount(0);
});

test("moved elsewhere in the post, it keeps the game", async ({ page }) => {
  const widget = await embed(page, `${FROGS} view="play"`);
  await button(widget, /^Cup 3:/).click();
  await expect(widget.locator(".made")).toHaveText("1");
  await widget.evaluate((element) => document.body.append(element));
  await button(widget, /^Cup 5:/).click();
  await expect(widget.locator(".coach")).toContainText("Solved in 2 jumps");
});

test("a widget with only the search view has a way back from Play from here", async ({ page }) => {
  await page.goto(
    await publish(`<hop-cross view="search" views="search" step="3"></hop-cross>${widgetScript()}`),
  );
  await expect(page.locator(".console")).toHaveAttribute("data-step", "3");
  await expect(button(page, "Algorithms")).toHaveCount(0);
  await button(page, "Play from here").click();
  await expect(page.locator(".made")).toHaveText("1");
  await button(page, "Algorithms").click();
  await expect(page.locator(".console")).toHaveAttribute("data-step", "3");
});

test("a widget takes its language through a shadow root, and its styles into another document", async ({
  page,
}) => {
  const host =
    '<div lang="zh"><template shadowrootmode="open"><p><hop-cross></hop-cross></p></template></div>';
  await page.goto(await publish(`${host}<iframe width="700" height="520"></iframe>${widgetScript()}`));
  await expect(status(page)).toContainText("11 次渡河");
  await page.locator("hop-cross").evaluate((widget) => frames[0].document.body.append(widget));
  const frame = page.frameLocator("iframe");
  await expect(status(frame)).toContainText("11 crossings");
  await expect(frame.locator("hop-cross")).toHaveCSS("height", "480px");
  await expect(frame.locator("hop-player")).toHaveCSS("border-radius", "14px");
  await expect(frame.locator("hop-paths canvas")).toBeVisible();
});

test("an unknown theme or view is named in the console", async ({ page }) => {
  const warnings = [];
  page.on("console", (message) => message.type() === "warning" && warnings.push(message.text()));
  await page.goto(await publish(`<hop-cross theme="drak" views="play, serch"></hop-cross>${widgetScript()}`));
  await expect(status(page)).toContainText("11 crossings");
  expect(warnings).toEqual([expect.stringContaining('theme="drak"'), expect.stringContaining("serch")]);
});

test("the API's names are read, a host's attributes are passed over, and any other is named", async ({
  page,
}) => {
  const hosts =
    'id="a" class="b" align="center" style="height:480px" tabindex="-1" data-v-1 aria-label="c" _ngcontent-x onclick="0"';
  await page.goto(
    await publish(`<hop-cross kind="frogs" oneWay reach="2" ${hosts}></hop-cross>${widgetScript()}`),
  );
  await expect(status(page)).toContainText("15 jumps");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.locator("hop-cross").evaluate((widget) => {
    widget.setAttribute("target", "W*B");
    widget.setAttribute("kind", "jugs");
  });
  await expect(status(page)).toContainText("7 pours");
  await expect(page.getByRole("alert")).toContainText(/“target” is not understood.*has no “reach”/);

  await page.goto("embed.html?kind=jugs&onclick=alert(1)");
  await expect(page.getByRole("alert")).toContainText("“onclick” is not understood");
  await expect(page.locator("hop-cross[onclick]")).toHaveCount(0);
});
