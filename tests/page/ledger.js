// The simulation's own account of what was typed, and of what anybody saw and then replaced. It
// reads only what the screens show: files and questions.

export const FIRST_TOKEN = 3000;
const isToken = (value) => value >= FIRST_TOKEN && value < 5000;

function tokensIn(value, key) {
  if (typeof value === "number") return isToken(value) ? [value] : [];
  // A match that was handed in repeats the names of the tournament.
  if (key === "match")
    return tokensIn((typeof value === "string" ? JSON.parse(value) : value).deals);
  if (typeof value === "string")
    return [...value.matchAll(/#(\d{4})/g)].map(([, one]) => Number(one));
  if (!value || key === "agreed_end") return [];
  return Object.entries(value).flatMap(([name, inner]) => tokensIn(inner, name));
}

const inFile = (record) =>
  record?.file && !record.deleted ? tokensIn(JSON.parse(record.file)) : [];
const inQuestions = (record) =>
  (record?.deleted ? [] : (record?.questions ?? []))
    .filter(({ about }) => about !== "agreed_end")
    .flatMap(({ options }) => tokensIn(options.map(({ value }) => value)));
const shown = (record) => new Set([...inFile(record), ...inQuestions(record)]);

export class Ledger {
  /** Each has the tokens that it `added` and `removed`, and how far the app said that it is `kept`. */
  changes = [];
  /** Tokens that were typed on two phones, or written a second time by an undo or an answer. */
  twins = new Set();
  rewritten = new Set();
  names = new Set();
  /** The records that anybody has deleted, and those in which anybody has answered a question. */
  deleted = new Set();
  answered = new Set();

  /** Whoever corrects a value that came in a file has not seen its first writing, so that may be asked about. */
  sentAsFile(record) {
    for (const one of inFile(record)) this.rewritten.add(one);
  }

  note(device, before, after, isRewrite = false) {
    const [old, now] = [shown(before), shown(after)];
    const added = [...now].filter((one) => !old.has(one));
    const removed = [...old].filter((one) => !now.has(one));
    // To remove one of two deals in doubt is an answer, which another phone may give otherwise.
    if (before.questions.some(({ about }) => about === "pair"))
      for (const one of removed) this.rewritten.add(one);
    const steps = [after.undo.at(-1), after.redo.at(-1)];
    const written = steps.flatMap((step) => step?.changes.map(([, , values]) => values) ?? []);
    if (isRewrite) for (const one of [...added, ...tokensIn(written)]) this.rewritten.add(one);
    const change = { device, id: after.id, added: isRewrite ? [] : added, removed, kept: null };
    this.changes.push(change);
    return change;
  }

  /** What is wrong with the records that all devices have agreed on. */
  *faults(records) {
    const removed = new Set(this.changes.flatMap((one) => one.removed));
    for (const { id, added, removed: own } of this.changes.filter((one) => one.kept)) {
      const record = records.find((one) => one.id === id);
      // A deletion takes new names with it unseen, since they alone bring no match back.
      const isName = (token) => this.deleted.has(id) && this.names.has(token);
      for (const token of added) {
        if (!shown(record).has(token) && !removed.has(token) && !isName(token))
          yield `${token} is lost from ${id}`;
        const mayBeTwo =
          this.twins.has(token) && (this.answered.has(id) || record?.questions.length > 0);
        if (inFile(record).filter((one) => one === token).length > 1 && !mayBeTwo)
          yield `${token} is in ${id} twice`;
      }
      // Somebody who was removed is back if another phone has gone on playing with them.
      const isNeeded =
        this.answered.has(id) || record?.questions.some(({ about }) => about === "removed");
      const mayBeBack = (token) =>
        this.twins.has(token) ||
        this.rewritten.has(token) ||
        this.deleted.has(id) ||
        (this.names.has(token) && isNeeded);
      for (const token of own)
        if (shown(record).has(token) && !mayBeBack(token)) yield `${token} came back to ${id}`;
    }
  }
}
