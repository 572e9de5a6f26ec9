// A search tree that grows downwards. Its nodes stay where the finished tree has them.
import { hierarchy, tree } from "d3-hierarchy";
import { INKS } from "../../../canvas/inks.js";
import { write } from "../../../canvas/text.js";
import { lineage } from "../../search/pictures/growth.js";
import { badgeWidth } from "../../search/pictures/paint.js";
import { settingOf } from "../../search/pictures/setting.js";
import { captionOf, linksOf } from "../../search/pictures/tree.js";
import { fillBox, writesStates } from "../common.js";
import { textWidth } from "../text.js";
import { fitRows, paintIn } from "./rows.js";
import { cardSize, firstLegible, stylesFor, withoutSpaces } from "./styles.js";

/** @import { Box, Point } from "../../../canvas/maths.js" */
/** @import { Theme, Thumbnails } from "../../../canvas/scene.js" */
/** @import { Panel } from "../../../components/panel.js" */
/** @import { Presentation } from "../../search/algorithms.js" */
/** @import { Card } from "../../search/pictures/drawing.js" */
/** @import { Branch } from "../../search/pictures/growth.js" */
/** @import { Size } from "../figure.js" */
/** @import { Slot } from "./rows.js" */
/** @import { Style } from "./styles.js" */

/**
 * With no room beside a card, its priority goes above it, in place of its move's label.
 * Counts there would be read as that move's, so they go inside, at its foot.
 * @typedef {Style & { notes?: "beside" | "above" | "inside" }} TreeStyle
 */
/** @typedef {{ text: string, ink: "ink" | "soft" | "alarm" }} Note */
/** @typedef {"notes" | "cards" | "dots"} Detail */
/** @typedef {{ roots: Branch[], current?: Branch }} Growth */

const ROW_GAP = { beside: 19, above: 25, inside: 13, all: 9, path: 12, none: 5 };
/** Notes go at a card's right, and its badge at its left. */
const NOTE_WIDTH = { plain: 26, priority: 56 };
const BADGE_WIDTH = 16;
const FOOT = { height: 13, leastWidth: 46, textSize: 11 };
/** On a lower card than this, a badge at the corner would hide the text. */
const LOW_CARD = 24;
/** Notes and labels are smaller than a card's text. */
const LEAST_SCALE_FOR_NOTES = 0.75;

/** A rejected move is a note on its parent, and not a node. @param {Branch} branch */
const nodesBelow = ({ children }) =>
  children.filter(({ status }) => status !== "unsafe" && status !== "repeat");

/** @type {(growth: Growth) => Branch[]} in the order in which they were made */
export const nodesOf = ({ roots }) =>
  roots
    .flatMap((root) =>
      hierarchy(root, nodesBelow)
        .descendants()
        .map(({ data }) => data),
    )
    .sort((a, b) => a.id - b.id);

/** @type {(style: TreeStyle) => number} how far a badge of two digits reaches past the right of its card */
function badgeOverhang(style) {
  if (style.shows !== "all") return 0;
  const card = style.cards.thumbnail;
  return badgePlace(card, "00", style).x + badgeWidth("00") / 2 - card.width / 2;
}

/** @type {(growth: Growth, style: TreeStyle, noteWidth: number, size: Size) => ReturnType<typeof fitRows> & { slots: Map<number, Slot & Size> }} */
function layOutIn(growth, style, noteWidth, size) {
  const ends = nodesOf(growth)
    .filter(({ solves }) => solves)
    .sort((a, b) => a.event.depth - b.event.depth);
  const path = new Set(
    (ends.length ? ends.slice(0, growth.roots.length) : [growth.current]).flatMap(lineage),
  );
  const sizeOf = (/** @type {Branch} */ branch) => cardSize(style, path.has(branch));
  const notes = style.notes === "beside" ? noteWidth : 0;
  const overhang = badgeOverhang(style);
  const gap = notes ? notes + BADGE_WIDTH - 4 : Math.max(overhang + 2, style.notes ? noteWidth / 3 : 6);
  /** @param {Branch} branch */
  const room = (branch) => sizeOf(branch).width + (sizeOf(branch).isDot ? 2 : gap);
  /** @type {import("d3-hierarchy").TreeLayout<Branch>} */
  const tidy = tree();
  tidy.nodeSize([1, 1]).separation((a, b) => (room(a.data) + room(b.data)) / 2);
  const trees = growth.roots.map((root) => tidy(hierarchy(root, nodesBelow)));
  const lastRow = trees.reduce((rows, { height }) => rows + height + 1, -1);
  const slots = new Map(
    trees.flatMap((root, side) =>
      root
        .descendants()
        .map(({ data, x, depth }) => [data.id, { ...sizeOf(data), x, row: side ? lastRow - depth : depth }]),
    ),
  );
  const covered = [...slots.values()].map((slot) => ({
    ...slot,
    x: slot.x + (notes ? notes - BADGE_WIDTH : overhang) / 2,
    width: slot.width + (notes ? notes + BADGE_WIDTH : overhang),
  }));
  const rowHeight = cardSize(style, true).height;
  return { ...fitRows(covered, rowHeight, ROW_GAP[style.notes ?? style.shows], size), slots };
}

/** @type {(branch: Branch, caption: string) => Note[]} */
function notesOn({ children }, caption) {
  const [unsafe, repeats] = ["unsafe", "repeat"].map(
    (kind) => children.filter(({ status }) => status === kind).length,
  );
  /** @type {Note[]} */
  const counts = [
    { text: unsafe ? `✕${unsafe}` : "", ink: "alarm" },
    { text: repeats ? `↺${repeats}` : "", ink: "soft" },
  ];
  const shown = counts.filter(({ text }) => text);
  if (!caption) return shown;
  // Two lines fit, so under a priority the counts share one.
  const joined = shown.map(({ text }) => text).join(" ");
  /** @type {Note} */
  const priority = { text: caption, ink: "ink" };
  return joined ? [priority, { text: joined, ink: "soft" }] : [priority];
}

