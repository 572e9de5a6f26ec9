import { html } from "lit";
import { define, Panel } from "../../components/panel.js";
import { puzzleFrom } from "../../session/fields.js";
import { Latest } from "../../session/latest.js";
import { faultOf, runOnce } from "../../worker/connection.js";

/** @import { PuzzleContext } from "../../session/parts.js" */

const BUDGET_MS = 5000;

/**
 * The least value of a field that makes the puzzle solvable, if all below it are proven not to.
 * @type {(context: PuzzleContext, name: string, signal: AbortSignal) => Promise<number | undefined>}
 */
async function leastThatWorks({ definition, fields, start }, name, signal) {
  const field = definition.fields[name];
  for (let value = Number(fields[name]) + 1; field.type === "whole" && value <= field.limits[1]; value++) {
    const changed = puzzleFrom(definition, { ...fields, [name]: `${value}` });
    const { answer } = await runOnce(changed, "solve", [[start], 0, BUDGET_MS, false], signal);
    if (answer.status !== "unsolvable") return answer.moves === null ? undefined : value;
  }
  return undefined;
}

/**
 * The smallest change that makes an unsolvable puzzle solvable. On the page it asks the form for that
 * change with an "edit-puzzle" event, and for its "more" fold with "show-more".
 */
class Remedy extends Panel {
  /** @type {PuzzleContext | undefined} */
  #context;
  /** @type {number | undefined} */
  #value;
  #latest = new Latest();

  willUpdate() {
    const { context } = this.parts;
    if (context === this.#context || !context.kind.remedy) return;
    [this.#context, this.#value] = [context, undefined];
    leastThatWorks(context, context.kind.remedy, this.#latest.next()).then((value) => {
      this.#value = value;
      this.requestUpdate();
    }, faultOf);
  }

  render() {
    const [{ remedy }, name, value] = [this.words, this.kind.remedy, this.#value];
    if (!remedy || !name || !value) return undefined;
    /** @type {(type: string) => () => void} */
    const ask = (type) => () =>
      this.dispatchEvent(new CustomEvent(type, { bubbles: true, detail: { [name]: `${value}` } }));
    return html`<p><b>${remedy.found(value)}</b></p>
      ${this.compact ? undefined : html`<button class="primary" @click=${ask("edit-puzzle")}>${remedy.take(value)}</button><button @click=${ask("show-more")}>${remedy.more}</button>`}`;
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#latest.abort();
    this.#context = undefined;
  }
}

define("hop-remedy", Remedy);
