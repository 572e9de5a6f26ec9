import { html } from "lit";
import { define, Panel } from "../../components/panel.js";
import { Download } from "./download.js";
import { exporters } from "./export/index.js";
import { subjectOf } from "./export/subject.js";
import { shareStrings } from "./strings/index.js";

/** @import { Format } from "./export/index.js" */

/** Files that hold more than a figure has room for. */
class FilesTab extends Panel {
  #download = new Download(this);

  render() {
    const t = shareStrings.in(this.language);
    const formats = /** @type {Format[]} */ (Object.keys(exporters));
    const { line, title } = subjectOf(this);
    return html`${line.moves.length ? html`<p class="note subject">${t.subject(title, this.words.moves(line.moves.length))}</p>` : undefined}
      <ul>${formats.filter((format) => format !== "json").map((format) => this.#row(format))}</ul>
      <details><summary class="soft">${t.forPrograms}</summary><ul>${this.#row("json")}</ul></details>
      ${this.#download.outcome()}`;
  }

  /** @param {Format} format */
  #row(format) {
    const t = shareStrings.in(this.language);
    const [name, note] = t.formats[format];
    const { maxMoves, isReady, make, suffix } = exporters[format];
    const subject = subjectOf(this);
    const { moves } = format === "paths" ? this.parts.browser.line : subject.line;
    const tooLong = moves.length > maxMoves ? t.tooLong(maxMoves) : undefined;
    const obstacle = isReady(this) ? tooLong : t[this.parts.solving.line ? "noPaths" : "noSolution"];
    const ending = (subject.fileTag && `-${subject.fileTag}`) + suffix;
    return html`<li class="row">
      <p><b>${name}</b><br /><span class="soft">${obstacle ?? note}</span></p>
      ${this.#download.button({ name, ending, make: (work) => make(this, work), isPossible: !obstacle })}
    </li>`;
  }
}

define("hop-files-tab", FilesTab);
