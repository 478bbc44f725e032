// What a group's earlier tournaments say about its next one.

import { factsOf } from "../../data/match-file.js";
import { isInGroup } from "../../session/current-group.js";
import { store } from "../../session/device.js";
import { ownMatches } from "../../session/local-matches.js";
import { lastTable } from "../../session/next-table.js";
import { personKey } from "../../session/same-name.js";
import { tournamentOutline } from "../../session/tournaments.js";
import { isoDay } from "../../ui/text/dates.js";
import { byName } from "./describe.js";

/** The current group's tournaments, the latest first, and everyone who has played in it, by name. */
export async function readClub() {
  const all = await store.all();
  const tournaments = all.tournaments
    .filter(isInGroup)
    .map(({ id, file, order }) => ({ id, file, order, ...tournamentOutline(file) }))
    .sort((one, other) => other.day.localeCompare(one.day) || other.order - one.order);
  const names = new Set([
    ...ownMatches(all.matches, all.tournaments)
      .filter(isInGroup)
      .flatMap(({ file }) => factsOf(file)?.players.map(({ name }) => name) ?? []),
    ...tournaments.flatMap((one) => one.names),
    ...lastTable.value.known,
  ]);
  const people = () => new Map([...names].map((name) => [personKey(name), { name }])).values();
  /** Kept, because a form asks for them at every key press. @type {string[] | undefined} */
  let sorted;
  return {
    tournaments,
    /** One that is planned for a later day, or that nobody entered, is no model for the next. */
    last: tournaments.find((one) => one.day <= isoDay() && one.names.length > 0),
    /** Python must be ready. */
    names: () => (sorted ??= byName([...people()]).map(({ name }) => name)),
  };
}
