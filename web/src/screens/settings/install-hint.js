// What the first screen needs of keeping the matches safe.

import { nothing } from "lit-html";
import { installHintWords as t } from "#words";
import { lastTable } from "../../session/next-table.js";
import { redraw } from "../../session/redraw.js";
import { device, isIos } from "../../ui/device/platform.js";
import { go } from "../../ui/layout/routes.js";
import { notice } from "../../ui/notices/notice.js";

export function watchInstalling() {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    device.offer = /** @type {import("../../ui/device/platform.js").InstallOffer} */ (event);
    redraw();
  });
}

/** @returns {unknown} */
export function setupNotice() {
  if (!isIos || lastTable.value.names.length > 0) return nothing;
  return notice("advice", device.installed ? t.inApp : t.inTab, { label: t.how, run: go.install });
}
