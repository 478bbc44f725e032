// The buttons for the marks that Python declares.

import { html, nothing } from "lit-html";
import { markWords } from "../../i18n/mark-words.js";
import { holds } from "../../state/declared.js";
import { canMark, toggled } from "../../state/draft.js";
import { icon } from "../../ui/icons.js";
import { STARRED } from "../../ui/marks.js";

/** @import { DeclaredMark, Rules } from "#bridge" */
/** @import { Draft } from "../../state/draft.js" */
/** @import { Marked } from "../../state/draft.js" */

/** A mark takes room in the entry only while it can change a figure. @param {DeclaredMark} mark @param {Rules} rules */
export const isAtHand = ({ counts }, rules) => counts.some((condition) => holds(condition, rules));

/** @param {DeclaredMark} mark @param {Draft} draft @param {Marked} marked @param {(change: Marked) => void} change */
export const markButton = (mark, draft, marked, change) =>
  html`<button aria-pressed=${Boolean(marked[mark.field])} ?disabled=${!canMark(draft, mark)}
    @click=${() => change(toggled(marked, mark))}>${mark.key === STARRED ? html`${icon("star")} ` : nothing}${markWords[mark.key].name}</button>`;

/** Those at hand, and any other once it has been set, so that none goes from under the finger. @param {DeclaredMark[]} marks @param {import("../../state/deal-form.js").Form} form @param {Marked} marked @param {(change: Marked) => void} change */
export const markButtons = (marks, { draft, match }, marked, change) =>
  marks.map((mark) =>
    mark.field in marked || isAtHand(mark, match.rules)
      ? markButton(mark, draft, marked, change)
      : nothing,
  );
