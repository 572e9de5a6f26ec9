const darkQuery = () => matchMedia("(prefers-color-scheme: dark)");

/**
 * The theme asked for, or else the system's.
 * @param {string | null | undefined} wish
 * @returns {import("../canvas/scene.js").Theme}
 */
export function chooseTheme(wish) {
  const theme = wish?.trim().toLowerCase();
  if (theme === "light" || theme === "dark") return theme;
  return darkQuery().matches ? "dark" : "light";
}

/** @type {(listener: () => void, signal?: AbortSignal) => void} */
export const onSystemThemeChange = (listener, signal) =>
  darkQuery().addEventListener("change", listener, { signal });

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
