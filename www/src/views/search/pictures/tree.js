/** @import { Presentation } from "../algorithms.js" */
/** @import { Card, Drawing, Link, Setting } from "./drawing.js" */
/** @import { Branch } from "./growth.js" */
import { hierarchy, tree } from "d3-hierarchy";
import { boundsOf } from "./geometry.js";
import { lineage } from "./growth.js";

const COLUMN_GAP = 74;
/** Moves are longer in the book's notation. */
const BOOK_COLUMN_GAP = 104;
/** Room for a caption, and a gap. */
const ROW_GAP = 30;
const AROUND_CURRENT_HEIGHT = 120;
const UNSAFE_WIDTH = 92;
const UNSAFE_HEIGHT = 18;

/**
 * The search tree, growing to the right; a tree from the goal grows to meet it.
 * @param {{ roots: Branch[], current?: Branch }} growth
 * @param {Presentation} presentation
 * @param {Setting} setting
 * @param {(state: string) => string[] | undefined} wayTo for states in the tree from the goal
 * @returns {Drawing}
 */
export function drawTree({ roots, current }, presentation, setting, wayTo) {
  const { thumbnail } = setting.scene;
  const pitch = thumbnail.width + (setting.notation.name === "book" ? BOOK_COLUMN_GAP : COLUMN_GAP);
  /** @param {Branch} branch */
  const heightOf = ({ status }) => (status === "unsafe" ? UNSAFE_HEIGHT + 8 : thumbnail.height + ROW_GAP);
  /** @type {import("d3-hierarchy").TreeLayout<Branch>} */
  const tidy = tree();
  tidy.nodeSize([1, pitch]).separation((a, b) => (heightOf(a.data) + heightOf(b.data)) / 2);
  const trees = roots.map((root) => tidy(hierarchy(root)));
  const span = trees.reduce((columns, { height }) => columns + height, 1) * pitch;

  /** @type {Map<Branch | undefined, Card>} */
  const cards = new Map();
  for (const { data: branch, x: across, y: along } of trees.flatMap((root) => root.descendants())) {
    const { state, backward, reason } = branch.event;
    const place = {
      id: `${branch.id}`,
      x: backward ? span - along : along,
      parent: cards.get(branch.parent),
    };
    if (state === null) {
      const label = (reason && setting.words.unsafe?.(reason)) ?? "";
      const size = { width: Math.max(thumbnail.width, UNSAFE_WIDTH), height: UNSAFE_HEIGHT };
      cards.set(branch, { ...place, ...size, y: across + 5, look: "unsafe", label: `✕ ${label}` });
      continue;
    }
    cards.set(branch, {
      ...place,
      ...thumbnail,
      y: across,
      state,
      look: branch.status === "waiting" || branch.status === "done" ? branch.status : "pruned",
      caption: captionOf(branch, presentation, setting),
      badge: branch.solves ? "★" : branch.order?.toString(),
      way: () => (backward ? wayTo(state) : lineage(branch).map(({ event }) => event.state ?? "")),
    });
  }
  const all = [...cards.values()];
  const here = cards.get(current);
  // Room around the current node keeps it off the edges, and from under the zoom buttons.
  const aroundCurrent = here ? [{ ...here, width: pitch + COLUMN_GAP, height: AROUND_CURRENT_HEIGHT }] : [];
  return {
    cards: all,
    links: linksOf(cards, setting, current),
    current: here,
    bounds: boundsOf([...all, ...aroundCurrent]),
  };
}

/** @type {(branch: Branch, presentation: Presentation, setting: Setting) => string} */
export function captionOf({ status, event }, { frontier, priority }, { strings: { marks } }) {
  if (status === "repeat") return `↺ ${frontier === "stack" ? marks.onPath : marks.repeat}`;
  if (status === "cutoff" || status === "replaced") return marks[status];
  const { depth: g, estimate: h } = event;
  return priority === "f" ? `f=${g}+${h}` : priority ? `h=${h}` : "";
}

/** @type {(cards: Map<Branch | undefined, Card>, setting: Setting, current?: Branch) => Link[]} */
export function linksOf(cards, { notation }, current) {
  const ends = [...cards.keys()].filter((branch) => branch?.solves);
  const solved = new Set(ends.flatMap(lineage));
  const path = new Set(current?.solves ? [] : lineage(current));
  /** @type {Link[]} */
  const links = [];
  for (const [branch, to] of cards) {
    if (!branch || !to.parent) continue;
    /** @type {Link["look"]} */
    let look = solved.has(branch) ? "shortest" : "plain";
    if (path.has(branch)) look = "path";
    if (branch.status === "repeat" || branch.status === "replaced") look = "pruned";
    if (branch.status === "unsafe") look = "unsafe";
    const { from, move } = branch.event;
    links.push({
      from: to.parent,
      to,
      look,
      shape: "curve",
      label: from && move ? notation.move(from, move) : "",
    });
  }
  const [from, to] = ends.map((end) => cards.get(end));
  if (from && to && ends.some((end) => end?.event.backward))
    links.push({ from, to, look: "shortest", shape: "curve", label: "=" });
  return links;
}
