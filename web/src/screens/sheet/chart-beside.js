// On a wide window, the chart fills the room beside the sheet.

import { html, nothing } from "lit-html";
import { onDemand } from "../../engine/on-demand.js";
import { store } from "../../session/device.js";
import { redraw } from "../../session/redraw.js";
import { room } from "../../ui/layout/room.js";

// What the dock and the chart's own labels take.
const AROUND_REM = 20;
const TALLEST_REM = 32;

/** @type {typeof import("../../ui/chart/chart.js") | undefined} */
let charts;
let isAsked = false;

async function load() {
  isAsked = true;
  // If it cannot be had, the sheet does without.
  charts = await onDemand(import("../../ui/chart/chart.js")).catch(() => undefined);
  redraw();
}

export function chartBeside() {
  if (!room().isWide || !store.view) return nothing;
  if (!isAsked) load();
  const height = Math.min(room().height - AROUND_REM, TALLEST_REM);
  return html`<div class="aside">${charts?.chart(store.view, height)}</div>`;
}
