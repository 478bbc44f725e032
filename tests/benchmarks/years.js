// Prints a backup of so many weekly matches, made deal by deal as the page makes them.

import { app } from "../page/app.js";
import { seeded } from "../page/chance.js";
import { edit } from "../page/phones.js";

const PEOPLE = ["Anna", "Ben", "Cara", "Dora", "Emil", "Fritz"];
const WEEK_MS = 7 * 86_400_000;
const chance = seeded(1);

function played(week) {
  const [id, start] = [app.newId(), Date.parse("2025-12-18T19:00Z") - week * WEEK_MS];
  const time = (deal) => `${new Date(start + deal * 660_000).toISOString().slice(0, 16)}+01:00`;
  const names = PEOPLE.toSpliced(chance(6), 1).toSpliced(chance(5), 1);
  const rules = app.allRules({ game_end: "deals", deals: 12 });
  let record = app.created(id, "match", app.newMatchFile(id, time(0), names, { rules }), start);
  for (let number = 1; number <= 12; number++) {
    const out = "abcd"[chance(4)];
    const others = [..."abcd"].filter((one) => one !== out);
    const hands = Object.fromEntries(others.map((one) => [one, { points: 2 + chance(90) }]));
    const deal = { id: app.newDealId(), out, hands, played: time(number) };
    record = edit(record, "add_deal", { deal });
  }
  return { id, file: record.file, merge: app.packed(record) };
}

const matches = Array.from({ length: Number(process.argv[2]) }, (_, week) => played(week));
console.log(JSON.stringify({ format: "romme-backup", version: 4, matches }));
