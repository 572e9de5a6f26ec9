/** @import { Theme } from "./scene.js" */

export const INK = "#3b2f2f";
export const CREAM = "#fffdf8";
export const AMBER = "#f2ab27";
export const ALARM = "#c93a2e";
export const BLUSH = "#f7a39b";

const DAY = {
  night: false,
  sky: "#fdf0d2",
  glow: "#fde6b4",
  sun: "#fbc765",
  cloud: "#fffcf2",
  peaks: "#cfe0cf",
  hills: "#aed2ab",
  grass: "#bcdb8b",
  meadow: "#abd07b",
  leaf: "#6aab6c",
  deepLeaf: "#478a5e",
  sand: "#f3e2ae",
  water: "#93d0d3",
  shallows: "#b4e0dc",
  ripple: "#dcf3ee",
  wood: "#e2b47a",
  deepWood: "#96633e",
  cloth: "#fff6e3",
  trim: "#e4796a",
  petal: "#f9bcc4",
  shadow: "#28402824",
  parchment: "#f7e9c6",
  stone: "#b9bdb0",
  card: CREAM,
  stateCard: "#f3ead2",
  edge: "#d9c9a3",
  ink: "#2b2a26",
  accent: "#1f7a5c",
};

/** @typedef {typeof DAY} Palette */

/** @type {Record<Theme, Palette>} */
export const PALETTES = {
  light: DAY,
  dark: {
    night: true,
    sky: "#212d4d",
    glow: "#2a385c",
    sun: "#f8ecc0",
    cloud: "#35446b",
    peaks: "#304468",
    hills: "#2b4d5f",
    grass: "#386457",
    meadow: "#30594e",
    leaf: "#448570",
    deepLeaf: "#22484a",
    sand: "#707e72",
    water: "#34608a",
    shallows: "#3e6f98",
    ripple: "#77a5c6",
    wood: "#a37d5b",
    deepWood: "#5d4538",
    cloth: "#d9d3c8",
    trim: "#bd6460",
    petal: "#d598b2",
    shadow: "#0a122038",
    parchment: "#cfc6b0",
    stone: "#6b7a80",
    card: "#1d242c",
    stateCard: "#364352",
    edge: "#55657a",
    ink: "#ece7db",
    accent: "#6fd3ab",
  },
};
