// The page for a link that has a `figure`: that picture alone, in the reader's language and theme.
import { adoptCss } from "../../components/panel.js";
import { chooseTheme } from "../../components/system.js";
import { LANGUAGE_TAGS } from "../../i18n/index.js";
import { defineWidget } from "../widget/element.js";
import { copyParameters } from "../widget/from-address.js";
import css from "./figure.css?inline";
import { firstLanguage, preference } from "./preferences.js";

const widget = document.createElement("hop-cross");
widget.setAttribute("theme", chooseTheme(preference("theme")));
copyParameters(widget);
widget.lang = document.documentElement.lang = LANGUAGE_TAGS[firstLanguage()];
document.documentElement.dataset.theme = chooseTheme(widget.getAttribute("theme"));
defineWidget({ page: location.href });
document.querySelector("#unstarted")?.replaceWith(widget);
adoptCss(widget, css);
