// A tournament as facts, and the tournament's file that they spell.

import { allRules, formats, tournamentSettings } from "../../engine/declared.js";
import { markOf } from "../document.js";
import { given, idIn, keyOf, option, placePeople, ruleFacts, unlessEmpty } from "./facts.js";

/** @import { Facts, Reader, Spelling } from "./facts.js" */
/** @import { Option } from "../record.js" */

// Each rule is a fact of its own.
const FIELDS = tournamentSettings.filter((key) => key !== "rules");
const ENTRANT_PARTS = ["name", "town", "partner", "dropped_out"];

/** The same result is the same fact, in whatever version it was handed in. @param {string} file */
function handedIn(file) {
  const data = JSON.parse(file);
  return {
    ...data,
    version: Math.max(data.version, formats.matchVersion),
    rules: { ...allRules(), ...data.rules },
  };
}

/** Typed totals go by entrant, since seats can be swapped, and note their series and scoring. @param {any} table @param {number} series @param {unknown} scoring */
function resultOf({ seats, totals, match, sheet }, series, scoring) {
  if (!totals) return match ? { match: handedIn(match) } : sheet ? { sheet } : null;
  const typed = seats.map((/** @type {string} */ id, /** @type {number} */ at) => [id, totals[at]]);
  return { totals: typed.sort(), series, scoring };
}

/** @type {Spelling["factsOf"]} */
function factsOf(data) {
  const { name = null, note = null, id = null, ...rules } = data.rules;
  /** @type {Facts} */
  const facts = new Map([
    ...FIELDS.map((key) => /** @type {const} */ ([key, data[key] ?? null])),
    ["set", unlessEmpty(given({ name, note, id }))],
    ...ruleFacts(rules),
  ]);
  for (const entrant of data.entrants) {
    const key = keyOf("entrant", entrant.id);
    facts.set(key, true);
    for (const part of ENTRANT_PARTS) facts.set(`${key}/${part}`, entrant[part] || null);
  }
  // A series is one fact, since the seats of two different draws cannot be mixed.
  for (const [at, { tables, ...series }] of data.series.entries()) {
    const seating = tables.map((/** @type {any} */ { id, seats }) => ({ id, seats }));
    const draw = { ...series, tables: seating };
    const hasBegun = tables.some((/** @type {any} */ one) => one.totals || one.match || one.sheet);
    // The second fact outlives a new draw on a phone that has not heard of these results.
    facts.set(`series/${at + 1}`, draw).set(`begun/${at + 1}`, hasBegun ? draw : null);
    for (const table of tables) {
      facts.set(keyOf("result", table.id), resultOf(table, at + 1, facts.get("rule/scoring")));
      facts.set(keyOf("out", table.id), table.handed_out || null);
    }
  }
  return facts;
}

/** @param {Reader} reader @param {any} table @param {unknown} scoring */
function withResult(reader, { id, seats }, scoring) {
  const key = keyOf("result", id);
  const result = reader.one(key, { about: "result", id });
  const isRescored = result?.totals && result.scoring !== scoring;
  if (isRescored && reader.doc.values(key).length === 1) {
    const options = [option(key, { ...result, scoring }), option(key, null)];
    reader.questions.push({ key, about: "rescored", id, options });
  }
  // Totals of another scoring are not ranked until somebody has vouched for them.
  const typed = result?.totals && !isRescored ? new Map(result.totals) : null;
  return given({
    id,
    seats,
    totals: typed && seats.map((/** @type {string} */ one) => typed.get(one) ?? null),
    match: result?.match ? JSON.stringify(result.match) : null,
    sheet: result?.sheet ?? null,
    handed_out: reader.any(keyOf("out", id)),
  });
}

/** The draw that every phone shows, and then any others that are in question. @param {Reader} reader @param {number} number */
function drawsOf({ doc, questions }, number) {
  const [key, begunKey] = [`series/${number}`, `begun/${number}`];
  const resultsOf = (/** @type {any[]} */ tables) =>
    tables.flatMap(({ id }) => doc.values(keyOf("result", id))).filter(Boolean);
  const own = doc.values(key);
  const seated = new Set(
    own.flatMap((one) => one?.tables.map((/** @type {any} */ { id }) => id) ?? []),
  );
  const replaced = doc
    .values(begunKey)
    .filter((one) => one && own.every((it) => it?.seed !== one.seed))
    .filter(
      ({ tables }) =>
        resultsOf(tables.filter((/** @type {any} */ { id }) => !seated.has(id))).length > 0,
    );
  const draws = [...own, ...replaced];
  /** @type {Option[]} */
  const options = draws.map((draw) => ({
    value: draw && { ...draw, results: resultsOf(draw.tables) },
    writes: [
      [key, draw],
      [begunKey, draw],
    ],
    mark: markOf(key, draw),
  }));
  if (draws.length > 1) questions.push({ key, about: "series", id: `${number}`, options });
  return draws;
}

/** @type {Spelling["spell"]} */
function spell(reader) {
  const { doc } = reader;
  const rules = reader.rules();
  const series = [];
  /** The tables of every draw that is still in question. */
  const seated = new Set();
  for (let number = 1; reader.any(`series/${number}`); number++) {
    const draws = drawsOf(reader, number);
    const { tables, ...drawn } = draws[0];
    series.push({
      ...drawn,
      tables: tables.map((/** @type {any} */ one) => withResult(reader, one, rules.scoring)),
    });
    for (const { id } of draws.flatMap((one) => one?.tables ?? [])) seated.add(id);
  }
  const results = doc.keysOf("result");
  for (const key of results.filter((one) => reader.any(one) && !seated.has(idIn(one)))) {
    const options = [{ ...option(key, null), value: doc.values(key).filter(Boolean) }];
    reader.questions.push({ key, about: "unseated", id: idIn(key), options });
  }
  const needed = new Set(
    series.flatMap(({ tables }) => tables.flatMap((/** @type {any} */ one) => one.seats)),
  );
  const entrants = reader.people("entrant", needed).map((key) => {
    const id = idIn(key);
    const parts = ENTRANT_PARTS.map((about) => [
      about,
      reader.one(`${key}/${about}`, { about, id }),
    ]);
    return { id, name: "?", ...given(Object.fromEntries(parts)) };
  });
  const data = {
    format: formats.tournament,
    version: formats.tournamentVersion,
    id: reader.any("id"),
    ...given(Object.fromEntries(FIELDS.map((key) => [key, reader.one(key)]))),
    rules: { ...rules, ...reader.one("set") },
    entrants,
    series,
  };
  return { data, tables: results.map(idIn) };
}

/** @type {Spelling} */
export const tournament = {
  factsOf,
  spell,
  place: (change) => placePeople(change, "entrant", "entrants"),
};
