import { html } from "lit";
import { live } from "lit/directives/live.js";
import { fieldOf } from "../../../components/controls.js";
import { icon } from "../../../components/icons.js";
import { exampleOf, LONG_TABLE } from "../../../session/fields.js";
import { MISLEADING, ROMANIA } from "../examples.js";
import css from "./fields.css?inline";
import { followedIn, typeEdges } from "./follow.js";
import { savedGraphs } from "./saved.js";

/** @import { FormHost } from "../../../components/puzzle-form.js" */
/** @import { Puzzle } from "../definition.js" */
/** @typedef {import("../words/en.js").Words["form"]} Strings */

/** In characters: the most that a box shows unasked, and the most that it can edit without stalling. */
const LONGEST = { shown: LONG_TABLE, edited: 500_000 };

/** @type {(form: FormHost) => import("../definition.js").Table | undefined} of the form's text, if that is valid */
function tableIn({ session, editor, fault }) {
  const context = session.parts?.context;
  const isOurs = !fault && context?.definition === editor.definition;
  return isOurs ? /** @type {Partial<Puzzle>} */ (context.puzzle).table : undefined;
}

/** @type {(form: FormHost) => boolean} a box does not vanish while it is being typed in */
function showsText({ editor: { fields, memo } }) {
  const { edges } = fields;
  return edges === memo.openEdges || (edges.length <= LONGEST.shown && !/^\s*\[\s*[{\]]/.test(edges));
}

/** @type {(form: FormHost) => { field: string, line: number } | undefined} */
function badLineIn({ fault }) {
  if (!fault || !("line" in fault) || ("isJson" in fault && fault.isJson)) return undefined;
  return { field: "field" in fault ? fault.field : "edges", line: fault.line };
}

/** @type {(form: FormHost, name: "edges" | "h", label: unknown, placeholder: string) => unknown} */
function box(form, name, label, placeholder) {
  const { editor, session, fault } = form;
  const bad = badLineIn(form);
  const isInvalid = Boolean(fault) && (fault && "field" in fault ? fault.field : "edges") === name;
  /** @param {InputEvent} event */
  function onInput(event) {
    const [before, { value }] = [editor.fields, fieldOf(event)];
    // Chromium fires an event for each line of text that a phone's keyboard puts in at once.
    if (value === before[name] && !event.isComposing && !editor.composing) return;
    if (name === "h") return editor.type({ h: value }, event.isComposing);
    if (value.length <= (before.edges.length > LONGEST.shown ? LONGEST.edited : LONGEST.shown))
      editor.memo.openEdges = value;
    const isPaste = event.inputType === "insertFromPaste";
    typeEdges(session, editor, value, { isPaste, isComposing: event.isComposing });
    if (isPaste) form.takePaste(value, before);
  }
  return html`<div class="box ${name}">
    <label for=${name}>${label}</label>
    <textarea
      id=${name}
      name=${name}
      class=${bad?.field === name ? "marked" : ""}
      .style=${`--line-above:${(bad?.line ?? 1) - 1}`}
      placeholder=${placeholder}
      wrap="off"
      autocomplete="off"
      autocorrect="off"
      autocapitalize="off"
      spellcheck="false"
      aria-describedby="fault"
      aria-invalid=${isInvalid}
      .value=${live(editor.fields[name].replace(/\r\n?/g, "\n"))}
      @input=${onInput}
      @compositionend=${onInput}
    ></textarea>
  </div>`;
}

/** @type {(event: Event, bad: { field: string, line: number }) => void} */
function selectLine(event, { field, line }) {
  const text = /** @type {HTMLTextAreaElement} */ (
    fieldOf(event).closest("hop-form")?.querySelector(`#${field}`)
  );
  const lines = text.value.split("\n");
  const end = lines.slice(0, line).join("\n").length;
  text.focus();
  text.setSelectionRange(end - (lines[line - 1]?.length ?? 0), end);
  text.scrollTop = (text.scrollHeight * (line - 0.5)) / lines.length - text.clientHeight / 2;
}

/** @type {(form: FormHost, t: Strings) => unknown} the shortest way out of a fault */
function remedy(form, t) {
  const { editor, fault } = form;
  const bad = badLineIn(form);
  /** @type {(label: string, changes: Record<string, string>) => unknown} */
  const change = (label, changes) =>
    html`<button class="quiet" @click=${() => editor.replace(changes)}>${label}</button>`;
  if (fault && "field" in fault && fault.field === "show") return change(t.clearDrawings, { show: "" });
  if (bad && showsText(form))
    return html`<button class="quiet" @click=${(/** @type {Event} */ event) => selectLine(event, bad)}>${t.showLine}</button>`;
  if (fault?.code !== "unknown-state") return undefined;
  const { field, name, nearest } = fault;
  if (field === "h") return change(t.clearEstimates, { h: "" });
  const isAll = editor.fields[field].trim() === name;
  return nearest && isAll ? change(t.use(nearest), { [field]: nearest }) : undefined;
}

/** @type {(form: FormHost, t: Strings) => unknown} what was done for the user, and what they can do next */
function notes(form, t) {
  const followed = followedIn(form.editor);
  const table = tableIn(form);
  const said = table && [
    table.header && t.header(table.header),
    table.twins && t.twins(table.twins),
    (followed.start ?? followed.goal) && t.ends,
    "h" in followed && t.estimatesCleared,
  ];
  const text = said?.filter(Boolean).join(form.t.betweenSentences);
  return html`<p class="typing-notes soft" aria-live="polite">${text}</p>${remedy(form, t)}`;
}

/** @type {(form: FormHost, t: Strings) => unknown} in place of text that is too long to show, or that a program wrote */
function summary(form, t) {
  const { editor } = form;
  const table = tableIn(form);
  function open() {
    editor.memo.openEdges = editor.fields.edges;
    form.requestUpdate();
  }
  return html`<p class="table">
    <b>${table ? t.table(table.names.length, table.targets.length) : t.unread}</b>
    ${editor.fields.edges.length <= LONGEST.edited ? html`<button class="quiet" @click=${open}>${t.showText}</button>` : undefined}
    <button class="quiet" @click=${() => editor.replace(exampleOf(editor.definition))}>${t.typeInstead}</button>
  </p>`;
}

/** @type {import("../../../components/puzzle-form.js").PuzzleForm<import("../words/en.js").Words>} */
export const form = {
  css,
  presets: ({ form: { presets } }) => [
    { fields: {}, name: presets.six },
    { fields: MISLEADING, name: presets.misleading },
    { fields: ROMANIA, name: presets.romania },
  ],
  saved: (form, { form: t }) => ({ ...t.saved, presets: savedGraphs(form, t) }),
  inputs(form, { form: t }) {
    const hasText = showsText(form);
    const edges = html`${t.edges} <small class="soft">${t.edgesHelp}</small>`;
    const ends = [
      form.textField("start", t.start, { keepsCase: true }),
      form.textField("goal", t.goal, { keepsCase: true, placeholder: t.goalPlaceholder }),
      form.switchField("directed", t.directed),
    ];
    // A long paste still needs its start and its goal.
    const hasEnds = hasText || !/^\s*\[/.test(form.editor.fields.edges);
    return html`${hasText ? [box(form, "edges", edges, t.edgesPlaceholder), box(form, "h", t.h, t.hPlaceholder)] : summary(form, t)}
      ${hasEnds ? html`<div class="ends">${ends}</div>` : undefined}`;
  },
  extra: ({ session }, { form: t }) =>
    html`<button class="python" @click=${() => session.show("code")}>${icon("code")}${t.python}</button>`,
  reminder: (form, { form: t }) => notes(form, t),
  noteOn: ({ edges }, { form: t }) => (edges === ROMANIA.edges ? t.credit : undefined),
  blame: () => ["edges"],
};
