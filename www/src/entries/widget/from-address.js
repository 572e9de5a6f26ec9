import { PUZZLES } from "../../puzzles/index.js";
import { parametersOf } from "../../session/parameters.js";
import { PARAMETERS } from "./options.js";

/**
 * Gives a widget the parameters of its document's address. Any others are only named to it, since as
 * attributes they could run scripts.
 * @param {Element} widget
 */
export function copyParameters(widget) {
  const { parameter, notices } = parametersOf(location, PUZZLES, PARAMETERS);
  for (const name of PARAMETERS) {
    const value = parameter(name);
    if (value !== null) widget.setAttribute(name, value);
  }
  Object.assign(widget, { addressNotices: notices });
}
