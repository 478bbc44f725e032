// ROMME_SCHEDULES=10000 runs more of them.

import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { simulate } from "./simulation.js";

const SCHEDULES = Number(process.env.ROMME_SCHEDULES ?? 400);

async function run(count, app) {
  const sum = { faults: [], confirmed: 0, asked: 0 };
  for (let seed = 0; seed < count; seed++) {
    const { faults, confirmed, asks } = await simulate(seed, app);
    if (faults.length > 0) sum.faults.push(`seed ${seed}: ${faults.join(", ")}`);
    sum.confirmed += confirmed;
    sum.asked += asks;
  }
  return sum;
}

/** A copy of the store with a fault: of two copies of a match, the higher revision wins. */
async function faultyApp() {
  const folder = mkdtempSync(join(tmpdir(), "romme-"));
  for (const part of ["src", "generated", "package.json"]) {
    cpSync(new URL(`../../web/${part}`, import.meta.url), join(folder, part), { recursive: true });
  }
  const forks = join(folder, "src/storage/forks.js");
  const byTime = "$& return copy.revision > record.revision ? copy : record;";
  writeFileSync(forks, readFileSync(forks, "utf8").replace(/function merged\(.*\{/, byTime));
  const paths = ["session/store.js", "storage/storage.js", "engine/refusal.js"];
  const modules = paths.map((path) => import(pathToFileURL(join(folder, "src", path))));
  const app = Object.assign({}, ...(await Promise.all(modules)));
  rmSync(folder, { recursive: true });
  return app;
}

// These run before the first test, from which on Node tracks every promise at twice the cost.
const real = await run(SCHEDULES);
const faulty = await run(80, await faultyApp());

test("no confirmed change is lost or doubled", (t) => {
  const { faults, confirmed, asked } = real;
  t.diagnostic(
    `${SCHEDULES} schedules, ${confirmed} confirmed changes, ${asked} end in a question`,
  );
  assert.deepEqual(faults, []);
  assert.ok(confirmed > 5 * SCHEDULES && asked > 0);
});

test("the simulation catches a store in which the higher revision wins", () => {
  assert.match(faulty.faults.join(), /is lost/);
});
