// Every call to Python goes through here.
import { throughCache } from "../offline/registration.js";
import { DownloadError, distrustCache } from "./download.js";
import { startPython } from "./python.js";
import { Refusal } from "./refusal.js";

/** @import { Calls } from "#bridge" */
/** @typedef {<Name extends keyof Calls>(name: Name, args: Calls[Name]["args"]) => Calls[Name]["result"]} Call */

/**
 * @typedef {{reason: "unsupported" | "download" | "timeout" | "crashed", detail: string}} Failure
 * @typedef {object} Engine
 * @property {"waiting" | "downloading" | "starting" | "ready" | "failed"} phase
 * @property {number | null} progress of the download, from 0 to 1
 * @property {Failure | null} failure
 */

/** Seconds without a byte or any other sign of life after which a start counts as hung. */
const PATIENCE = 30;
/** Milliseconds before a download is shown; files that are already on the device take less. */
const QUIET_DOWNLOAD = 400;

/** @type {Engine} */
export const engine = { phase: "waiting", progress: null, failure: null };

/** @type {(request: string) => string} */
let handle;
let notify = () => {};
let announceReady = () => {};

/** @type {Promise<void>} */
export const engineReady = new Promise((resolve) => {
  announceReady = resolve;
});

/**
 * @param {Engine["phase"]} phase
 * @param {Partial<Engine>} details
 */
function enter(phase, details = {}) {
  Object.assign(engine, { phase, progress: null, failure: null }, details);
  notify();
}

/**
 * @param {Failure["reason"]} reason
 * @param {unknown} cause
 */
function fail(reason, cause) {
  distrustCache(true);
  // The last line of a Python traceback names the error.
  const lines = (cause instanceof Error ? cause.message : String(cause)).trim().split("\n");
  enter("failed", { failure: { reason, detail: lines[lines.length - 1] } });
}

/** @type {Call} */
function send(name, args) {
  const request = JSON.stringify({ call: name, args });
  let reply;
  try {
    reply = JSON.parse(handle(request));
  } catch (error) {
    // An exception in Python leaves the interpreter usable; anything else has broken it.
    if (!(error instanceof Error && error.name === "PythonError")) fail("crashed", error);
    throw error;
  }
  if (reply.error) throw new Refusal(reply.error);
  return reply.ok;
}

/** Call Python, which must be ready. Throws a `Refusal` when it says no. @type {Call} */
export function call(name, args) {
  if (engine.phase !== "ready") throw new Error(`Cannot call ${name}: Python is ${engine.phase}`);
  return send(name, args);
}

/**
 * Call Python as soon as it is ready.
 * @template {keyof Calls} Name
 * @param {Name} name
 * @param {Calls[Name]["args"]} args
 */
export async function ask(name, args) {
  await engineReady;
  return call(name, args);
}

/** Show the download and notice a hang. A start that recovers after its timeout still counts. */
function watchStart() {
  let percent = 0;
  let idleSeconds = 0;
  let quiet = true;
  const show = () => {
    if (percent < 100) enter("downloading", { progress: percent / 100 });
    else if (engine.phase !== "starting") enter("starting");
  };
  const reveal = setTimeout(() => {
    quiet = false;
    show();
  }, QUIET_DOWNLOAD);
  // Count ticks rather than read the clock, so that time while the phone is asleep does not count.
  let watchdog = setInterval(() => {
    if (document.hidden || ++idleSeconds !== PATIENCE) return;
    fail("timeout", `Nothing happened for ${PATIENCE} s while ${engine.phase}`);
  }, 1000);
  return {
    /** @param {number} share */
    onProgress(share) {
      const before = percent;
      percent = Math.floor(share * 100);
      idleSeconds = 0;
      if (watchdog && !quiet && percent !== before) show();
    },
    stop() {
      clearTimeout(reveal);
      clearInterval(watchdog);
      watchdog = 0;
    },
  };
}

/** @param {() => void} onChange called whenever `engine` has changed */
export async function startEngine(onChange) {
  notify = onChange;
  const lacking = ["WebAssembly", "DecompressionStream"].find((name) => !Reflect.get(window, name));
  if (lacking) return fail("unsupported", `${lacking} is not available`);
  enter("starting");
  const watch = watchStart();
  try {
    handle = await throughCache(() => startPython(watch.onProgress));
    send("game.ping", {});
  } catch (error) {
    return fail(error instanceof DownloadError ? "download" : "crashed", error);
  } finally {
    watch.stop();
  }
  performance.mark("engine-ready");
  distrustCache(false);
  announceReady();
  enter("ready");
}
