// embed.html: hands its address's parameters to its one widget.
import { parametersOf } from "../../session/link.js";
import { PARAMETERS } from "../widget/options.js";

const parameter = parametersOf(location);
for (const name of PARAMETERS) {
  const value = parameter(name);
  if (value !== null) document.querySelector("hop-cross")?.setAttribute(name, value);
}
