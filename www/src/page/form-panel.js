import { Panel, REQUIRED } from "../ui/shared/panel.js";
import { pageStrings } from "./strings.js";

/** A panel that shows the form's text too, and so has something to show with no valid puzzle. */
export class FormPanel extends Panel {
  /** @type {import("lit").PropertyDeclarations} */
  static properties = { editor: { attribute: false } };

  constructor() {
    super();
    /** @type {import("./editor.js").Editor} */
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
    return pageStrings[this.language];
  }
}
