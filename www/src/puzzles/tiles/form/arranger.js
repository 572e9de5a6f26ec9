import { html } from "lit";
import { fieldOf, rove } from "../../../components/controls.js";
import { FormPart } from "../../../components/form-panel.js";
import { define } from "../../../components/panel.js";
import { exchanged, GAP, placeOf, writeBoard } from "../notation.js";
import css from "./arranger.css?inline";
import { boardIn, inOrder } from "./boards.js";

/** @import { Board } from "../notation.js" */
/** @typedef {"start" | "goal"} Name */

const SIDES = [2, 3, 4];

/**
 * Both fields as boards whose cells can be exchanged.
 * @extends {FormPart<import("../words/en.js").Words>}
 */
class Arranger extends FormPart {
  static css = css;
  /** @type {{ name: Name, cell: number } | undefined} the cell tapped first */
  #lifted;
  /** @type {Partial<Record<Name, { text: string, board?: Board }>>} what the core made of each field */
  #readings = {};
  /** The start's last board, whose size the menus keep while its text is being read or is no board. */
  #sized = inOrder(3, 3);

  /** @type {(name: Name) => Board | undefined} nothing while it is being read, or if it is not a board */
  #boardOf(name) {
    const text = this.editor.fields[name];
    if (this.#readings[name]?.text !== text) {
      /** @type {{ text: string, board?: Board }} */
      const reading = { text };
      this.#readings[name] = reading;
      boardIn(text).then((board) => {
        reading.board = board;
        this.requestUpdate();
      });
    }
    return this.#readings[name]?.board;
  }

  /** @type {(name: Name, board: Board, others?: Record<string, string>) => void} */
  #put(name, board, others) {
    const text = writeBoard(board);
    this.#readings[name] = { text, board };
    this.editor.replace({ [name]: text, ...others });
  }

  onEdit() {
    this.#lifted = undefined;
    super.onEdit();
  }

  render() {
    const t = this.words.form;
    const start = this.#boardOf("start");
    this.#sized = start ?? this.#sized;
    const { rows, columns } = this.#sized;
    const goal = this.editor.fields.goal.trim() ? this.#boardOf("goal") : inOrder(rows, columns);
    /** @type {(label: string, chosen: number, resized: (side: number) => Board) => unknown} */
    const size = (label, chosen, resized) =>
      html`<label class="row">
        ${label}
        <select @change=${(/** @type {Event} */ event) => this.#put("start", resized(Number(fieldOf(event).value)), { goal: "" })}>
          ${SIDES.map((side) => html`<option .selected=${side === chosen}>${side}</option>`)}
        </select>
      </label>`;
    return html`<div class="boards">${this.#board("start", start)}${this.#board("goal", goal)}</div>
      <div class="sizes">
        <p class="soft">${t.howToArrange}</p>
        <div class="row">
          ${size(t.rows, rows, (side) => inOrder(side, columns))} ${size(t.columns, columns, (side) => inOrder(rows, side))}
        </div>
      </div>`;
  }

  /** @type {(name: Name, board: Board | undefined) => unknown} */
  #board(name, board) {
    const t = this.words.form;
    const lifted = this.#lifted?.name === name ? this.#lifted.cell : undefined;
    /** @type {(board: Board) => unknown} */
    const grid = (board) => {
      const { columns, cells } = board;
      /** @param {number} cell */
      const tap = (cell) => {
        if (lifted !== undefined && lifted !== cell) this.#put(name, exchanged(board, lifted, cell));
        this.#lifted = lifted === undefined ? { name, cell } : undefined;
        this.requestUpdate();
      };
      const buttons = cells.map((tile, cell) => {
        const detail = { tile, ...placeOf(board, cell) };
        return html`<button
          class=${tile === GAP ? "gap" : ""}
          aria-label=${this.words.target({ role: "cell", detail })}
          .ariaPressed=${cell === lifted ? "true" : null}
          tabindex=${cell ? -1 : 0}
          @click=${() => tap(cell)}
        >${tile || ""}</button>`;
      });
      return html`<div class="tray" .style=${`--columns:${columns}`} @keydown=${(/** @type {KeyboardEvent} */ event) => rove(event, columns)}>${buttons}</div>`;
    };
    return html`<div role="group" aria-label="${t.arrange}: ${t[name]}">
      <h2>${t[name]}</h2>
      ${board ? grid(board) : html`<p class="soft">${t.noBoard}</p>`}
    </div>`;
  }
}

define("hop-tile-arranger", Arranger);
