// Undo and redo. A step is a patch to the file's text, so it is exact, small and needs no rules.

/** @import { Label, MatchRecord, Step } from "./record.js" */

const MOST_STEPS = 100;
const MOST_CHARACTERS = 200_000;
/** @type {Label["kind"][]} */
const ABOUT_PLAYERS = ["join", "leave", "come_back", "change_player", "move_seat", "replace_match"];

/** The step that leads from one text to the other. @param {string} from @param {string} to @param {Label} label @returns {Step} */
function stepBetween(from, to, label) {
  const shorter = Math.min(from.length, to.length);
  let at = 0;
  while (at < shorter && from[at] === to[at]) at++;
  let tail = 0;
  while (tail < shorter - at && from.at(-1 - tail) === to.at(-1 - tail)) tail++;
  // Copied, because a slice would keep the whole old file alive.
  const text = structuredClone(to.slice(at, to.length - tail));
  return { label, at, cut: from.length - at - tail, text };
}

/** @param {Step[]} steps */
function bounded(steps) {
  let characters = steps.reduce((sum, step) => sum + step.text.length, 0);
  return steps.filter((step, index) => {
    const later = steps.length - index;
    const keep = later === 1 || (later <= MOST_STEPS && characters <= MOST_CHARACTERS);
    characters -= step.text.length;
    return keep;
  });
}

/** The record with a new file, as one step to undo. @param {MatchRecord} record @param {string} file @param {Label} label @returns {MatchRecord} */
export function withFile(record, file, label) {
  if (file === record.file) return record;
  const undo = bounded([...record.undo, stepBetween(file, record.file, label)]);
  return { ...record, file, undo, redo: [] };
}

/** @param {string} file @param {Step} step */
const patched = (file, { at, cut, text }) => file.slice(0, at) + text + file.slice(at + cut);

/**
 * Undo or redo the last step. A deal that still waits to be scored is the last of all.
 * @param {MatchRecord} record @param {"undo" | "redo"} way @param {number} played
 * @returns {{record: MatchRecord, label?: Label}}
 */
export function stepped(record, way, played) {
  const { queue, redo } = record;
  const deal = queue.at(-1);
  if (way === "undo" && deal) {
    /** @type {Step} */
    const step = { label: { kind: "add_deal", deal: played }, at: 0, cut: 0, text: "", deal };
    return {
      label: step.label,
      record: { ...record, queue: queue.slice(0, -1), redo: [...redo, step] },
    };
  }
  const step = record[way].at(-1);
  if (!step) return { record };
  const { label } = step;
  const rest = { ...record, [way]: record[way].slice(0, -1) };
  if (step.deal) return { label, record: { ...rest, queue: [...queue, step.deal] } };
  // A rename was made in every match, so undoing it in one would split a person in two.
  if (way === "undo" && label.kind === "rename")
    return { label, record: { ...rest, undo: beyond(step, rest.undo) } };
  const file = patched(record.file, step);
  const back = way === "undo" ? "redo" : "undo";
  return {
    label,
    record: { ...rest, file, [back]: [...record[back], stepBetween(file, record.file, label)] },
  };
}

/** The earlier steps, shifted to fit a file in which the rename stays. Those up to the last change of players are dropped. @param {Step} kept @param {Step[]} earlier */
function beyond(kept, earlier) {
  const growth = kept.cut - kept.text.length;
  let at = kept.at;
  const steps = [];
  for (const step of [...earlier].reverse()) {
    const isBefore = step.at + step.cut <= at;
    if (ABOUT_PLAYERS.includes(step.label.kind) || !(isBefore || step.at >= at + kept.text.length))
      break;
    if (isBefore) at += step.text.length - step.cut;
    steps.unshift(isBefore ? step : { ...step, at: step.at + growth });
  }
  return steps;
}

/** Whether the record's file passes the test, or one that undoing leads to. @param {MatchRecord} record @param {(file: string) => boolean} test */
export function hasOrHad({ file, undo }, test) {
  for (const step of [...undo].reverse()) {
    if (test(file)) return true;
    file = patched(file, step);
  }
  return test(file);
}

/** Whether this record was made from the other, as far as its undo steps show. @param {MatchRecord} record @param {MatchRecord} other */
export function leadsBackTo(record, other) {
  return (
    !record.deleted &&
    !other.deleted &&
    hasOrHad(record, (file) => file === other.file) &&
    (other.file === record.file || other.redo.length === 0)
  );
}
