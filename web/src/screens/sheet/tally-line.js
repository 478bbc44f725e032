import { tallyWords as t } from "#words";
import { hasGaps, overall } from "../../session/tally.js";
import { briefName } from "../../ui/text/names.js";

/** Who leads over all days, and by how much. @param {{id: string, name: string}[]} players */
export function gapLine(players) {
  const sums = overall();
  if (!sums) return hasGaps() ? t.gaps : t.title;
  return sums.gap
    ? t.leads(
        sums.leaders.map((id) => briefName(players, id)),
        sums.gap,
      )
    : t.level;
}
