// The ways to draw a diagram's states, from the most detailed to the smallest.
import { INKS } from "../../../canvas/inks.js";
import { fillBox, writesStates } from "../common.js";
import { textWidth, writeIn } from "../text.js";

/** @import { Labels } from "../../../canvas/graph-layout.js" */
/** @import { Thumbnails } from "../../../canvas/scene.js" */
/** @import { Panel } from "../../../components/panel.js" */
/** @import { Size } from "../figure.js" */

/**
 * @typedef {object} Style
 * @property {Thumbnails} cards
 * @property {"all" | "path" | "none"} shows which states are cards; the rest are dots
 * @property {number} minScale below which it cannot be read
 */
/** @typedef {Size & { isDot?: boolean }} CardSize */

const TEXT = { size: 12, isBold: true };
const TEXT_HEIGHT = 15;
const DOT = { width: 7, height: 7, isDot: true };
/** Above this, thumbnails look coarse. */
export const LARGEST_SCALE = 1.5;

/** @type {(states: string[], of: (state: string) => string) => Labels} */
export const labelsFor = (states, of) => ({
  of,
  width: Math.ceil(states.reduce((most, state) => Math.max(most, textWidth(of(state), TEXT)), 0)),
});

/**
 * For a state or move written as a list, where room is short.
 * @param {string} text
 */
export const withoutSpaces = (text) => text.replaceAll(" ", "");

/** @type {(panel: Panel, labels: Labels, picture: "left" | "above" | "none") => Thumbnails} */
function withLabels({ parts }, { of, width: labelWidth }, picture) {
  const { thumbnail, drawThumbnail } = parts.context.scene;
  const text = {
    left: { x: thumbnail.width, y: 0, width: labelWidth + 12, height: thumbnail.height },
    above: {
      x: 0,
      y: thumbnail.height - 1,
      width: Math.max(thumbnail.width, labelWidth + 8),
      height: TEXT_HEIGHT + 1,
    },
    none: { x: 0, y: 0, width: labelWidth + 12, height: TEXT_HEIGHT + 4 },
  }[picture];
  const size = { width: text.x + text.width, height: text.y + text.height };
  return {
    thumbnail: size,
    drawThumbnail(context, state, theme) {
      context.save();
      fillBox(context, { x: 0, y: 0, ...size }, `${INKS[theme].line}55`, 7);
      writeIn(context, of(state), text, { ...TEXT, ink: INKS[theme].ink, align: "center" });
      if (picture === "above") context.translate((size.width - thumbnail.width) / 2, 0);
      if (picture !== "none") drawThumbnail(context, state, theme);
      context.restore();
    },
  };
}

/** @type {(panel: Panel, states: string[]) => Style[]} */
export function stylesFor(panel, states) {
  const cards = panel.parts.context.scene;
  const texts = writesStates(panel) ? states : [];
  const spaced = labelsFor(texts, panel.notation.state);
  const narrow = labelsFor(texts, (state) => withoutSpaces(panel.notation.state(state)));
  /** @type {Style[]} */
  const withText = [
    { cards: withLabels(panel, spaced, "left"), shows: "all", minScale: 0.9 },
    { cards: withLabels(panel, spaced, "above"), shows: "all", minScale: 0.85 },
    { cards: withLabels(panel, narrow, "above"), shows: "all", minScale: 0.68 },
    { cards: withLabels(panel, spaced, "none"), shows: "all", minScale: 0.85 },
    { cards: withLabels(panel, narrow, "none"), shows: "all", minScale: 0.68 },
  ];
  return [
    ...(texts.length ? withText : []),
    { cards, shows: "all", minScale: 0.62 },
    { cards, shows: "path", minScale: 0.62 },
    { cards, shows: "none", minScale: 0.45 },
  ];
}

/** @type {(style: Style, isOnPath: boolean) => CardSize} */
export const cardSize = ({ cards, shows }, isOnPath) =>
  shows === "all" || (shows === "path" && isOnPath) ? cards.thumbnail : DOT;

/**
 * Lays out in each style in turn, until the result can be read.
 * @template {Style} S
 * @template {{ scale: number }} T
 * @param {S[]} styles
 * @param {(style: S) => T} layOut
 * @returns {(T & { style: S }) | undefined}
 */
export function firstLegible(styles, layOut) {
  for (const style of styles) {
    const layout = layOut(style);
    if (layout.scale >= style.minScale) return { ...layout, style };
  }
}
