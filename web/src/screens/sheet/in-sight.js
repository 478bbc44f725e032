// Keeping every total and the last deal in sight. Their room is measured, since names and notes wrap.

import { store } from "../../session/device.js";
import { redraw } from "../../session/redraw.js";
import { room } from "../../ui/layout/room.js";
import { fontsAreSettled } from "../../ui/text/fonts.js";

// Whoever has scrolled further up than this is reading earlier deals.
const END_SLACK_PX = 64;

/** What the room on the sheet depends on. */
function situation() {
  const { id, players, rules } = store.outline ?? {};
  return [id, players?.length, rules?.scoring, room().width, room().height, fontsAreSettled].join();
}

/** The situation in which the dock left too little room, and what the sheet was last scrolled to. */
const seen = { foldedIn: "", deal: "", end: 0 };

/** Whether the dock has room for one button only. It stays so while the situation lasts. */
export const isFolded = () => seen.foldedIn === situation();

/** Call once the sheet is laid out. @param {HTMLElement} main */
export function keepInSight(main) {
  const [screen, body] = [".screen", ".body"].map((part) => main.querySelector(part));
  const isCovered = !main.isConnected || main.matches("[aria-hidden]:not([inert])");
  if (isCovered || !(screen instanceof HTMLElement) || !body) return;
  /** @param {string} part */
  const heightOf = (part) => main.querySelector(part)?.getBoundingClientRect().height ?? 0;
  const end = main.querySelector(".grid > tbody")?.lastElementChild;
  const last = (
    end?.matches(".asking") ? end.previousElementSibling : end
  )?.getBoundingClientRect();
  const needed = heightOf(".listed") + heightOf(".grid thead") + (last?.height ?? 0);
  // Notices come and go, so they may cover deals for a while.
  const isShort =
    needed > screen.clientHeight - heightOf(".bar") - (room().pane ? 0 : heightOf(".dock"));
  if (isShort && !room().pane && !isFolded()) {
    seen.foldedIn = situation();
    return redraw();
  }
  screen.style.setProperty("--least", isShort ? `${Math.ceil(needed)}px` : null);

  const deal = `${situation()} ${store.outline?.played} ${store.asks}`;
  const isNew = deal !== seen.deal;
  if (!isNew && body.scrollTop < seen.end - END_SLACK_PX) return;
  if (isNew) screen.scrollTop = 0;
  // The sheet goes down to its end, unless that would push the last deal under the totals.
  const lastTop = store.outline?.played ? last?.top : undefined;
  const underTotals = body.getBoundingClientRect().top + heightOf(".grid thead");
  const wanted = lastTop === undefined ? 0 : body.scrollTop + lastTop - underTotals;
  seen.deal = deal;
  seen.end = Math.min(wanted, body.scrollHeight - body.clientHeight);
  if (isNew || seen.end > body.scrollTop) body.scrollTop = seen.end;
}
