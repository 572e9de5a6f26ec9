import { html } from "lit";

/** Strokes on a 20 × 20 grid. */
const PATHS = {
  play: "M6.5 4.5v11l9-5.5zM8 7v6M9.5 8v4M11 9v2M12.5 10h1",
  pause: "M6.5 4.5v11h1v-11zM12.5 4.5v11h1v-11z",
  back: "M5 5v10M15 5v10l-7-5z",
  forward: "M15 5v10M5 5v10l7-5z",
  end: "M16.5 5v10M3.5 5.5v9L8 10zM9 5.5v9l4.5-4.5z",
  left: "M12.5 4.5 7 10l5.5 5.5",
  right: "M7.5 4.5 13 10l-5.5 5.5",
  undo: "M7 4 3.5 7.5 7 11M4 7.5h8a4.2 4.2 0 0 1 0 8.5H8",
  redo: "m13 4 3.5 3.5L13 11M16 7.5H8A4.2 4.2 0 0 0 8 16h4",
  restart: "M4 3.5V8h4.5M4.3 8A6.2 6.2 0 1 1 4.5 12.5",
  hint: "M8 17h4M7.5 14v-1.7a5 5 0 1 1 5 0V14z",
  plus: "M4.5 10h11M10 4.5v11",
  minus: "M4.5 10h11",
  fit: "M3.5 7.5v-4h4M12.5 3.5h4v4M16.5 12.5v4h-4M7.5 16.5h-4v-4M7.5 8.5h5v3h-5z",
  close: "m5 5 10 10M15 5 5 15",
  swap: "M4 7h12l-3-3M16 13H4l3 3",
  share: "M10 12.5V3M6.5 6 10 2.5 13.5 6M4 10.5v6h12v-6",
  open: "M11.5 3.5h5v5M16 4l-7 7M8 5H4v11h11v-4",
  edit: "M3.5 16.5l1-4 9-9 3 3-9 9zM11.5 5.5l3 3",
  star: "m10 2.5 2.3 4.9 5.2.7-3.8 3.7.9 5.3L10 14.6l-4.6 2.5.9-5.3L2.5 8.1l5.2-.7z",
  text: "M4.5 6V4h11v2M10 4v12M7.5 16h5",
  expand: "M12 3.5h4.5V8M16 4l-4.5 4.5M8 16.5H3.5V12M4 16l4.5-4.5",
  code: "M7 6l-4 4 4 4M13 6l4 4-4 4",
  light:
    "M10 6.5a3.5 3.5 0 1 0 .01 0M10 2v1M10 17v1M2 10h1M17 10h1M4.3 4.3 5 5M15 15l.7.7M4.3 15.7 5 15M15 5l.7-.7",
  dark: "M16.5 12A7 7 0 1 1 8 3.5a6.5 6.5 0 0 0 8.5 8.5z",
};

/** @param {keyof typeof PATHS} name */
export const icon = (name) =>
  html`<svg class="icon" viewBox="0 0 20 20" aria-hidden="true"><path d=${PATHS[name]}></path></svg>`;

/** @type {(name: keyof typeof PATHS, label: string, isOn: boolean, set: (isOn: boolean) => void) => import("lit").TemplateResult} */
export const iconSwitch = (name, label, isOn, set) =>
  html`<button class="square" title=${label} aria-label=${label} aria-pressed=${isOn} @click=${() => set(!isOn)}>${icon(name)}</button>`;

/**
 * A disabled button would drop the keyboard's focus, so this one only says that it is disabled.
 * @type {(name: keyof typeof PATHS, label: string, onClick: (event: MouseEvent) => unknown, disabled?: boolean) => import("lit").TemplateResult}
 */
export const iconButton = (name, label, onClick, disabled = false) =>
  html`<button class="square" title=${label} aria-label=${label} aria-disabled=${disabled} @click=${(/** @type {MouseEvent} */ event) => disabled || onClick(event)}>${icon(name)}</button>`;
