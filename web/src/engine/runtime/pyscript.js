// PyScript reads its configuration from the page as it loads, so the script element comes first.
import { hooks } from "@pyscript/core";

// PyScript turns its default worker hook into a string for `Function()`, which our policy forbids.
hooks.worker.onBeforeRunAsync.clear();

/**
 * Resolves with the bridge's `handle` once PyScript has run `script`, which imports it.
 * @param {HTMLScriptElement} script
 * @param {() => Promise<void>} breathe lets the page paint and take input
 * @returns {Promise<(request: string) => string>}
 */
export const bridgeFrom = (script, breathe) =>
  new Promise((resolve, reject) => {
    hooks.main.onReady.add((/** @type {any} */ { interpreter, io }) => {
      const { stderr } = io;
      io.stderr = (/** @type {unknown} */ problem) =>
        problem instanceof Error ? reject(problem) : stderr(problem);
      script.addEventListener("py:done", async () => {
        await breathe();
        resolve(interpreter.globals.get("handle"));
      });
    });
  });
