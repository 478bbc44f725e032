// Undo and redo. A step is a patch to the file's text, so it is exact, small and needs no rules.

/** @import { Label, MatchRecord, Step } from "../storage/record.js" */

const MOST_STEPS = 100;
const MOST_CHARACTERS = 200_000;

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

/** @param {MatchRecord} record @param {"undo" | "redo"} way @returns {MatchRecord} */
export function stepped(record, way) {
  const step = record[way].at(-1);
  if (!step) return record;
  const file = record.file.slice(0, step.at) + step.text + record.file.slice(step.at + step.cut);
  const back = way === "undo" ? "redo" : "undo";
  return {
    ...record,
    file,
    [way]: record[way].slice(0, -1),
    [back]: [...record[back], stepBetween(file, record.file, step.label)],
  };
}
