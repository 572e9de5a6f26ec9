import { chooseLanguage } from "../i18n/index.js";
import { Session } from "../session/session.js";
import { chooseTheme, onSystemThemeChange } from "../ui/shared/system-theme.js";
import { Address } from "./address.js";
import { Editor } from "./editor.js";
import { preference } from "./preferences.js";
import { Shell } from "./shell.js";

const session = new Session();
const editor = new Editor(session);
const address = new Address(session, editor);
const followTheme = () => session.setLook({ theme: chooseTheme(preference("theme")) });

session.setLook({
  language: chooseLanguage([address.lang, preference("lang"), ...navigator.languages]) ?? "en",
});
followTheme();
onSystemThemeChange(followTheme);
address.open();
document.querySelector("#unstarted")?.replaceWith(Object.assign(new Shell(), { session, editor, address }));
