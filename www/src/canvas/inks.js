/** The colours of base.css, for a pen. */
export const INKS = {
  light: {
    paper: "#faf6ec",
    card: "#fffdf8",
    ink: "#2b2a26",
    soft: "#6a6558",
    line: "#cfc5ac",
    accent: "#1f7a5c",
    amber: "#e8a020",
    alarm: "#b3281d",
    waiting: "#2b66b8",
  },
  dark: {
    paper: "#14191f",
    card: "#1d242c",
    ink: "#ece7db",
    soft: "#a8afb5",
    line: "#4a5868",
    accent: "#6fd3ab",
    amber: "#f2b544",
    alarm: "#ff9a8d",
    waiting: "#8fbaff",
  },
};

/** @typedef {typeof INKS.light} Inks */
