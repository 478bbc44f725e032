// ROMME_SCHEDULES=10000 runs more of them, from the seed ROMME_FIRST_SEED on.

import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { app, loadApp } from "./app.js";
import { simulate } from "./simulation.js";

const SCHEDULES = Number(process.env.ROMME_SCHEDULES ?? 72);
const FIRST = Number(process.env.ROMME_FIRST_SEED ?? 0);
const WEB = fileURLToPath(new URL("../../web/", import.meta.url));

/** Each is a file, the line to break, what to put there, and the fault that must then show. */
const BREAKS = {
  "one of two values is picked, as by a plain map": [
    "document.js",
    "if (all.length < 2) return all",
    "if (all.length < 99) return all.slice(-1)",
    /is lost/,
  ],
  "a write overwrites what is stored": [
    "keeper.js",
    "record : merged(stored, record)",
    "record : record",
    /is lost/,
  ],
  "twins are neither joined nor asked about": [
    "facts/deal-order.js",
    "({ length }) => length > 1",
    "() => false",
    /twice/,
  ],
};

/** A copy of the page's modules with one line broken. */
async function broken(file, line, instead) {
  const folder = mkdtempSync(join(tmpdir(), "romme-"));
  for (const part of [
    "src/data",
    "src/session",
    "src/engine",
    "src/offline",
    "src/locales/phrases.js",
    "generated",
    "package.json",
  ])
    cpSync(join(WEB, part), join(folder, part), { recursive: true });
  symlinkSync(join(WEB, "node_modules"), join(folder, "node_modules"), "junction");
  const path = join(folder, "src/data", file);
  assert.ok(readFileSync(path, "utf8").includes(line), `${file} has changed`);
  writeFileSync(path, readFileSync(path, "utf8").replace(line, instead));
  return loadApp(pathToFileURL(join(folder, "src/"))).finally(() =>
    rmSync(folder, { recursive: true }),
  );
}

// These run before the first test, from which on Node tracks every promise at twice the cost.
const real = { faults: [], confirmed: 0, counts: {} };
for (let seed = FIRST; seed < FIRST + SCHEDULES; seed++) {
  const { faults, confirmed, counts } = await simulate(seed, app);
  if (faults.length > 0) real.faults.push(`seed ${seed}: ${faults.join(", ")}`);
  real.confirmed += confirmed;
  for (const [what, count] of Object.entries(counts))
    real.counts[what] = (real.counts[what] ?? 0) + count;
}
const caught = {};
for (const [name, [file, line, instead, fault]] of Object.entries(BREAKS)) {
  const faulty = await broken(file, line, instead);
  for (let seed = 0; seed < 200 && !caught[name]; seed++)
    caught[name] = (await simulate(seed, faulty)).faults.find((one) => fault.test(one));
}

test("all phones agree, and no confirmed value is lost or doubled", (t) => {
  t.diagnostic(
    `${SCHEDULES} schedules, ${real.confirmed} confirmed changes: ${JSON.stringify(real.counts)}`,
  );
  assert.deepEqual(real.faults, []);
  assert.ok(real.confirmed > 10 * SCHEDULES);
});

test("the schedules make every edit that the core has, and raise the usual questions", () => {
  const bridge = readFileSync(join(WEB, "generated/bridge.ts"), "utf8");
  const edits = bridge
    .split("\n")
    .filter((line) => /^export type (Tournament)?Edit /.test(line))
    .join();
  const kinds = [...edits.matchAll(/kind: "(\w+)"/g)].map(([, kind]) => kind);
  assert.ok(kinds.length > 25);
  const wanted = [
    ...kinds,
    "undo",
    "redo",
    "twins",
    "bin",
    "taken back",
    "misfit",
    "asks: deal",
    "asks: pair",
    "asks: deleted",
  ];
  assert.deepEqual(
    wanted.filter((one) => !real.counts[one]),
    [],
  );
});

for (const name of Object.keys(BREAKS))
  test(`the simulation fails if ${name}`, () => assert.ok(caught[name]));
