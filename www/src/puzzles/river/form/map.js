import { html } from "lit";
import { range } from "../../../canvas/maths.js";
import { rove } from "../../../components/controls.js";
import { FormPart } from "../../../components/form-panel.js";
import { define } from "../../../components/panel.js";
import { Latest } from "../../../session/latest.js";
import { faultOf } from "../../../worker/connection.js";
import { runOnce } from "../../../worker/shared.js";
import css from "./map.css?inline";

const HEADS = range(10).map((index) => index + 1);
const BOATS = range(6).map((index) => index + 1);

/** @type {(heads: number, boat: number) => number} its place in the map, or -1 */
const indexOf = (heads, boat) =>
  HEADS.includes(heads) && BOATS.includes(boat) ? (boat - 1) * HEADS.length + heads - 1 : -1;

/**
 * The fewest crossings by head count and boat size, from the solver.
 * @extends {FormPart<import("../words/en.js").Words>}
 */
class RiverMap extends FormPart {
  static css = css;
  /** @type {boolean | undefined} the rule that the map is for */
  #checkBoat;
  /** @type {(number | null)[]} */
  #fewest = [];
  #latest = new Latest();

  willUpdate() {
    const checkBoat = !this.editor.fields["banks-only"];
    // With no solver, the map waits for the reader's "Try again".
    const isUnavailable = this.session.fault?.code === "unavailable";
    if (isUnavailable) this.#checkBoat = undefined;
    if (isUnavailable || checkBoat === this.#checkBoat) return;
    this.#checkBoat = checkBoat;
    this.#fewest = [];
    const puzzles = BOATS.flatMap((boat) =>
      HEADS.map((monks) => /** @type {const} */ ({ kind: "river", monks, monsters: monks, boat, checkBoat })),
    );
    runOnce(puzzles[0], "fewestMoves", [puzzles], this.#latest.next()).then((fewest) => {
      this.#fewest = fewest;
      this.requestUpdate();
    }, faultOf);
  }

  render() {
    const t = this.words.form;
    const { puzzle } = this.session;
    const shown =
      puzzle?.kind === "river" ? /** @type {import("../definition.js").Puzzle} */ (puzzle) : undefined;
    const isOnMap = shown && shown.monks === shown.monsters && !this.editor.fields.from;
    const current = isOnMap ? indexOf(shown.monks, shown.boat) : -1;
    return html`<h2>${t.map}</h2>
      <p class="soft">${t.mapKey}</p>
      <table @keydown=${(/** @type {KeyboardEvent} */ event) => rove(event, HEADS.length)}>
        <thead class="soft">
          <tr><td></td><th scope="colgroup" colspan=${HEADS.length}>${t.heads}</th></tr>
          <tr><th scope="col">${t.seats}</th>${HEADS.map((heads) => html`<th scope="col">${heads}</th>`)}</tr>
        </thead>
        <tbody>
          ${BOATS.map((boat) => html`<tr><th scope="row" class="soft">${boat}</th>${HEADS.map((heads) => this.#cell(heads, boat, current))}</tr>`)}
        </tbody>
      </table>`;
  }

  /** @type {(heads: number, boat: number, current: number) => unknown} */
  #cell(heads, boat, current) {
    const index = indexOf(heads, boat);
    const fewest = this.#fewest[index];
    const { answer } = this.t;
    const result =
      fewest === undefined ? answer.solving : fewest === null ? answer.unsolvable : this.words.moves(fewest);
    return html`<td>
      <button
        class=${fewest === null ? "unsolvable" : ""}
        .style=${`--depth:${fewest ?? 0}`}
        aria-label=${this.words.form.cell(heads, boat, result)}
        aria-current=${index === current}
        tabindex=${index === Math.max(0, current) ? 0 : -1}
        @click=${() => this.editor.replace({ monks: `${heads}`, monsters: `${heads}`, boat: `${boat}`, from: "" })}
      >${fewest === null ? "×" : fewest}</button>
    </td>`;
  }
}

define("hop-river-map", RiverMap);
