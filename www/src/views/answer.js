import { html } from "lit";
import { singleTap } from "../components/controls.js";
import { define, Panel } from "../components/panel.js";

/**
 * The result, never claiming more than has been proven.
 * @param {Panel} panel
 * @returns {{ result: string, remark?: string }}
 */
export function wordAnswer(panel) {
  const { parts } = panel.session;
  const t = panel.t.answer;
  const answer = parts?.solving.answer;
  if (!parts || !answer) return { result: parts?.solving.running === false ? t.waiting : t.solving };
  const { words } = panel;
  const { status, moves } = answer;
  if (status === "unsolvable") {
    return {
      result: t.unsolvable,
      remark: words.whyUnsolvable(
        parts.context.puzzle,
        answer.reachable ? BigInt(answer.reachable) : undefined,
        parts.context.argument,
      ),
    };
  }
  const lowerBound = answer.lowerBound ?? 0;
  if (status === "solved")
    return { result: words.fewest(lowerBound), remark: moves === 0 ? t.already : t.shortest };
  const { running, exhausted } = parts.solving;
  const why = exhausted ? t.outOfMemory : moves === null ? t.noneYet : running ? t.searching : t.unproven;
  return {
    result: moves === null ? t.atLeast(words.moves(lowerBound)) : words.between(lowerBound, moves),
    remark: why,
  };
}

/** The result, with the solver's progress and its controls. */
class AnswerBar extends Panel {
  static properties = { challengeName: { attribute: false } };

  constructor() {
    super();
    /** @type {unknown} what stands in place of a hidden answer */
    this.challengeName = undefined;
  }

  shouldUpdate() {
    return true;
  }

  render() {
    const { parts, fault, hidesAnswer } = this.session;
    const { waiting, lastGood, shortest } = this.t.answer;
    const { result, remark } = fault
      ? { result: waiting, remark: this.#showsOtherPuzzle ? lastGood : "" }
      : hidesAnswer
        ? { result: this.challengeName ?? this.t.challenge.name, remark: "" }
        : wordAnswer(this);
    return html`<p role="status"><strong>${result}</strong> <span class="soft ${remark === shortest ? "unbroken" : ""}">${remark}</span></p>
      ${parts && !fault && !hidesAnswer ? this.#controls() : undefined}`;
  }

  /** At a fault. A worker that fails leaves the right picture, unless another puzzle was being opened. */
  get #showsOtherPuzzle() {
    const { parts, fault, link } = this.session;
    return parts && (fault?.code !== "unavailable" || link?.definition !== parts.context.definition);
  }

  #controls() {
    const { solving } = this.parts;
    const t = this.t.answer;
    const { running, answer, exhausted } = solving;
    // An answer that comes at once should not flash a progress bar.
    if (running ? !answer : exhausted || (answer?.status ?? "bounded") !== "bounded") return undefined;
    return html`<progress ?hidden=${!running} aria-label=${t.progress} max=${solving.budgetMs} .value=${solving.spentMs}></progress>
      <button @click=${singleTap(() => (running ? solving.cancel() : solving.keepSearching()))}>${running ? t.cancel : t.keepSearching}</button>`;
  }
}

define("hop-answer", AnswerBar);
