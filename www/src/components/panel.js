import { LitElement } from "lit";
import { LOAD_FAILURE, strings } from "../i18n/index.js";

/** @import { Parts } from "../session/parts.js" */
/** @import { Session } from "../session/session.js" */

/** The first value of a property that is always set before the panel is placed. */
export const REQUIRED = /** @type {never} */ (undefined);

/** @type {WeakMap<Window, Map<string, CSSStyleSheet>>} a sheet serves only the window that made it */
const sheets = new WeakMap();

/** @param {Element} element */
export const windowOf = (element) => element.ownerDocument.defaultView ?? window;

/**
 * Gives CSS to the document or shadow root that holds an element. A constructed sheet needs no
 * allowance in a Content Security Policy.
 * @param {Element} element
 * @param {string} css
 */
export function adoptCss(element, css) {
  const root = /** @type {Document | ShadowRoot} */ (element.getRootNode());
  const view = windowOf(element);
  const made = sheets.get(view) ?? new Map();
  const sheet = made.get(css) ?? new view.CSSStyleSheet();
  if (!made.has(css)) sheet.replaceSync(css);
  sheets.set(view, made.set(css, sheet));
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
}

/**
 * A second copy of the script finds its elements already defined.
 * @param {string} name
 * @param {CustomElementConstructor} element
 */
export function define(name, element) {
  if (!customElements.get(name)) customElements.define(name, element);
}

/** A piece of the interface that follows a session. It has no shadow root, so that labels and styles reach across panels. */
export class Panel extends LitElement {
  /** @type {import("lit").PropertyDeclarations} */
  static properties = { session: { attribute: false } };
  static css = "";
  /** The session's events that redraw it. */
  static follows = ["change"];
  /** @type {AbortController | undefined} */
  #listening;

  constructor() {
    super();
    /** @type {Session} never replaced */
    this.session = REQUIRED;
  }

  createRenderRoot() {
    return this;
  }

  connectedCallback() {
    super.connectedCallback();
    const { css, follows } = /** @type {typeof Panel} */ (this.constructor);
    if (css) adoptCss(this, css);
    this.#listening = new AbortController();
    for (const type of follows)
      this.session.addEventListener(type, () => this.requestUpdate(), { signal: this.whileConnected });
    this.requestUpdate();
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#listening?.abort();
  }

  /** Aborts when the panel leaves the document. */
  get whileConnected() {
    return this.#listening?.signal;
  }

  /**
   * Most panels have nothing to show before there is a valid puzzle, or once it is closed.
   * One that has just been removed may hold the last puzzle's moves.
   */
  shouldUpdate() {
    return this.isConnected && Boolean(this.session.parts);
  }

  get parts() {
    return /** @type {Parts} */ (this.session.parts);
  }

  get language() {
    return this.session.look.language;
  }

  get theme() {
    return this.session.look.theme;
  }

  get compact() {
    return this.session.look.compact;
  }

  get t() {
    return strings.for({ language: this.language, hasCosts: this.session.parts?.context.hasCosts });
  }

  get loadFailure() {
    return LOAD_FAILURE[this.language];
  }

  get kind() {
    return this.parts.context.kind;
  }

  get setting() {
    return this.session.setting;
  }

  get words() {
    return this.setting.words;
  }

  get notation() {
    return this.setting.notation;
  }

  /** Whether the Moves panel's Notation is open. */
  get showsNotation() {
    return this.session.look.showsNotation ?? Boolean(this.session.notation);
  }
}

/** A panel that redraws when its size changes. */
export class SizedPanel extends Panel {
  size = { width: 0, height: 0 };
  #observer = new ResizeObserver(([{ contentRect }]) => {
    this.size = { width: contentRect.width, height: contentRect.height };
    this.resized();
  });

  /** Drawing can change the height, which an observer must not do in its own call. */
  resized() {
    requestAnimationFrame(() => this.requestUpdate());
  }

  get canDraw() {
    return this.isConnected && this.session.visible && this.size.width > 0 && this.size.height > 0;
  }

  connectedCallback() {
    super.connectedCallback();
    this.#observer.observe(this);
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#observer.disconnect();
  }
}
