/**
 * A whole number as people type it (full-width digits, stray spaces, "1,000"), or NaN.
 * @param {string} text
 */
export function readWhole(text) {
  const typed = text.normalize("NFKC").trim();
  return /^\+?(\d{1,15}|\d{1,3}(,\d{3}){1,4})$/.test(typed) ? Number(typed.replaceAll(",", "")) : Number.NaN;
}

/**
 * A switch is on if its parameter is there, as with HTML's own, unless it says otherwise.
 * @param {string | null | undefined} text
 */
export function readSwitch(text) {
  return text != null && !/^(0|false|no|off)$/i.test(text.trim());
}
