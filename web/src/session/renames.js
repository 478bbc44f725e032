// A person's new name is a fact of their group, so it also reaches the matches that arrive later.

import { answered, edited, withContent } from "../data/changes.js";
import { shortDigest } from "../data/digest.js";
import { unlessRefused } from "../engine/refusal.js";

/** @import { Group, Rename } from "../data/facts/group.js" */
/** @import { Stored } from "../data/record.js" */
/** @import { Call } from "../engine/engine.js" */

/** @param {Stored | null | undefined} record @returns {Group} */
export const groupOf = (record) => ({
  ...{ sharedIds: [], guests: [], renames: [] },
  ...JSON.parse(record?.file || "{}"),
});

/** The group's record with these changes, which are made from its content `from`. @param {string} id @param {Stored | null | undefined} record @param {Partial<Group>} changes @param {Partial<Group>} [from] */
export const groupWith = (id, record, changes, from = {}) =>
  withContent(id, "group", record, changes, from);

/** What a rename knows an old name by. @param {string} name @param {Call} call */
export const nameDigest = (name, call) => shortDigest(call("people.key", { name }));

/** Earlier names follow to the new one, and that is in use again if it was given up before. @param {Rename[]} renames @param {string} from @param {string} to @param {Call} call */
export function withRename(renames, from, to, call, isMerge = false) {
  const [old, now] = [from, to].map((name) => nameDigest(name, call));
  const others = renames
    .filter((one) => one.from !== old && one.from !== now)
    .map((one) => (nameDigest(one.to, call) === old ? { ...one, to } : one));
  return [...others, { from: old, to, isMerge }];
}

/** The files before and after. It is refused if both names sit at one table. @param {Stored} record @param {{from: string, to: string}} rename The two names. @param {Call} call */
export function renamedFile({ kind, file }, { from: old, to }, call) {
  if (kind === "tournament") {
    const from = call("tournament.view", { file, local: [] }).fitted ?? file;
    return { from, file: call("tournament.rename", { file: from, old, new: to }) };
  }
  const from = call("merging.fitted", { file });
  return { from, file: call("people.rename", { file: from, old, new: to }) };
}

/** The name that somebody goes by in the end. Two phones may have renamed them in a circle. @param {string} name @param {Rename[]} renames @param {Call} call */
export function newName(name, renames, call) {
  /** @type {Rename[]} */
  const chain = [];
  for (let now = name; ; ) {
    const digest = nameDigest(now, call);
    const next = renames.find((one) => one.from === digest);
    if (!next) return now;
    if (chain.includes(next))
      return chain
        .slice(chain.indexOf(next))
        .map(({ to }) => to)
        .sort()[0];
    chain.push(next);
    now = next.to;
  }
}

/** A match or tournament with everybody under their new names. @param {Stored} record @param {Rename[]} renames @param {Call} call */
export function renamed(record, renames, call) {
  const { players, entrants } = JSON.parse(record.file);
  let next = record;
  for (const { name: from } of players ?? entrants) {
    const to = newName(`${from}`, renames, call);
    // Where both names sit at one table they are two people, and both stay.
    const found =
      to !== from &&
      unlessRefused(
        () => renamedFile(next, { from, to }, call),
        () => null,
      );
    if (found) next = edited(next, found.file, null, { from: found.from });
  }
  for (const { about, key, options } of next.questions) {
    const names =
      about === "name" ? options.map(({ value }) => newName(`${value}`, renames, call)) : [];
    if (new Set(names).size === 1) next = answered(next, [[key, names[0]]], null);
  }
  return next;
}

/** While a new name is disputed, all matches go by the one that the group shows, so that it is one question. @param {Stored | undefined} group @param {Call} call */
export function renamesInForce(group, call) {
  const disputes = (group?.questions ?? []).filter(({ about }) => about === "saved_rename");
  return disputes.reduce((renames, { options }) => {
    /** @type {Rename[]} */
    const [shown, ...others] = options.flatMap(({ value }) => value ?? []);
    if ([shown, ...others].some(({ isMerge }) => isMerge)) return renames;
    return others.reduce((all, { to }) => withRename(all, to, shown.to, call), renames);
  }, groupOf(group).renames);
}
