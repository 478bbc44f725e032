// The buttons for the marks that Python declares.

import { html, nothing } from "lit-html";
import { markWords } from "#words";
import { holds } from "../../engine/declared.js";
import { canMark, toggled } from "../../session/draft.js";
import { icon } from "../../ui/controls/icons.js";
import { STARRED } from "../../ui/text/marks.js";

/** @import { DeclaredMark, Rules } from "#bridge" */
/** @import { Draft } from "../../session/draft.js" */
/** @import { Marked } from "../../session/draft.js" */

/** A mark takes room in the entry only while it can change a figure. @param {DeclaredMark} mark @param {Rules} rules */
export const isAtHand = ({ countsWhen }, rules) =>
  countsWhen.some((condition) => holds(condition, rules));

/** @param {DeclaredMark} mark @param {Draft} draft @param {Marked} marked @param {(change: Marked) => void} change */
export const markButton = (mark, draft, marked, change) =>
  html`<button aria-pressed=${Boolean(marked[mark.field])} ?disabled=${!canMark(draft, mark)}
    @click=${() => change(toggled(marked, mark))}>${mark.key === STARRED ? html`${icon("star")} ` : nothing}${markWords[mark.key].name}</button>`;

/** Those at hand, and any other once it has been set, so that none goes from under the finger. @param {DeclaredMark[]} marks @param {import("../../session/deal-form.js").Form} form @param {Marked} marked @param {(change: Marked) => void} change */
export const markButtons = (marks, { draft, match }, marked, change) =>
  marks.map((mark) =>
    mark.field in marked || isAtHand(mark, match.rules)
      ? markButton(mark, draft, marked, change)
      : nothing,
  );
