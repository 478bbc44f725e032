// The groups as the first screen knows them, from a copy that groups.js keeps.

import { FIRST_GROUP, groupAmong } from "../data/record.js";
import { lastTable } from "./next-table.js";
import { remembered } from "./remembered.js";
import { guestDigest } from "./same-name.js";

/** @import { Stored } from "../data/record.js" */
/** @typedef {{id: string, name: string, guests: string[]}} KnownGroup */

/** The first group comes first. */
export const knownGroups = remembered(
  "groups",
  /** @type {KnownGroup[]} */ ([{ id: FIRST_GROUP, name: "", guests: [] }]),
  (value) =>
    value?.[0]?.id === FIRST_GROUP && value.every((/** @type {any} */ one) => one?.guests?.some),
);

/** Whoever has only one never sees the word. */
export const hasGroups = () => knownGroups.value.length > 1;

export const currentGroup = () =>
  knownGroups.value.find(({ id }) => id === lastTable.value.group) ?? knownGroups.value[0];

/** Empty while there is only one. */
export const groupName = () => (hasGroups() ? currentGroup().name : "");

/** @param {Pick<Stored, "groups">} record */
export const groupIdOf = (record) => groupAmong(record, knownGroups.value);

/** @param {Pick<Stored, "groups">} record */
export const isInGroup = (record) => groupIdOf(record) === currentGroup().id;

/** @param {string} name */
export const isGuest = (name) => currentGroup().guests.includes(guestDigest(name));
