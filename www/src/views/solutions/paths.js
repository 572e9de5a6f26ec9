import { html } from "lit";
import { READABLE } from "../../canvas/framing.js";
import { withText } from "../../canvas/thumbnails-with-text.js";
import { iconSwitch } from "../../components/icons.js";
import { define, SizedPanel } from "../../components/panel.js";
import "../../components/plane.js";
import { revealScene } from "../../components/reveal-scene.js";
import { pathsPainter } from "./paths-drawing.js";
import { layOutPaths, routeThrough } from "./paths-layout.js";

/** @import { PathGraph } from "../../types.js" */
/** @import { PathNode, PathsLayout } from "./paths-layout.js" */

/** Narrower than this, the page has more room downwards than across. */
const UPRIGHT_BELOW_PIXELS = 480;
/** A wider thumbnail has smaller details, and cannot shrink as far. */
const CROWDED_THUMBNAIL_PIXELS = 120;
const MAX_UPRIGHT_PIXELS = 470;
/** A widget shrinks the picture as far as this, rather than cut off a row. */
const LEAST_SCALE_TO_FIT = 0.45;

/** The picture of all shortest solutions. */
class Paths extends SizedPanel {
  /** @type {{ graph: PathGraph, key: string, layout: PathsLayout, nodes: PathNode[] } | undefined} */
  #laidOut;

  /** @type {(graph: PathGraph, thumbnail: { width: number, height: number }) => { layout: PathsLayout, nodes: PathNode[] }} */
  #layOut(graph, thumbnail) {
    const vertical = !this.compact && (this.size.width || this.clientWidth) < UPRIGHT_BELOW_PIXELS;
    const key = JSON.stringify([thumbnail, vertical]);
    if (this.#laidOut?.graph !== graph || this.#laidOut.key !== key) {
      const layout = layOutPaths(graph, thumbnail, vertical);
      this.#laidOut = { graph, key, layout, nodes: layout.layers.flat() };
    }
    return this.#laidOut;
  }

  render() {
    const { browser, context } = this.parts;
    const { graph, line, playhead } = browser;
    if (!graph) return undefined;
    const { showsText = false } = this.session.look;
    const scene = showsText ? withText(context.scene, this.notation.state, context.start) : context.scene;
    const { layout, nodes } = this.#layOut(graph, scene.thumbnail);
    const current = line.states[playhead.step];
    const t = this.t.solutions;
    const isCrowded = showsText || scene.thumbnail.width > CROWDED_THUMBNAIL_PIXELS;
    const readable = isCrowded ? 0.9 : READABLE;
    const toFit = this.size.height / layout.bounds.height;
    /** @type {import("../../canvas/picture.js").Picture<PathNode>} */
    const picture = {
      bounds: layout.bounds,
      readable: this.compact && toFit >= LEAST_SCALE_TO_FIT ? Math.min(toFit, readable) : readable,
      spots: nodes,
      draw: pathsPainter(layout, { scene, theme: this.theme, chosen: line.states, current }),
      describe: ({ step, state }) => t.node(step, this.words.state(context.puzzle, state)),
    };
    /** @param {PathNode} node */
    const take = (node) => {
      // Someone who is steering by keyboard needs to keep the picture in view.
      if (!this.querySelector(":focus-visible")) revealScene(this);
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
      .tool=${iconSwitch("text", this.t.plane.text, showsText, (isOn) => this.session.setLook({ showsText: isOn }))}
      .onPick=${take}
    ></hop-plane>`;
  }
}

define("hop-paths", Paths);
