// Making one file at a time, with its progress, and handing it over.
import { html } from "lit";
import { singleTap } from "../../components/controls.js";
import { titleOf } from "../../diagram/figures/common.js";
import { Latest } from "../../session/latest.js";
import { shareStrings } from "./strings/index.js";

/** @import { Panel } from "../../components/panel.js" */

/** @typedef {{ signal: AbortSignal, onProgress(share: number): void }} Work */
/** @typedef {(work: Work) => Promise<Blob>} Maker */
/**
 * @typedef {object} FileOffer
 * @property {string} name
 * @property {string} ending of the file's name, after the puzzle's
 * @property {Maker | false} make false if it cannot be made
 */

/** The most characters that a file's name gives to the puzzle. */
const MOST_IN_NAME = 48;

/** @param {Panel} panel */
function fileNameOf({ parts }) {
  const { definition, fields } = parts.context;
  // Lists of edges or of rules say little in a name.
  const texts = Object.entries(fields)
    .filter(([name, text]) => text && !["table", "data"].includes(definition.fields[name].type))
    .map(([, text]) => text.replace(/[^\p{L}\p{N},-]/gu, "_"));
  return texts.reduce(
    (name, text) => (name.length + text.length < MOST_IN_NAME ? `${name}-${text}` : name),
    `${definition.name}`,
  );
}

/**
 * Android's in-app browsers cannot save a `blob:` image by a long press.
 * @type {(blob: Blob) => Promise<string>}
 */
const dataUrlOf = (blob) =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(`${reader.result ?? ""}`);
    reader.readAsDataURL(blob);
  });

export class Download {
  /** @type {{ name: string, share: number } | undefined} */
  #making;
  /** @type {{ name: string, url: string, blob: Blob, picture?: string } | undefined} */
  #made;
  #failed = false;
  /** @type {string | undefined} the name of the file that was stopped before it was made */
  #cancelled;
  #latest = new Latest();
  #host;

  /** @param {Panel} host */
  constructor(host) {
    this.#host = host;
    host.addController({ hostDisconnected: () => this.stop() });
  }

  /**
   * A button that makes the file, or cancels it.
   * @type {(format: string, offer: FileOffer) => unknown}
   */
  button(format, { name, ending, make }) {
    const t = shareStrings.in(this.#host.language);
    const isMaking = this.#making?.name === name;
    const { cancel } = this.#host.t.answer;
    const act = singleTap(() => (isMaking ? this.stop() : make && this.#make(name, ending, make)));
    return html`<button aria-label="${isMaking ? cancel : t.download}: ${name}" aria-disabled=${!make} @click=${act}>${isMaking ? cancel : format}</button>`;
  }

  /** The progress of a file, the last one, or why there is none. */
  outcome() {
    const t = shareStrings.in(this.#host.language);
    const made = this.#made;
    return html`<div class="made" aria-live="polite">
      ${this.#making && html`<progress aria-label=${t.making} .value=${this.#making.share}></progress>`}
      ${this.#failed ? html`<p class="problem">${t.failed}</p>` : undefined}
      ${this.#cancelled && html`<p class="note">${t.cancelled(this.#cancelled)}</p>`}
      ${made && html`<a href=${made.url} download=${made.name}>${t.made(made.name, made.blob.size)}</a>`}
      ${made?.picture ? html`<p class="soft">${t.saveByHand}</p><img src=${made.picture} alt=${titleOf(this.#host.setting)} />` : undefined}
    </div>`;
  }

  /** @type {(name: string, ending: string, make: Maker) => Promise<void>} */
  async #make(name, ending, make) {
    this.stop();
    this.#cancelled = undefined;
    const host = this.#host;
    const signal = this.#latest.next();
    /** @param {number} share */
    const onProgress = (share) => {
      if (signal.aborted) return;
      this.#making = { name, share };
      host.requestUpdate();
    };
    onProgress(0);
    const blob = await make({ signal, onProgress }).catch(() => undefined);
    const picture = blob?.type.startsWith("image/") ? await dataUrlOf(blob) : undefined;
    if (signal.aborted) return;
    this.#making = undefined;
    this.#failed = !blob;
    this.#made = blob && { name: fileNameOf(host) + ending, blob, picture, url: URL.createObjectURL(blob) };
    host.requestUpdate();
    await host.updateComplete;
    /** @type {HTMLElement | null} */ (host.querySelector(".made a"))?.click();
    host.querySelector(".made")?.scrollIntoView({ block: "nearest" });
  }

  stop() {
    this.#latest.abort();
    if (this.#made) URL.revokeObjectURL(this.#made.url);
    this.#cancelled = this.#making?.name;
    this.#making = this.#made = undefined;
    this.#failed = false;
    this.#host.requestUpdate();
  }
}
