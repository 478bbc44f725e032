import { figure } from "../../locales/phrases.js";

/** @import { SheetCell } from "#bridge" */

/** How a figure came about, as "60 × 2 + 10"; empty for a plain one. @param {SheetCell} cell @param {string} [sum] What the base consists of. */
export function arithmetic({ base, times = [], adjust = 0 }, sum = "") {
  if (base === undefined) return sum;
  const added = adjust ? [`${adjust < 0 ? "−" : "+"} ${Math.abs(adjust)}`] : [];
  return [sum ? `(${sum})` : figure(base), ...times.map((by) => `× ${by}`), ...added].join(" ");
}
