// The real core, on CPython. The store calls Python synchronously, so a worker talks to the process
// while the caller waits.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import {
  isMainThread,
  MessageChannel,
  receiveMessageOnPort,
  Worker,
  workerData,
} from "node:worker_threads";

const SERVE = `
import sys
from romme_core.bridge import handle
for line in sys.stdin:
    try:
        print(handle(line), flush=True)
    except Exception:
        sys.excepthook(*sys.exc_info())
        print(flush=True)`;

function serve({ port, signal }) {
  const cwd = new URL("../..", import.meta.url);
  const options = { cwd, stdio: ["pipe", "pipe", "inherit"] };
  const python = spawn(process.env.ROMME_PYTHON ?? "python3", ["-X", "utf8", "-c", SERVE], options);
  const reply = (text) => {
    port.postMessage(text);
    Atomics.store(signal, 0, 1);
    Atomics.notify(signal, 0);
  };
  createInterface({ input: python.stdout }).on("line", reply);
  python.on("exit", () => reply(""));
  port.on("message", (request) => python.stdin.write(`${request}\n`));
}

function start() {
  const { port1, port2: port } = new MessageChannel();
  const signal = new Int32Array(new SharedArrayBuffer(4));
  new Worker(new URL(import.meta.url), {
    workerData: { port, signal },
    transferList: [port],
  }).unref();
  return (request) => {
    Atomics.store(signal, 0, 0);
    port1.postMessage(request);
    Atomics.wait(signal, 0, 0);
    const { message } = receiveMessageOnPort(port1);
    if (!message) throw new Error(`Python crashed on ${request}`);
    return message;
  };
}

const handle = isMainThread ? start() : serve(workerData);
/** The core has no state, and several tabs ask for the same view. */
const replies = new Map();

/** A `call` that throws this class of refusal. */
export const calling = (Refusal) => (name, args) => {
  const request = JSON.stringify({ call: name, args });
  if (replies.size > 2000) replies.clear();
  if (!replies.has(request)) replies.set(request, handle(request));
  const { ok, error } = JSON.parse(replies.get(request));
  if (error) throw new Refusal(error);
  return ok;
};
