// A parcel: some or all of one group's documents, as a link, a file or a moving code carries them.
// The page packs it, so that the evening shows before Python has been downloaded.

import { formats, limits } from "../engine/declared.js";
import { Refusal, refusal } from "../engine/refusal.js";
import { base64, base64ForLinks, bytesOf } from "./base64.js";
import { shortDigest } from "./digest.js";

/**
 * @typedef {object} Contents What the sender has, whether or not it is in the parcel.
 * @property {Record<string, string[]>} days The `stamp` of each of the latest matches, by day.
 * @property {[day: string, count: number] | null} earlier How many further evenings there are, up to that day.
 *
 * @typedef {{id: string, title?: string | undefined, over: boolean, people: [rank: number | null, name: string, total: number][]}} Result
 *
 * @typedef {object} Cover
 * @property {string[]} sharedIds
 * @property {string} name What the sender calls the group.
 * @property {string[]} people
 * @property {string} day Of the evening.
 * @property {Result[]} results Of the evening, the latest first. They are only shown, never stored.
 * @property {string} [note] A tally's overall totals, in the sender's words.
 * @property {Contents} contents
 *
 * @typedef {object} Load
 * @property {string} group The group's state, or "" if it did not fit.
 * @property {string[]} states Of matches and tournaments.
 * @property {[id: string, gone: string][]} gone
 * @property {string} [sum] The digest of the sender's whole book, if both are to be the same afterwards.
 * @property {string} [marks] With the whole book: a digest of each match and tournament.
 *
 * @typedef {Cover & Load} Parcel
 */

