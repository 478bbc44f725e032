// A rule that is a number: stepped through its usual values, or typed.

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { common } from "#words";
import { isAmong } from "../../engine/declared.js";
import { describedBy, labelledRow, withText } from "../../ui/controls/controls.js";
import { icon } from "../../ui/controls/icons.js";
import { valueText } from "../../ui/text/rule-value.js";

/** @import { DeclaredRule, Span } from "#bridge" */

/** @param {DeclaredRule} rule */
export function usualNumbers({ values, usual = values }) {
  if (Array.isArray(usual)) return usual.map(Number);
  const { least, most, step } = usual;
  return Array.from({ length: (most - least) / step + 1 }, (_, at) => least + at * step);
}

/** Null if it is not allowed. A negative rule needs no typed minus, which an iPhone's number pad lacks. @param {string} text @param {Span} span */
export function typedNumber(text, span) {
  const plain = text
    .normalize("NFKC")
    .replace(/(?<thousands>[1-9])[.,’ ](?=\d{3}\s*$)/, "$<thousands>");
  const [, minus, digits] = /^\s*(?:([-−–])|\+)?\s*(\d+)\s*$/.exec(plain) ?? [];
  const value = minus || span.most <= 0 ? 0 - Number(digits) : Number(digits);
  return isAmong(value, span) ? value : null;
}

/**
 * @param {import("../../ui/controls/controls.js").Labelled} row
 * @param {DeclaredRule} rule
 * @param {number} value
 * @param {{text: string | undefined, set: (value: number) => void, type: (text: string) => void, leave: () => void}} field `text` is what is being typed.
 */
export function numberRow(row, rule, value, { text, set, type, leave }) {
  const steps = usualNumbers(rule);
  /** @param {number | undefined} next @param {string} label @param {"plus" | "minus"} sign */
  const stepButton = (next, label, sign) =>
    html`<button type="button" class="bare" aria-label=${label} aria-disabled=${next === undefined}
      @click=${() => next !== undefined && set(next)}>${icon(sign)}</button>`;
  /** @param {KeyboardEvent & {target: HTMLInputElement}} event */
  const enter = ({ key, target }) => key === "Enter" && target.blur();
  const [less, more] = [steps.findLast((one) => one < value), steps.find((one) => one > value)];
  return labelledRow(
    row,
    html`<div class="stepper">
      ${stepButton(less, common.less(row.label), "minus")}
      <input inputmode="numeric" enterkeyhint="done" autocomplete="off" aria-label=${row.label}
        aria-describedby=${describedBy(row)} aria-invalid=${Boolean(row.problem)}
        .value=${live(text ?? valueText(rule.key, value))} @keydown=${enter} @blur=${leave}
        @focus=${(/** @type {{target: HTMLInputElement}} */ { target }) => target.select()}
        @input=${withText(type)} />
      ${stepButton(more, common.more(row.label), "plus")}
    </div>`,
  );
}
