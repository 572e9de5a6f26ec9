import { html } from "lit";
import { live } from "lit/directives/live.js";
import { fieldOf, singleTap } from "../../../components/controls.js";
import { icon, iconButton } from "../../../components/icons.js";

/** @import { Draft, Passenger, Rule } from "./draft.js" */

/**
 * A rule as a sentence whose names can be changed: "the fox harms the hen unless the farmer is there".
 * @param {Rule} rule
 * @param {number} index
 * @param {{ draft: Draft, t: import("../words/en.js").Words["form"], fault?: import("../../../types.js").Fault, onChange: () => void }} editor
 */
export function ruleSentence(rule, index, { draft, t, fault, onChange }) {
  const { passengers } = draft;
  /** @type {(changes: Partial<Rule>) => void} */
  const change = (changes) => {
    Object.assign(rule, changes);
    onChange();
  };
  /** @type {(label: string, choices: Passenger[], chosen: Passenger | undefined, onChoose: (passenger: Passenger) => void) => unknown} */
  const menu = (label, choices, chosen, onChoose) =>
    html`<select
      class=${chosen ? "" : "adder"}
      aria-label=${label}
      title=${label}
      aria-invalid=${Boolean(chosen && !passengers.includes(chosen))}
      @change=${(/** @type {Event} */ event) => onChoose(choices[Number(fieldOf(event).value)])}
    >
      <option hidden .selected=${live(!chosen || !choices.includes(chosen))}>${chosen?.name ?? "+"}</option>
      ${choices.map((one, at) => html`<option value=${at} .selected=${live(one === chosen)}>${one.name}</option>`)}
    </select>`;
  /** @type {(key: "harms" | "unless", label: string, between?: string) => unknown} */
  const party = (key, label, between) => {
    const members = rule[key];
    const others = passengers.filter(
      (one) => one !== rule.who && !rule.harms.includes(one) && !rule.unless.includes(one),
    );
    const chips = members.map(
      (member, at) =>
        html`${at > 0 && between ? html`<span>${between}</span>` : undefined}<button
          class="chip ${passengers.includes(member) ? "" : "problem"}"
          aria-label=${t.remove(member.name)}
          @click=${singleTap(() => change({ [key]: members.filter((one) => one !== member) }))}
        ><span>${member.name}</span>${icon("close")}</button>`,
    );
    const add = (/** @type {Passenger} */ added) => change({ [key]: [...members, added] });
    return [chips, others.length ? menu(label, others, undefined, add) : undefined];
  };
  const setWho = (/** @type {Passenger} */ who) => {
    // If the new attacker is already in the rule, the old one takes that place.
    const exchanged = (/** @type {Passenger[]} */ members) =>
      members.map((one) => (one === who ? rule.who : one));
    change({ who, harms: exchanged(rule.harms), unless: exchanged(rule.unless) });
  };
  const remove = () => {
    draft.rules?.splice(index, 1);
    onChange();
  };
  const isBroken =
    fault?.code === "unsafe-start" && fault.who === rule.who.name.trim() && rule.unless.length === 0;
  return html`<div class="rule row ${isBroken ? "broken" : ""}" role="group" aria-label=${t.rule(index + 1)}>
    <div class="row">
      ${menu(t.who, passengers, rule.who, setWho)}<span>${t.harms}</span>${party("harms", t.addHarmed)}
      <span>${t.unless}</span>${party("unless", t.addGuard, t.or)}<span>${t.isThere}</span>
    </div>
    ${iconButton("close", t.removeRule, singleTap(remove))}
  </div>`;
}
