// "Add a past match" begins with who played. Their totals open on top of that.

import { html } from "lit-html";
import { common, entryWords, pastWords as t } from "#words";
import { tidyName } from "../../session/same-name.js";
import { frame } from "../../ui/layout/frame.js";
import { open } from "../../ui/layout/navigation.js";
import { addRoutes } from "../../ui/layout/routes.js";
import { say } from "../../ui/notices/messages.js";
import { seatsForm } from "../setup/seats.js";
import { dropIfAdded } from "./adding.js";
import { form, holdsTotals, setNames } from "./form.js";
import { openTotals } from "./totals.js";

export function openPastMatch() {
  const seats = seatsForm(setNames);

  function proceed() {
    const { names } = form.value;
    if (!seats.check(names)) return;
    setNames(names.map(tidyName));
    openTotals();
  }

  open({
    name: "past",
    render: () =>
      frame({
        kind: "setup",
        title: t.title,
        body: html`${seats.render(form.value.names, html`<h2>${t.whoPlayed}</h2>`)}<p class="quiet">${t.about}</p>`,
        dock: html`<button class="primary" @click=${proceed}>${entryWords.next}</button>`,
      }),
    drawn: seats.drawn,
    leave: () =>
      holdsTotals() && say(t.kept, { action: { label: common.resume, run: openPastMatch } }),
  });
  if (!holdsTotals()) return;
  proceed();
  return dropIfAdded();
}

addRoutes({ pastMatch: openPastMatch });
