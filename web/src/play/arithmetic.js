import { figure } from "../words/language.js";

/** How a figure came about, as "60 × 2 + 10"; empty for a plain one. @param {import("../state/view.js").Cell} cell */
export function arithmetic({ base, times = [], adjust = 0 }) {
  if (base === undefined) return "";
  const added = adjust ? [`${adjust < 0 ? "−" : "+"} ${Math.abs(adjust)}`] : [];
  return [figure(base), ...times.map((by) => `× ${by}`), ...added].join(" ");
}
