// The few choices that the chosen figure has.
import { html } from "lit";
import { fieldOf } from "../../components/controls.js";
import { isSearchFigure } from "../../session/figure-link.js";
import { ALGORITHMS } from "../search/algorithms.js";
import { searchStrings } from "../search/strings/index.js";
import { canAutoplay, isPageSearch } from "./embed-choices.js";
import { shareStrings } from "./strings/index.js";

/** @import { Choices } from "./embed-choices.js" */

/** @type {(label: string, names: Record<string, string>, chosen: string, set: (value: string) => void) => unknown} */
const menu = (label, names, chosen, set) =>
  html`<label class="row">${label}
    <select @change=${(/** @type {Event} */ event) => set(fieldOf(event).value)}>
      ${Object.entries(names).map(([value, name]) => html`<option value=${value} .selected=${value === chosen}>${name}</option>`)}
    </select>
  </label>`;

/** @type {(label: string, isOn: boolean, set: (isOn: boolean) => void) => unknown} */
const toggle = (label, isOn, set) =>
  html`<label class="switch">
    <input type="checkbox" .checked=${isOn} @change=${(/** @type {Event} */ event) => set(fieldOf(event).checked)} />${label}
  </label>`;

/** @type {(panel: import("../../components/panel.js").Panel, choices: Choices, set: (changes: Partial<Choices>) => void) => unknown[]} */
export function embedOptions(panel, choices, set) {
  const { session, language, kind } = panel;
  const [t, search] = [shareStrings.in(language), searchStrings.in(language)];
  const { figure, algorithm, stopsAtStep, stop, autoplay, challenge, theme } = choices;
  const isSearch = isSearchFigure(figure);
  const hasStep = isSearch && session.search.step > 1 && isPageSearch(session.search, choices);
  const estimates = kind.search.estimates.map((name) => [name, panel.words.search.estimates[name].name]);
  const options = [
    (figure === "state" || figure === "moves") &&
      html`<label class="row at">${t.figures.state}
        <input type="text" autocapitalize="off" autocomplete="off" spellcheck="false" .value=${choices[figure]}
          placeholder=${figure === "moves" && kind.book ? t.allActions : panel.parts.context.start}
          @input=${(/** @type {Event} */ event) => set({ state: fieldOf(event).value, moves: fieldOf(event).value })} />
      </label>`,
    isSearch &&
      menu(search.algorithm, search.algorithms, algorithm, (name) =>
        set({ algorithm: /** @type {typeof algorithm} */ (name) }),
      ),
    isSearch &&
      ALGORITHMS[algorithm].priority &&
      estimates.length > 1 &&
      menu(search.estimate, Object.fromEntries(estimates), choices.estimate, (name) =>
        set({ estimate: /** @type {Choices["estimate"]} */ (name) }),
      ),
    hasStep &&
      toggle(t.stopAt((stopsAtStep && stop) || session.search.step), stopsAtStep, (stopsAtStep) =>
        set({ stopsAtStep }),
      ),
    canAutoplay(panel, choices) &&
      toggle(t.autoplay, autoplay && stop === undefined, (autoplay) => set({ autoplay })),
    figure === "whole" &&
      !session.isChallenge &&
      toggle(t.asChallenge, challenge, (challenge) => set({ challenge })),
    kind.book &&
      toggle(panel.t.moves.notations.book, session.notation === "book", (isOn) => {
        // It is the page's own choice, so that the files and the links follow it too.
        session.setNotation(isOn ? "book" : undefined);
        set({});
      }),
    menu(t.theme, t.themes, theme, (theme) => set({ theme })),
  ];
  // Lit would write out `false`.
  return options.map((option) => option || undefined);
}
