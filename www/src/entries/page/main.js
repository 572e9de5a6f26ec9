import { textWidth } from "../../canvas/text.js";
import { chooseTheme, onSystemThemeChange } from "../../components/system.js";
import { grouped } from "../../i18n/format.js";
import { strings } from "../../i18n/index.js";
import { PUZZLES } from "../../puzzles/index.js";
import { Editor } from "../../session/editor.js";
import { afterFirstAnswers, prefetchFullModule } from "../../session/prefetch.js";
import { Session } from "../../session/session.js";
import { loadForm } from "../../views/form/forms.js";
import { BROWSER } from "../app/device.js";
import { loadView } from "../app/lazy.js";
import { windowAddress } from "./address.js";
import { saveStars } from "./levels.js";
import { firstLanguage, preference } from "./preferences.js";
import { reloadIfRetryFails } from "./reload.js";
import { Shell } from "./shell.js";

const session = new Session(BROWSER);
const editor = new Editor(session, PUZZLES);
const address = windowAddress(session, editor);
const followTheme = () => session.setLook({ theme: chooseTheme(preference("theme")) });
const language = firstLanguage();
const translated = session.setLanguage(language);

// The first use of a canvas font and of a number format is slow, and the wait for the solver is free.
setTimeout(() => textWidth(grouped(1000), { size: 12, isBold: true }));
reloadIfRetryFails(session);
saveStars(session);
addEventListener("beforeunload", (event) => {
  if (session.notices.some(({ code }) => code === "puzzle-not-saved")) event.preventDefault();
});
followTheme();
onSystemThemeChange(followTheme);
address
  .open()
  .then(afterFirstAnswers)
  .then(() => loadView[session.view](editor.definition).catch(() => {}))
  .then(() => prefetchFullModule(editor.definition))
  .then(async () => {
    // The one file is its own copy, and a stored one would hide a developer's changes.
    if (import.meta.env.MODE === "production")
      await (await import("./offline.js")).keepForOffline(import.meta.url, session);
  })
  .catch(() => {});
// With the form at hand, nothing moves once the page is shown.
Promise.allSettled([translated, loadForm(editor.definition)]).then(() => {
  if (!strings.has(language)) return;
  document.querySelector("#unstarted")?.replaceWith(Object.assign(new Shell(), { session, editor, address }));
});
