// Which stored matches stand by themselves. The others are a tournament's, or repeat another match.

/** @import { Stored } from "../data/record.js" */

/** None, unless the record is a tournament. Those of tables that were seated anew are among them. @template {{id: string}} T @param {Pick<Stored, "tables">} record @param {T[]} matches */
export function localMatchesOf({ tables }, matches) {
  const ids = new Set(tables);
  return tables ? matches.filter(({ id }) => ids.has(id)) : [];
}

/** Those that the archive lists and the season table counts. @template {Pick<Stored, "id" | "doubleOf">} T @param {T[]} matches @param {Pick<Stored, "tables">[]} tournaments */
export function ownMatches(matches, tournaments) {
  const local = new Set(tournaments.flatMap(({ tables }) => tables ?? []));
  const byId = new Map(matches.map((one) => [one.id, one]));
  /** Should the answers form a circle, its least id counts. @param {T} record */
  function isDouble(record) {
    const chain = new Set([record]);
    for (const one of chain) chain.add(byId.get(one.doubleOf ?? "") ?? one);
    const isCircle = [...chain].at(-1)?.doubleOf === record.id;
    return isCircle ? [...chain].some(({ id }) => id < record.id) : chain.size > 1;
  }
  return matches.filter((one) => !local.has(one.id) && !(one.doubleOf && isDouble(one)));
}
