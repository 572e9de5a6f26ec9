// The search tree as the core's events describe it. It only records them, and decides nothing.
/** @import { SearchEvent } from "../../generated/hopcross_wasm.js" */

/**
 * @typedef {object} Branch
 * @property {number} id the step that made it
 * @property {SearchEvent} event the event of that step
 * @property {Branch | undefined} parent
 * @property {Branch[]} children
 * @property {"waiting" | "done" | "unsafe" | "repeat" | "cutoff" | "replaced"} status
 * @property {number} [order] its place among the expansions, from 1
 * @property {boolean} [solves] whether it is the last node of a solution
 */
/** @typedef {{ roots: Branch[], current?: Branch }} Growth the tree from the start, then any from the goal */

/**
 * @param {SearchEvent[]} events from the first step on
 * @param {boolean} onStack whether a node stays in the frontier until it is backtracked from
 * @returns {Growth}
 */
export function grow(events, onStack) {
  /** @type {Branch[]} */
  const roots = [];
  /** @type {Map<string | null, Branch>[]} each state's latest node, for each tree */
  const latest = [new Map(), new Map()];
  /** @type {Branch | undefined} */
  let current;
  let expansions = 0;

  for (const [index, event] of events.entries()) {
    const { kind, state } = event;
    const side = Number(event.backward);
    const known = latest[side].get(state);
    const parent = latest[side].get(event.from);
    /** @param {Branch["status"]} status */
    const addBranch = (status) => {
      /** @type {Branch} */
      const branch = { id: index + 1, event, parent, children: [], status };
      parent?.children.push(branch);
      if (status === "waiting") latest[side].set(state, branch);
      return branch;
    };

    if (kind === "started") {
      expansions = 0;
      current = roots[side] = addBranch("waiting");
    } else if (kind === "generated" || kind === "improved") {
      if (known && kind === "improved") known.status = "replaced";
      current = addBranch("waiting");
    } else if (kind === "unsafe" || kind === "repeat") {
      current = addBranch(kind);
    } else if (known) {
      current = kind === "backtracked" ? parent : known;
      if (kind === "expanded") known.order = ++expansions;
      if (kind === "cutoff") known.status = "cutoff";
      if (kind === "solution")
        for (const tree of latest) Object.assign(tree.get(state) ?? {}, { solves: true });
      const leavesFrontier = onStack ? kind === "backtracked" : kind === "expanded";
      if (leavesFrontier && known.status === "waiting") known.status = "done";
    } else {
      current = undefined;
      if (kind === "exhausted" && onStack) roots[0].status = "done";
    }
  }
  return { roots, current };
}

/**
 * A node and its ancestors, root first.
 * @param {Branch | undefined} branch
 */
export function lineage(branch) {
  const line = [];
  for (let each = branch; each; each = each.parent) line.push(each);
  return line.reverse();
}
