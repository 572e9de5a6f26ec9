/** @import { Pen } from "../../../../canvas/pen.js" */
/** @import { Character } from "./face.js" */
import { FOX, GOAT, WOLF } from "./animals.js";
import { CABBAGE } from "./cabbage.js";
import { CORN } from "./corn.js";
import { GOOSE, HEN } from "./fowl.js";
import { drawNumber, PEOPLE } from "./people.js";
import { token } from "./token.js";

/** @typedef {import("./face.js").Mood} Mood */
/** @typedef {{ role: string, variant: number }} Look A role without a drawing is shown as a token. */

/** @type {Map<string, (variant: number) => Character>} */
const ROLES = new Map(
  Object.entries({
    ...PEOPLE,
    wolf: () => WOLF,
    fox: () => FOX,
    goat: () => GOAT,
    hen: () => HEN,
    goose: () => GOOSE,
    cabbage: () => CABBAGE,
    corn: () => CORN,
  }),
);

/** @type {(look: Look) => Character} */
const characterOf = ({ role, variant }) => (ROLES.get(role) ?? token)(variant);

/**
 * Stands on the origin. `facing`, from -1 to 1, turns the face a little.
 * @type {(pen: Pen, look: Look, mood: Mood, facing: number) => void}
 */
export function drawFigure(pen, look, mood, facing) {
  const { body, head, headHeight = 44, scale = 1 } = characterOf(look);
  pen.at(0, 0, scale, () => {
    body(pen, mood);
    pen.at(0, -headHeight, 1, () => head(pen, mood, facing));
  });
}

/**
 * A head alone, about the origin.
 * @type {(pen: Pen, look: Look, mood: Mood, isNumbered?: boolean) => void}
 */
export function drawPortrait(pen, look, mood, isNumbered = true) {
  pen.at(0, 1, 0.88, () => characterOf(look).head(pen, mood, 0));
  if (isNumbered) drawPortraitNumber(pen, look);
}

/** @type {(pen: Pen, look: Look) => void} */
export function drawPortraitNumber(pen, look) {
  const { number } = characterOf(look);
  if (number) pen.at(0, 1, 0.88, () => drawNumber(pen, number, 12, 11));
}
