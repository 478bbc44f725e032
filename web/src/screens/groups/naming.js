// Names for groups that arrive. Each phone has its own name for a group.

import { grammar, groupWords as t } from "#words";
import { limits } from "../../engine/declared.js";
import { unturned } from "../../locales/phrases.js";
import { groupIdOf, hasGroups, knownGroups } from "../../session/current-group.js";
import { nameGroup } from "../../session/groups.js";
import { sameName, tidyName } from "../../session/same-name.js";
import { peopleIn, settled } from "../history/summaries.js";

/** "Anna, Ben and Cara", with as many of three as a name has room for. @param {string[]} people */
export const afterPeople = (people) =>
  [3, 2, 1]
    .map((most) => unturned(grammar.listed(people.slice(0, most))))
    .find(({ length }) => length <= limits.nameLength) ?? "";

/** Give a name to each that lacks one. @param {Record<string, string>} given What their senders call them. */
export async function nameGroups(given) {
  const items = await settled();
  for (const { id } of knownGroups.value.filter(({ name }) => !name)) {
    const own = items.filter(({ record }) => groupIdOf(record) === id);
    const people =
      hasGroups() &&
      afterPeople(
        peopleIn(own)
          .sort((one, other) => other.matches - one.matches)
          .map(({ name }) => name),
      );
    const wanted = tidyName(given[id] ?? "").slice(0, limits.nameLength) || people;
    if (!wanted && !hasGroups()) continue;
    const isTaken = (/** @type {string} */ name) =>
      knownGroups.value.some((one) => sameName(one.name, name));
    let name = wanted || t.myMatches;
    for (let number = 2; isTaken(name); number++) name = `${wanted || t.myMatches} ${number}`;
    await nameGroup(id, name);
  }
}
