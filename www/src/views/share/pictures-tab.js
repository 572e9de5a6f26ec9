import { html } from "lit";
import { singleTap } from "../../components/controls.js";
import { define, Panel } from "../../components/panel.js";
import { Latest } from "../../session/latest.js";
import { exporters } from "./export/index.js";
import { subjectOf } from "./export/subject.js";
import { shareStrings } from "./strings/index.js";

/** @import { Format } from "./export/index.js" */

/** A longer field, such as a list of rules, is left out of a file's name. */
const MAX_NAME_PART = 64;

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

/** Files to download, for sites that run no scripts. */
class PicturesTab extends Panel {
  /** @type {{ format: Format, share?: number } | undefined} */
  #making;
  /** @type {{ name: string, url: string, blob: Blob, picture?: string } | undefined} */
  #made;
  #failed = false;
  #latest = new Latest();

  render() {
    const t = shareStrings.in(this.language);
    const made = this.#made;
    const formats = /** @type {Format[]} */ (Object.keys(exporters));
    const { line, title } = subjectOf(this);
    return html`${line.moves.length ? html`<p class="note subject">${t.subject(title, this.words.moves(line.moves.length))}</p>` : undefined}
      <ul>${formats.filter((format) => format !== "json").map((format) => this.#row(format))}</ul>
      <details><summary class="soft">${t.forPrograms}</summary><ul>${this.#row("json")}</ul></details>
      <div class="made" aria-live="polite">
        ${this.#failed ? html`<p class="problem">${t.failed}</p>` : undefined}
        ${made && html`<a href=${made.url} download=${made.name}>${t.made(made.name, made.blob.size)}</a>`}
        ${made?.picture ? html`<p class="soft">${t.saveByHand}</p><img src=${made.picture} alt=${this.puzzleTitle} />` : undefined}
      </div>`;
  }

  /** @param {Format} format */
  #row(format) {
    const t = shareStrings.in(this.language);
    const [name, note] = t.formats[format];
    const { maxMoves, isReady } = exporters[format];
    const obstacle = !isReady(this)
      ? t[this.parts.solving.line ? "noPaths" : "noSolution"]
      : (format === "paths" ? this.parts.browser : subjectOf(this)).line.moves.length > maxMoves
        ? t.tooLong(maxMoves)
        : undefined;
    const making = this.#making?.format === format ? this.#making : undefined;
    const label = making ? this.t.answer.cancel : t.make;
    const act = singleTap(() => (making ? this.#stop() : obstacle || this.#make(format)));
    return html`<li class="row">
      <p><b>${name}</b><br /><span class="soft">${obstacle ?? note}</span></p>
      ${making && html`<progress aria-label=${t.making} .value=${making.share ?? 0}></progress>`}
      <button aria-label="${label}: ${name}" aria-disabled=${Boolean(obstacle)} @click=${act}>${label}</button>
    </li>`;
  }

  /** @param {Format} format */
  async #make(format) {
    this.#stop();
    const signal = this.#latest.next();
    /** @param {number} [share] */
    const onProgress = (share) => {
      this.#making = { format, share };
      this.requestUpdate();
    };
    onProgress();
    const { make, suffix } = exporters[format];
    const blob = await make(this, { signal, onProgress }).catch(() => undefined);
    const picture = blob?.type.startsWith("image/") ? await dataUrlOf(blob) : undefined;
    if (signal.aborted) return;
    const { puzzle, fields } = this.parts.context;
    const name =
      [
        puzzle.kind,
        ...Object.values(fields).filter((text) => text.length <= MAX_NAME_PART),
        subjectOf(this).fileTag,
      ]
        .filter(Boolean)
        .join("-")
        .replace(/[^\p{L}\p{N},-]/gu, "_") + suffix;
    this.#making = undefined;
    this.#failed = !blob;
    this.#made = blob && { name, blob, picture, url: URL.createObjectURL(blob) };
    this.requestUpdate();
    await this.updateComplete;
    this.querySelector("a")?.click();
    this.querySelector(".made")?.scrollIntoView({ block: "nearest" });
  }

  #stop() {
    this.#latest.abort();
    if (this.#made) URL.revokeObjectURL(this.#made.url);
    this.#making = this.#made = undefined;
    this.#failed = false;
    this.requestUpdate();
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#stop();
  }
}

define("hop-pictures-tab", PicturesTab);
