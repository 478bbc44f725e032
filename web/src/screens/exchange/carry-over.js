// On an iPhone a link opens in Safari, whose storage the installed app cannot see. The clipboard carries it over.

import { html, nothing } from "lit-html";
import { carryWords as t } from "#words";
import { oneAtATime } from "../../ui/controls/double-tap.js";
import { device, isIos } from "../../ui/device/platform.js";
import { addRoutes, go } from "../../ui/layout/routes.js";
import { complain } from "../../ui/notices/messages.js";
import { copy } from "../share/sending.js";

/** It goes first on the screen. @param {string} link Empty if this came in another way. */
export const carryOver = (link) =>
  link && isIos && !device.installed
    ? html`<div class="stack carry-over"><section class="panel marked gap-6">
        <p>${t.about}</p><button @click=${() => copy(link, t.copied, true)}>${t.copy}</button>
      </section></div>`
    : nothing;

const paste = oneAtATime(async () => {
  const text = await navigator.clipboard?.readText().catch(() => null);
  if (text?.includes("#") || text?.includes("%23")) return go.receiveText(text);
  if (typeof text === "string") return complain(t.noLink);
  await go.import();
  complain(t.notAllowed);
});

const pasteButton = () =>
  isIos && device.installed
    ? html`<button class="paste" @click=${paste}>${t.paste}</button>`
    : nothing;

addRoutes({ pasteButton });