/** @type {(card: Size, badge: string, style: TreeStyle) => Point} clear of labels, notes and text */
function badgePlace({ width, height }, badge, { notes }) {
  const out = width / 2 + 2 + 3.2 * badge.length;
  if (notes === "beside") return { x: -out, y: 6 - height / 2 };
  if (height < LOW_CARD) return { x: out + 2, y: 0 };
  if (notes === "above") return { x: width / 2 + 1, y: 8 - height / 2 };
  return { x: (width - badgeWidth(badge)) / 2 + 3, y: -3 - height / 2 };
}

/** @type {(cards: Thumbnails) => Thumbnails} with a blank line for the counts */
function withFoot({ thumbnail, drawThumbnail }) {
  const size = { width: Math.max(thumbnail.width, FOOT.leastWidth), height: thumbnail.height + FOOT.height };
  return {
    thumbnail: size,
    drawThumbnail(context, state, theme) {
      context.save();
      fillBox(context, { x: 0, y: 0, ...size }, `${INKS[theme].line}55`, 7);
      context.translate((size.width - thumbnail.width) / 2, 0);
      drawThumbnail(context, state, theme);
      context.restore();
    },
  };
}

/** @type {(context: CanvasRenderingContext2D, card: Card, notes: Note[], theme: Theme) => void} */
function writeInFoot(context, { x, y, height }, notes, theme) {
  const widths = notes.map(({ text }) => textWidth(text, { size: FOOT.textSize, isBold: true }) + 4);
  let left = x - widths.reduce((sum, width) => sum + width, 0) / 2;
  notes.forEach(({ text, ink }, index) => {
    write(
      context,
      text,
      left + widths[index] / 2,
      y + (height - FOOT.height) / 2,
      INKS[theme][ink],
      FOOT.textSize,
    );
    left += widths[index];
  });
}

/**
 * Places a tree in the first style that can be read, if any can.
 * @param {Panel} panel
 * @param {Presentation} presentation
 * @param {Growth} finished
 * @param {Size} size
 * @param {Detail} minDetail
 */
export function layOutTree(panel, presentation, finished, size, minDetail) {
  const states = [...new Set(nodesOf(finished).map(({ event }) => event.state ?? ""))];
  const plain = stylesFor(panel, states);
  const noteWidth = NOTE_WIDTH[presentation.priority ? "priority" : "plain"];
  // A state's text is worth more than the notes.
  const annotatable = plain.filter(
    ({ shows, cards }) => shows === "all" && (!writesStates(panel) || cards !== panel.parts.context.scene),
  );
  /** @type {TreeStyle[]} */
  const styles = [
    ...annotatable.map((style) => ({
      ...style,
      notes: /** @type {const} */ ("beside"),
      minScale: Math.max(style.minScale, LEAST_SCALE_FOR_NOTES),
    })),
    ...annotatable.map((style) =>
      presentation.priority
        ? { ...style, notes: /** @type {const} */ ("above") }
        : { ...style, notes: /** @type {const} */ ("inside"), cards: withFoot(style.cards) },
    ),
    ...plain.filter(({ shows }) => minDetail === "dots" || (minDetail === "cards" && shows === "all")),
  ];
  const layout = firstLegible(styles, (style) => layOutIn(finished, style, noteWidth, size));
  if (!layout) return undefined;
  const { style, slots, scale, centreOf, neededHeight } = layout;
  const [hasMoves, hasDots] = [style.notes === "beside", style.shows !== "all"];
  const setting = settingOf(panel, style.cards);
  return {
    hasMoves,
    hasCounts: hasMoves || style.notes === "inside",
    hasDots,
    neededHeight,
    /** @type {(context: CanvasRenderingContext2D, box: Box, growth: Growth) => void} the tree at any step up to `finished` */
    draw(context, box, growth) {
      /** @type {Map<Branch | undefined, Card>} */
      const cards = new Map();
      for (const branch of nodesOf(growth)) {
        const { id, status, event, solves, order, parent } = branch;
        const slot = /** @type {Slot & Size} */ (slots.get(id));
        const isKept = status === "waiting" || status === "done";
        const badge = solves ? "★" : hasDots ? undefined : order?.toString();
        cards.set(branch, {
          ...slot,
          ...centreOf(slot),
          id: `${id}`,
          state: event.state ?? "",
          look: isKept ? status : "pruned",
          badge,
          badgeAt: badgePlace(slot, badge ?? "", style),
          notes: notesOn(branch, isKept ? captionOf(branch, presentation, setting) : ""),
          parent: cards.get(parent),
        });
      }
      const current = cards.has(growth.current) ? growth.current : growth.current?.parent;
      const links = linksOf(cards, setting, current).map((link) => ({
        ...link,
        shape: /** @type {const} */ ("drop"),
        isLabelOnIt: !hasMoves,
        label: hasMoves
          ? withoutSpaces(link.label ?? "")
          : style.notes === "above" && link.to.parent === link.from
            ? link.to.notes?.[0]?.text
            : "",
      }));
      const overlay = () => {
        if (style.notes !== "inside") return;
        for (const [branch, card] of cards)
          if (branch) writeInFoot(context, card, notesOn(branch, ""), panel.theme);
      };
      // A root has no link to carry its notes, but has room beside it.
      for (const card of cards.values())
        if (!hasMoves && (card.parent || style.notes !== "above")) card.notes = [];
      const drawing = { cards: [...cards.values()], links, current: cards.get(current), overlay };
      paintIn(context, box, drawing, setting, scale);
    },
  };
}
