// What the screens say while the stored matches are being scored, and of those that cannot be.

import { html, nothing } from "lit-html";
import { historyWords as t } from "#words";
import { engine } from "../../engine/engine.js";
import { engineNotice } from "../../ui/notices/engine-notice.js";
import { working } from "./common.js";
import { summaries } from "./summaries.js";

export const scoring = () =>
  summaries.items && engine.phase !== "ready"
    ? engineNotice(true)
    : working(t.addingUp, summaries.progress);

export function missingMatches() {
  const count =
    summaries.unreadable + (summaries.items ?? []).filter((item) => item.problem).length;
  const text = summaries.complete ? count > 0 && t.unreadableCount(count) : t.incomplete;
  return text ? html`<div class="message problem"><p>${text}</p></div>` : nothing;
}
