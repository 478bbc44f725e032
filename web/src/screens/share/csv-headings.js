import { common, markWords, shareWords as t } from "#words";

/** What the CSV export calls its columns and rows. @returns {Record<string, string>} */
export const csvHeadings = () => ({
  deal: t.deal,
  out: t.outColumn,
  total: t.total,
  average: common.average,
  sat_out: t.satOut,
  ...t.csvFacts,
  ...Object.fromEntries(Object.entries(markWords).map(([key, { name }]) => [key, name])),
});