export const MOST_PEOPLE = 30;
export const MOST_RESULTS = 6;
export const MOST_STAMPS = 40;
const MOST_IDS = 200;
const MOST_RECORDS = 20_000;
const PIECE = 8192;
const STAMP_ID = 4;
const LONGEST_COVER = 5_000_000;
const START = /(?:#|%23)group(\d{1,9})(?:=|%3D)(?:(\d{1,9})-)?/i;
// What mail programs, chat apps and editors put into a long line.
const INSERTED = /%(?:20|0A|0D|3E)|[\s>\0\u00ad\u200b-\u200f\u2060]/gi;

/** Enough of an id to tell whether a phone has it. @param {string} id */
export const shortId = (id) => shortDigest(id).slice(-STAMP_ID);

/** Says which match it is, and how far it has got. @param {{id: string, facts?: number}} record */
export const stampOf = ({ id, facts = 0 }) => shortId(id) + facts.toString(36);

/** @param {string} stamp */
export const readStamp = (stamp) => ({
  id: stamp.slice(0, STAMP_ID),
  facts: Number.parseInt(stamp.slice(STAMP_ID), 36),
});

/** @param {Parcel} parcel */
export async function pack({ group, states, ...cover }) {
  const parts = [group, ...states].map(bytesOf);
  const head = JSON.stringify({ ...cover, sizes: parts.map(({ length }) => length) });
  const stream = new Blob([head, "\n", ...parts]).stream();
  const packed = new Response(stream.pipeThrough(new CompressionStream("deflate")));
  return new Uint8Array(await packed.arrayBuffer());
}

/** A link's fragment. It states its length, and ends in a letter, as chat apps cut off a last - or _. @param {Uint8Array} packed */
export function fragmentOf(packed) {
  const letters = base64ForLinks(packed);
  return `#group${formats.matchVersion}=${letters.length}-${letters}z`;
}

/** One in the note of a match file or an export does not count. @param {string} text Its beginning is enough. */
export const hasParcel = (text) =>
  START.test(text.slice(0, 100_000).replace(INSERTED, "")) &&
  !/^\W*\{\s*"|Rommé CSV/.test(text.slice(0, 1000));

/** @param {number} version */
export function checkVersion(version) {
  if (version > formats.matchVersion) throw refusal("newer_version", { version });
}

/** The first parcel in a text, which may be a whole message. @param {string} text */
export function packedIn(text) {
  const tidy = text.replace(INSERTED, "");
  const found = START.exec(tidy);
  checkVersion(Number(found?.[1]));
  if (!found?.[2]) throw refusal("damaged_link");
  const [length, start] = [Number(found[2]), found.index + found[0].length];
  const [letters] = tidy.slice(start, start + length).split(/[^\w-]/, 1);
  if (letters.length < length) throw refusal("cut_link", { length, found: letters.length });
  if (length % 4 === 1) throw refusal("damaged_link");
  return bytesOf(letters);
}

/** The stream has a checksum of its own. @param {Uint8Array<ArrayBuffer>} packed */
async function inflated(packed) {
  let [at, size] = [0, 0];
  // It is fed in pieces, as each piece is unpacked in full before anything can stop it.
  const pieces = new ReadableStream({
    pull(source) {
      if (at < packed.length) source.enqueue(packed.slice(at, at + PIECE));
      else source.close();
      at += PIECE;
    },
  });
  const counting = new TransformStream({
    transform(chunk, out) {
      size += chunk.length;
      if (size > limits.backupBytes) out.error(new Error("too large"));
      else out.enqueue(chunk);
    },
  });
  const stream = pieces.pipeThrough(new DecompressionStream("deflate")).pipeThrough(counting);
  const buffer = await new Response(stream).arrayBuffer().catch(() => {
    throw size > limits.backupBytes
      ? refusal("too_large", { megabytes: limits.backupBytes / 1e6 })
      : refusal("damaged_link");
  });
  return new Uint8Array(buffer);
}

/** @param {unknown} value @param {RegExp} form */
const is = (value, form) => typeof value === "string" && form.test(value);
/** @param {unknown} value */
const isName = (value) => is(value, /^.{0,400}$/s);
/** @param {unknown} value */
const isDay = (value) => is(value, /^(\d{4}-\d\d-\d\d)?$/);
/** @param {unknown} value */
export const isMarks = (value) => is(value, /^[\da-z]*$/) && `${value}`.length % 6 === 0;
/** @param {unknown} list @param {number} most @param {(one: any) => unknown} isSound */
const are = (list, most, isSound) =>
  Array.isArray(list) && list.length <= most && list.every(isSound);

/** @param {any} cover */
const isCover = ({
  sharedIds,
  name,
  people,
  day,
  results,
  note,
  contents,
  gone,
  sizes,
  sum,
  marks,
}) =>
  are(sharedIds, MOST_IDS, (id) => is(id, /^\w{12}$/)) &&
  sharedIds.length > 0 &&
  isName(name) &&
  are(people, MOST_PEOPLE, isName) &&
  isDay(day) &&
  is(note ?? "", /^.{0,2000}$/s) &&
  are(
    results,
    MOST_RESULTS,
    (one) =>
      typeof one.id === "string" &&
      isName(one.title ?? "") &&
      are(
        one.people,
        MOST_PEOPLE,
        ([rank, who, total]) => [rank ?? 0, total].every(Number.isInteger) && isName(who),
      ),
  ) &&
  are(
    Object.entries(contents.days),
    MOST_STAMPS,
    ([one, stamps]) => isDay(one) && are(stamps, MOST_STAMPS, (it) => is(it, /^[\da-z]{5,9}$/)),
  ) &&
  (!contents.earlier || (isDay(contents.earlier[0]) && Number.isInteger(contents.earlier[1]))) &&
  are(gone, MOST_RECORDS, ([id, own]) => is(id, /./) && isMarks(own)) &&
  are(sizes, MOST_RECORDS + 1, (size) => Number.isInteger(size) && size >= 0) &&
  isMarks(sum ?? "") &&
  isMarks(marks ?? "");

/** The documents in it are not checked yet. @param {Uint8Array<ArrayBuffer>} packed @returns {Promise<Parcel>} */
export async function unpack(packed) {
  try {
    const bytes = await inflated(packed);
    let at = bytes.subarray(0, LONGEST_COVER).indexOf(10) + 1;
    const { sizes, ...cover } = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
    if (sizes.length > MOST_RECORDS + 1) throw refusal("too_many_matches", { most: MOST_RECORDS });
    if (!isCover({ ...cover, sizes })) throw refusal("damaged_link");
    const [group, ...states] = sizes.map((/** @type {number} */ size) => {
      at += size;
      return base64(bytes.subarray(at - size, at));
    });
    if (at !== bytes.length) throw refusal("damaged_link");
    return { ...cover, group, states };
  } catch (error) {
    throw error instanceof Refusal ? error : refusal("damaged_link");
  }
}
