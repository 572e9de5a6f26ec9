// embed.html: hands its address's parameters to its one widget, and asks for its puzzle while the widget's script is on its way.
import { PUZZLES } from "../../puzzles/index.js";
import { readLink } from "../../session/link.js";
import { prefetchPuzzle } from "../../session/prefetch.js";
import { copyParameters } from "../widget/from-address.js";
import { attributesOf, languageOf } from "../widget/options.js";

const widget = /** @type {HTMLElement} */ (document.querySelector("hop-cross"));
copyParameters(widget);
prefetchPuzzle(readLink(attributesOf(widget), PUZZLES).link.definition, languageOf(widget));
