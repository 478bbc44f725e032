// On a wide window, the chart fills the room beside the sheet.

import { html, nothing } from "lit-html";
import { store } from "../../session/device.js";
import { room } from "../../ui/layout/room.js";
import { loadedRoutes } from "../../ui/layout/routes.js";

// What the dock and the chart's own labels take.
const AROUND_REM = 20;
const TALLEST_REM = 32;

export function chartBeside() {
  if (!room().isWide || !store.view) return nothing;
  const height = Math.min(room().height - AROUND_REM, TALLEST_REM);
  return html`<div class="aside">${loadedRoutes?.chartPicture(store.view, height)}</div>`;
}
