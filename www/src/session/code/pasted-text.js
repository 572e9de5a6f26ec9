// What is in the Answer box. It is kept for the tab alone, since a log could crowd the code out of `localStorage`.
const KEY = "hopcross.answer";
const VERSION = 1;

/** @typedef {{ text: string, isOpen: boolean }} PastedText */

/** @returns {PastedText} */
export function restorePasted() {
  try {
    const { version, text, isOpen } = JSON.parse(sessionStorage.getItem(KEY) ?? "");
    if (version === VERSION && typeof text === "string") return { text, isOpen: Boolean(isOpen) };
  } catch {}
  return { text: "", isOpen: false };
}

/** @type {(pasted: PastedText) => boolean} false if a reload would lose it */
export function keepPasted(pasted) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...pasted }));
    return true;
  } catch {
    return !pasted.text.trim();
  }
}
