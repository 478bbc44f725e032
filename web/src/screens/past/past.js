// "Add a past match" begins with who played. Their totals open on top of that.

import { html } from "lit-html";
import { common, entryWords, pastWords as t, titles } from "#words";
import { redraw } from "../../session/redraw.js";
import { tidyName } from "../../session/same-name.js";
import { switchRow } from "../../ui/controls/controls.js";
import { dateField } from "../../ui/controls/date-field.js";
import { oneAtATime } from "../../ui/controls/double-tap.js";
import { totalsPad } from "../../ui/controls/totals-pad.js";
import { frame } from "../../ui/layout/frame.js";
import { back, open } from "../../ui/layout/navigation.js";
import { addRoutes } from "../../ui/layout/routes.js";
import { hush, offerResume } from "../../ui/notices/messages.js";
import { engineNotice } from "../../ui/notices/notice.js";
import { callOffWaiting } from "../../ui/notices/waiting-commands.js";
import { seatsForm } from "../setup/seats.js";
import { addMatch, dropIfAdded, fill, form, holdsTotals, setNames } from "./form.js";

/** Close the totals and the screen of names under them. */
function finish() {
  back();
  back();
}

function openTotals() {
  // A newly drawn field cannot show a half-filled date, so that is cleared.
  if (form.value.day === null) fill({ day: "" });
  let saving = false;
  let justAdded = false;

  /** @param {Partial<typeof form.value>} changes */
  function update(changes) {
    // Typing on calls off a save that waits for Python.
    if (saving && !callOffWaiting()) return redraw();
    // The message goes, because its Undo would overwrite what is now being typed.
    hush();
    justAdded = false;
    fill(changes);
  }

  const save = oneAtATime(async () => {
    saving = true;
    try {
      justAdded = await addMatch();
    } finally {
      saving = false;
    }
    // The date stays for the next match, so it must be seen.
    if (justAdded) pad.choose(0, ".date-field");
    redraw();
  });

  const pad = totalsPad(
    () => form.value,
    (totals) => update({ totals }),
    save,
    // A slow second tap on Save must neither skip a seat nor take Undo away.
    { isIdle: () => justAdded && !holdsTotals() },
  );

  open({
    name: "past-totals",
    render() {
      const { day, highestWins } = form.value;
      return frame({
        kind: "past split pinned",
        title: t.totals,
        subtitle: highestWins ? t.highestWins : t.lowestWins,
        actions: html`<button @click=${finish}>${common.done}</button>`,
        body: html`${dateField(day, (day) => update({ day }))}
          ${pad.rows()}
          ${switchRow({ id: "highest-wins", label: t.highestWins }, highestWins, (highestWins) => update({ highestWins }))}
          <button class="plain" @click=${back}>${t.changeNames}</button>`,
        notices: engineNotice(false),
        dock: pad.keys(),
      });
    },

    key: pad.key,
  });
}

function openPastMatch() {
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
        title: titles.pastMatch,
        body: html`${seats.render(form.value.names, html`<h2 class="minor">${t.whoPlayed}</h2>`)}<p class="quiet">${t.about}</p>`,
        dock: html`<button class="primary" @click=${proceed}>${entryWords.next}</button>`,
      }),
    leave: () => holdsTotals() && offerResume(t.kept, openPastMatch),
  });
  if (!holdsTotals()) return;
  proceed();
  return dropIfAdded();
}

addRoutes({ pastMatch: openPastMatch });
