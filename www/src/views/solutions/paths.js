import { html } from "lit";
import { define, SizedPanel } from "../../components/panel.js";
import "../../components/plane.js";
import { pathsPainter } from "./paths-drawing.js";
import { layOutPaths, routeThrough } from "./paths-layout.js";

/** @import { PathGraph } from "../../types.js" */
/** @import { PathNode, PathsLayout } from "./paths-layout.js" */

/** Narrower than this, the page has more room downwards than across. */
const UPRIGHT_BELOW_PIXELS = 480;
/** A wider thumbnail has smaller details, and cannot shrink as far. */
const CROWDED_THUMBNAIL_PIXELS = 120;
const MAX_UPRIGHT_PIXELS = 470;

/** The picture of all shortest solutions. */
class Paths extends SizedPanel {
  /** @type {{ graph: PathGraph, layout: PathsLayout, nodes: PathNode[] } | undefined} */
  #laidOut;

  /** @param {PathGraph} graph */
  #layOut(graph) {
    const vertical = !this.compact && (this.size.width || this.clientWidth) < UPRIGHT_BELOW_PIXELS;
    if (this.#laidOut?.graph !== graph || this.#laidOut.layout.vertical !== vertical) {
      const layout = layOutPaths(graph, this.parts.context.scene.thumbnail, vertical);
      this.#laidOut = { graph, layout, nodes: layout.layers.flat() };
    }
    return this.#laidOut;
  }

  render() {
    const { browser, context } = this.parts;
    const { graph, line, playhead } = browser;
    if (!graph) return undefined;
    const { layout, nodes } = this.#layOut(graph);
    const current = line.states[playhead.step];
    const t = this.t.solutions;
    /** @type {import("../../canvas/picture.js").Picture<PathNode>} */
    const picture = {
      bounds: layout.bounds,
      readable: context.scene.thumbnail.width > CROWDED_THUMBNAIL_PIXELS ? 0.9 : undefined,
      spots: nodes,
      draw: pathsPainter(layout, { scene: context.scene, theme: this.theme, chosen: line.states, current }),
      describe: ({ step, state }) => t.node(step, this.words.state(context.puzzle, state)),
    };
    /** @param {PathNode} node */
    const take = (node) => {
      if (line.states[node.step] === node.state) return playhead.glideTo(node.step);
      const route = routeThrough(layout.layers, node, line.states);
      browser.follow(route, route.findIndex((state, step) => state !== line.states[step]) - 1);
    };
    return html`<hop-plane
      .style=${layout.vertical ? `height:${Math.min(layout.bounds.height + 30, MAX_UPRIGHT_PIXELS)}px` : ""}
      .session=${this.session}
      .picture=${picture}
      .subject=${layout}
      .follow=${nodes.find(({ state }) => state === current)}
      .label=${t.paths}
      .onPick=${take}
    ></hop-plane>`;
  }
}

define("hop-paths", Paths);
