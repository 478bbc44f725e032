// A change that takes figures out of the count, or ends the match unexpectedly, asks first.

import { html } from "lit-html";
import { common, grammar, outcomeWords, consequenceWords as t } from "#words";
import { call } from "../../engine/engine.js";
import { store } from "../../session/device.js";
import { back, open } from "../layout/navigation.js";
import { briefName, wholeWords } from "../text/names.js";
import { questionFrame } from "./question.js";

/** @import { Consequences, Edit } from "#bridge" */

// The entry says itself when a deal ends the match, and the rules have a preview of their own.
const OF_DEALS = ["replace_deal", "delete_deal"];
const OF_PLAYERS = ["join", "leave", "come_back", "change_player"];

/** A sentence for each thing that no longer counts. @param {Consequences} consequences @param {{id: string, name: string}[]} players */
export const lostFigures = ({ knockedOut, lost }, players) => [
  ...knockedOut.map(({ id, knockedOutAfter }) =>
    t.outEarlier(briefName(players, id), knockedOutAfter ?? 0),
  ),
  ...(lost.length > 0 ? [t.decidedEarlier(lost[0], lost[lost.length - 1])] : []),
];

/** Resolves with whether to make the edit. Python must have started. @param {Edit} change @param {string} title @returns {Promise<boolean>} */
export async function isAccepted(change, title) {
  const mayEnd = OF_PLAYERS.includes(change.kind);
  if (!mayEnd && !(OF_DEALS.includes(change.kind) && store.view?.goal.knockout)) return true;
  const { file } = store;
  const found = call("preview.edit", { file, change });
  const players = [...(store.view?.players ?? [])];
  if (change.kind === "join") players.push({ ...players[0], id: change.player, name: change.name });
  const lost = lostFigures(found, players);
  if (lost.length === 0 && !(mayEnd && found.ends)) return true;
  const winners = found.winners.map((id) => briefName(players, id));
  const lines = [
    ...lost,
    ...(found.ends && found.lost.length === 0 ? [t.ends] : []),
    ...(winners.length ? [`${outcomeWords.wins(grammar.listed(winners), winners.length)}.`] : []),
  ];
  return new Promise((resolve) => {
    function accept() {
      resolve(true);
      back();
    }
    open({
      name: "consequences",
      stale: () => store.file !== file,
      leave: () => resolve(false),
      render: () =>
        questionFrame({
          title: t.title,
          subtitle: wholeWords(title),
          lines,
          more: html`<p class="quiet">${lost.length > 0 ? t.nothingDeleted : t.canUndo}</p>`,
          answers: html`<button @click=${back}>${common.cancel}</button>
            <button class="primary" @click=${accept}>${t.accept}</button>`,
        }),
    });
  });
}
