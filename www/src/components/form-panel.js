import { Panel, REQUIRED } from "./panel.js";

/** A panel that shows the form's text too, and so has something to show with no valid puzzle. */
export class FormPanel extends Panel {
  /** @type {import("lit").PropertyDeclarations} */
  static properties = { editor: { attribute: false } };

  constructor() {
    super();
    /** @type {import("../session/editor.js").Editor} */
    this.editor = REQUIRED;
  }

  connectedCallback() {
    super.connectedCallback();
    this.editor.addEventListener("edit", () => this.onEdit(), { signal: this.whileConnected });
  }

  onEdit() {
    this.requestUpdate();
  }

  shouldUpdate() {
    return true;
  }

  get pageText() {
    return this.t.page;
  }
}

/**
 * A part of one puzzle's form. It hears of a switch to another puzzle just before it is removed,
 * and must not draw that puzzle's fields.
 * @template {import("../session/puzzle.js").Words} W
 */
export class FormPart extends FormPanel {
  /** @type {import("../session/puzzle.js").Definition | undefined} */
  #definition;

  connectedCallback() {
    super.connectedCallback();
    this.#definition ??= this.editor.definition;
  }

  shouldUpdate() {
    return this.editor.definition === this.#definition;
  }

  get words() {
    return /** @type {W} */ (this.editor.definition.words.in(this.language));
  }
}
