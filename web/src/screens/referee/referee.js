// The referee: tap cards, and hear whether they make melds and whether those open.

import { html, nothing } from "lit-html";
import { common, refereeWords as t, titles } from "#words";
import { redraw, redrawing } from "../../session/redraw.js";
import { ruling } from "../../ui/cards/cards.js";
import { newPicker } from "../../ui/cards/picker.js";
import { optionsOf, segments } from "../../ui/controls/controls.js";
import { icon } from "../../ui/controls/icons.js";
import { frame } from "../../ui/layout/frame.js";
import { open } from "../../ui/layout/navigation.js";
import { addRoutes } from "../../ui/layout/routes.js";
import { engineNotice } from "../../ui/notices/notice.js";
import { explain } from "../../ui/text/explain.js";
import { ruleAsSet } from "../../ui/text/rule-value.js";
import { tableRules } from "./answers.js";
import { handQuestion, meldQuestion } from "./questions.js";
import "./referee.css";

/** @import { Question } from "./questions.js" */

const QUESTIONS = { meld: meldQuestion, hand: handQuestion };

/** @param {Question} question */
function verdict(question) {
  const { opening, fault } = question.answer();
  /** @param {string} headline @param {string} detail */
  const lines = (headline, detail) => html`<b>${headline}</b> <small>${detail}</small>`;
  if (question.count() === 0) return html`<p class="quiet">${t.waiting}</p>`;
  if (fault) return ruling(false, explain(fault));
  if (!opening) return html`<p class="quiet">${common.starting}</p>`;
  if (opening.handRomme) {
    return html`<p class="ruling">${icon("star")}<span>${lines(t.handRomme, t.goesOut(opening.value))}</span></p>`;
  }
  const shortfall = opening.melds.length > 0 ? t.missing(opening.missing) : t.nothingToLay;
  const sum = t.outOf(opening.value, tableRules().first_meld);
  return ruling(opening.opens, lines(opening.opens ? t.opens : shortfall, sum));
}

/** Names the house rules that keep the cards from opening, or that may rule out a Hand-Rommé. @param {Question} question */
function inTheWay(question) {
  const { opening, obstacles = [] } = question.answer();
  // The referee cannot know how many cards the knocks have added.
  if (opening?.handRomme && tableRules().knocking) return t.afterKnocking;
  const [first, ...others] = obstacles.map((keys) =>
    keys.map((key) => t.quoted(ruleAsSet(key, tableRules()))),
  );
  return first ? [t.stoppedBy(first), ...others.map((rules) => t.orWithout(rules))].join(" ") : "";
}

/** @param {keyof typeof QUESTIONS} [tab] */
function openReferee(tab = "meld") {
  const asked = { meld: QUESTIONS.meld(), hand: QUESTIONS.hand() };
  const picker = newPicker();
  const mode = redrawing(tab);
  /** @type {unknown} */
  let lastAnswer;

  function clear() {
    asked[mode.value] = QUESTIONS[mode.value]();
    redraw();
  }

  function render() {
    const rules = tableRules();
    const question = asked[mode.value];
    const { opening, full, spent, tooManyJokers } = question.answer();
    const any = question.count() > 0;
    const whyFull = rules.knocking ? t.noMore : t.full;
    const modes = optionsOf({ meld: titles.checkMeld, hand: titles.canIOpen });
    return frame({
      kind: "referee with-pack split",
      title: t.title,
      subtitle: t.minimum(rules.first_meld),
      actions: html`<button aria-disabled=${!any} @click=${clear}>${t.clear}</button>`,
      body: html`<div class="stack gap-8">
        ${segments({ id: "question", label: t.question }, modes, mode.value, mode.set)}
        ${tooManyJokers ? html`<p class="error">${t.tooManyJokers(rules.jokers_in_pack)}</p>` : nothing}
        ${question.table()}
        ${any ? html`<small>${full ? whyFull : ""} ${t.takeBackHelp}</small>` : nothing}
      </div>`,
      notices: engineNotice(false),
      dock: html`<div class="verdict item outlined ${opening?.opens ? "marked" : ""}">
          <div role="status"><span class="unseen">${question.spoken()}</span> ${verdict(question)}</div>
          ${question.beside()}
          <p class="in-the-way" aria-live="polite">${inTheWay(question)}</p>
        </div>
        ${picker({
          allows: (card) => !full && !spent?.includes(card),
          pick: question.add,
          erase: any ? question.erase : null,
        })}`,
    });
  }

  open({
    name: "referee",
    render,
    key: (event) => event.key === "Backspace" && asked[mode.value].erase(),
    drawn(element) {
      const answer = asked[mode.value].answer();
      const body = element.querySelector(".body");
      // Where the whole screen scrolls, this would pull the pack from under the finger.
      if (answer !== lastAnswer && body && body.scrollHeight > body.clientHeight) {
        element.querySelector(".laid-active, .laid-latest")?.scrollIntoView({ block: "nearest" });
      }
      lastAnswer = answer;
    },
  });
}

addRoutes({ referee: openReferee });
