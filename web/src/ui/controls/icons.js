import { html } from "lit-html";

// Icons are drawn rather than typed, because phones' fonts differ in which symbols they have.
const PATHS = {
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  up: "M5 15l7-7 7 7",
  down: "M5 9l7 7 7-7",
  close: "M6 6l12 12M18 6L6 18",
  menu: "M4 6h16M4 12h16M4 18h16",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 010 11h-4",
  redo: "M15 4l5 5-5 5M20 9H10a5.5 5.5 0 000 11h4",
  check: "M4 13l5 5L20 6",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  erase: "M9 5h12v14H9l-7-7zM12 9l6 6M18 9l-6 6",
  enlarge: "M14 4h6v6M20 4l-6 6M10 20H4v-6M4 20l6-6",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  speaker: "M4 9v6h4l5 4V5L8 9zM17 8a6 6 0 010 8",
  camera: "M3 8h4l2-3h6l2 3h4v11H3zM12 10a3 3 0 100 6 3 3 0 000-6",
  people:
    "M9 4a3.5 3.5 0 100 7 3.5 3.5 0 000-7M2.5 20a6.5 6 0 0113 0M16 4.5a3.3 3.3 0 010 6M18.5 14.5q3 1.5 3 5.5",
  window: "M3 5h18v12H3zM8 21h8",
  star: "M12 3l2.7 6 6.3.6-4.8 4.3 1.4 6.4L12 17l-5.6 3.3 1.4-6.4L3 9.6 9.3 9z",
};

/** @param {keyof typeof PATHS} name */
export const icon = (name) =>
  html`<svg class="icon icon-${name}" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
