import { html } from "lit";
import { iconSwitch } from "../../components/icons.js";
import { define, SizedPanel } from "../../components/panel.js";
import "../../components/plane.js";
import { revealScene } from "../../components/reveal-scene.js";
import { pathsDrawing, routeThrough, spreadPaths } from "../../diagram/paths.js";

/** @import { Card } from "../../diagram/drawing.js" */

/** Narrower than this, the page has more room downwards than across. */
const UPRIGHT_BELOW_PIXELS = 480;
const MAX_UPRIGHT_PIXELS = 470;
/** A widget shrinks the picture as far as this, rather than cut off a row. */
const LEAST_SCALE_TO_FIT = 0.45;

/** The picture of all shortest solutions. */
class Paths extends SizedPanel {
  render() {
    const { session, setting, t } = this;
    const { browser } = this.parts;
    const { graph, line, playhead } = browser;
    if (!graph) return undefined;
    const { showsText = false } = session.look;
    const isDown = !this.compact && (this.size.width || this.clientWidth) < UPRIGHT_BELOW_PIXELS;
    const placed = spreadPaths(graph, setting, isDown, showsText);
    const { layers, places, bounds, thumbnails } = placed;
    const current = line.states[playhead.step];
    const toFit = this.compact ? this.size.height / bounds.height : 0;
    /** @param {Card} card */
    const stepOf = ({ id }) => layers.findIndex((layer) => layer.some(({ state }) => state === id));
    /** @param {Card} card */
    const take = (card) => {
      // Someone who is steering by keyboard needs to keep the picture in view.
      if (!this.querySelector(":focus-visible")) revealScene(this);
      if (line.states[stepOf(card)] === card.id) return playhead.glideTo(stepOf(card));
      const route = routeThrough(layers, card.id, line.states);
      browser.follow(route, route.findIndex((state, step) => state !== line.states[step]) - 1);
    };
    return html`<hop-plane
      .style=${isDown ? `height:${Math.min(bounds.height + 30, MAX_UPRIGHT_PIXELS)}px` : ""}
      .session=${session}
      .drawing=${pathsDrawing(placed, setting.theme, line.states, current)}
      .readable=${toFit >= LEAST_SCALE_TO_FIT ? Math.min(toFit, thumbnails.leastScale) : thumbnails.leastScale}
      .subject=${placed}
      .follow=${places.get(current)}
      .label=${t.solutions.paths}
      .describe=${(/** @type {Card} */ card) => t.solutions.node(stepOf(card), setting.words.state(setting.puzzle, card.id))}
      .tool=${iconSwitch("text", t.plane.text, showsText, (isOn) => session.setLook({ showsText: isOn }))}
      .onPick=${take}
    ></hop-plane>`;
  }
}

define("hop-paths", Paths);
