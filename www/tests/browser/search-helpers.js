import { button, expect, visit } from "./helpers.js";

export const SAMPLE = "puzzle=frogs&start=WWW*BBB&goal=BBB*WWW";
export const FIFTEEN_CUPS = "puzzle=frogs&start=WWWWWWW*BBBBBBB&goal=BBBBBBB*WWWWWWW";

export const sentence = (page) => page.locator("hop-search .sentence");
export const slider = (page) => page.locator("hop-search").getByRole("slider");
export const plane = (page) => page.locator("hop-search hop-plane canvas");
export const shownState = (page) => page.locator("hop-search-scene .subtitle code");
export const footnote = (page) => page.locator("hop-search .footnote");
export const litLine = (page) => page.locator('.pseudocode [aria-current="true"]');
export const frontierRows = (page) => page.locator(".frontier tbody tr");
export const counter = (page, name) => page.locator(".counters div", { hasText: name }).locator("dd");

export const settled = (page) =>
  expect(sentence(page)).toHaveAttribute("aria-busy", "false", { timeout: 60_000 });

export const expectStep = (page, step) =>
  expect(slider(page)).toHaveAttribute("aria-valuetext", new RegExp(`^Step ${step}( |$)`));

export async function openSearch(page, query = "") {
  await visit(page, `view=search&${query}`);
  await (query.includes("picture=compare") ? page.getByRole("table").waitFor() : settled(page));
}

export async function press(page, name) {
  await button(page.locator("hop-search"), name).click();
  await settled(page);
}

/** Where a state is on screen, for a picture that is shown whole. */
export async function pointAt(page, state) {
  await plane(page).scrollIntoViewIfNeeded();
  const box = await plane(page).boundingBox();
  const { bounds, spot } = await page.locator("hop-search hop-plane").evaluate(({ drawing }, wanted) => {
    const { x, y } = drawing.cards.find((card) => card.state === wanted);
    return { bounds: drawing.bounds, spot: { x, y } };
  }, state);
  const scale = Math.min(box.width / bounds.width, box.height / bounds.height, 1.2);
  return [
    box.x + box.width / 2 + (spot.x - bounds.x - bounds.width / 2) * scale,
    box.y + box.height / 2 + (spot.y - bounds.y - bounds.height / 2) * scale,
  ];
}
