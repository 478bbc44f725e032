// A command that is given before Python is ready waits in a notice, where it can be called off.

import { noticeWords as t } from "#words";
import { engine } from "../../engine/engine.js";
import { redraw } from "../../session/redraw.js";
import { watchTop } from "../layout/navigation.js";
import { say } from "./messages.js";
import { notice } from "./notice.js";

/** @typedef {{what: () => string, isLeft: () => boolean, end: (goAhead: boolean) => void}} Waiting */

/** By kind: the same command again replaces the one that waits. @type {Map<string, Waiting>} */
const waiting = new Map();

/** Resolves with whether to go ahead. @param {string} kind @param {() => string} what @returns {Promise<boolean>} */
export function untilReady(kind, what) {
  waiting.get(kind)?.end(false);
  redraw();
  return new Promise((resolve) => {
    /** @param {boolean} goAhead */
    function end(goAhead) {
      waiting.delete(kind);
      resolve(goAhead);
      redraw();
    }
    waiting.set(kind, { what, isLeft: watchTop(), end });
  });
}

/** Returns whether anything was waiting. */
export function callOffWaiting() {
  const { size } = waiting;
  for (const { end } of waiting.values()) end(false);
  return size > 0;
}

/** @param {Waiting} command */
function callOff({ what, end }) {
  end(false);
  say(t.notDone(what()));
}

/** Call at each drawing. A command is called off when its screen closes. */
export function settleWaiting() {
  for (const command of waiting.values()) {
    if (command.isLeft()) callOff(command);
    else if (engine.phase === "ready") command.end(true);
  }
}

export const waitingCommands = () =>
  [...waiting.values()].map((command) =>
    notice("status", t.waiting(command.what()), { label: t.callOff, run: () => callOff(command) }),
  );
