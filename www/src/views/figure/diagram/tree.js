// A search tree that grows downwards. Its nodes stay where the finished tree has them.
import { hierarchy, tree } from "d3-hierarchy";
import { lineage } from "../../search/pictures/growth.js";
import { settingOf } from "../../search/pictures/setting.js";
import { captionOf, linksOf } from "../../search/pictures/tree.js";
import { writesStates } from "../common.js";
import { fitRows, paintIn } from "./rows.js";
import { cardSize, firstLegible, stylesFor, withoutSpaces } from "./styles.js";

/** @import { Box, Point } from "../../../canvas/maths.js" */
/** @import { Panel } from "../../../components/panel.js" */
/** @import { Presentation } from "../../search/algorithms.js" */
/** @import { Card } from "../../search/pictures/drawing.js" */
/** @import { Branch } from "../../search/pictures/growth.js" */
/** @import { Size } from "../figure.js" */
/** @import { Slot } from "./rows.js" */
/** @import { Style } from "./styles.js" */

/** @typedef {Style & { notes?: "beside" | "above" }} TreeStyle notes above a card take the place of its move's label */
/** @typedef {NonNullable<Card["notes"]>[number]} Note */
/** @typedef {"notes" | "cards" | "dots"} Detail */
/** @typedef {{ roots: Branch[], current?: Branch }} Growth */

const ROW_GAP = { beside: 19, above: 25, all: 9, path: 12, none: 5 };
/** Notes go at a card's right, and its badge at its left. */
const NOTE_WIDTH = { plain: 26, priority: 56 };
const BADGE_WIDTH = 16;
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
  const gap = notes ? notes + BADGE_WIDTH - 4 : style.notes ? noteWidth / 3 : 6;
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
    x: slot.x + (notes && notes - BADGE_WIDTH) / 2,
    width: slot.width + (notes && notes + BADGE_WIDTH),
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

/** @type {(card: Size, badge: string, style: TreeStyle) => Point | undefined} clear of labels, notes and text */
function badgePlace({ width, height }, badge, { notes }) {
  const out = width / 2 + 2 + 3.2 * badge.length;
  if (notes === "beside") return { x: -out, y: 6 - height / 2 };
  if (height < LOW_CARD) return { x: out + 2, y: 0 };
  return notes && { x: width / 2 + 1, y: 8 - height / 2 };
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
    ...annotatable.map((style) => ({ ...style, notes: /** @type {const} */ ("above") })),
    ...plain.filter(({ shows }) => minDetail === "dots" || (minDetail === "cards" && shows === "all")),
  ];
  const layout = firstLegible(styles, (style) => layOutIn(finished, style, noteWidth, size));
  if (!layout) return undefined;
  const { style, slots, scale, centreOf, neededHeight } = layout;
  const [hasMoves, hasDots] = [style.notes === "beside", style.shows !== "all"];
  const setting = settingOf(panel, style.cards);
  return {
    hasMoves,
    hasCounts: hasMoves || (style.notes === "above" && !presentation.priority),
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
      /** @param {Card} card */
      const notesAsLabel = ({ notes = [] }) =>
        notes
          .slice(0, presentation.priority ? 1 : 2)
          .map(({ text }) => text)
          .join(" ");
      const links = linksOf(cards, setting, current).map((link) => ({
        ...link,
        shape: /** @type {const} */ ("drop"),
        isLabelOnIt: !hasMoves,
        label: hasMoves
          ? withoutSpaces(link.label ?? "")
          : style.notes && link.to.parent === link.from
            ? notesAsLabel(link.to)
            : "",
      }));
      // A root has no link to carry its notes, but has room beside it.
      for (const card of cards.values()) if (!hasMoves && (card.parent || !style.notes)) card.notes = [];
      const drawing = { cards: [...cards.values()], links, current: cards.get(current) };
      paintIn(context, box, drawing, setting, scale);
    },
  };
}
