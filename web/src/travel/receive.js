// Whatever comes in: read it, ask what is unclear, and show the preview for its kind.

import { html } from "lit-html";
import { ask, Refusal } from "../engine/engine.js";
import { redraw } from "../state/changes.js";
import { limits } from "../state/declared.js";
import { frame } from "../ui/frame.js";
import { back, open, replace } from "../ui/navigation.js";
import { common } from "../words/common-words.js";
import { explain } from "../words/error-words.js";
import { matchArrival } from "./arriving-match.js";
import { rulesArrival } from "./arriving-rules.js";
import { readAsBase64 } from "./files.js";
import { receiveWords as t } from "./receive-words.js";
import { backupArrival } from "./restore.js";
import { choiceWords } from "./sheet-words.js";
import { breathe, waiting } from "./waiting.js";
import "./travel.css";

/** @typedef {{text: string, base64?: boolean}} Content */

/** @param {string} text */
export const receiveText = (text) => receive(text.length, async () => ({ text }));

/** @param {File} file */
export const receiveFile = (file) =>
  receive(file.size, async () => ({ text: await readAsBase64(file), base64: true }), file.name);

/** @param {any} found @returns {Promise<import("../ui/navigation.js").Screen>} */
async function previewOf(found) {
  if (found.kind === "backup") return backupArrival(found);
  return found.kind === "rules" ? rulesArrival(found.rules) : matchArrival(found);
}

/** @param {number} size @param {() => Promise<Content>} content @param {string} [name] */
function receive(size, content, name) {
  /** @type {Record<string, string>} */
  const answers = {};
  /** @type {unknown} */
  let problem = null;
  let closed = false;

  async function read() {
    problem = null;
    redraw();
    try {
      if (size > limits.fileBytes) {
        const fields = { megabytes: limits.fileBytes / 1e6 };
        throw new Refusal({ code: "too_large", fields, message: "" });
      }
      await breathe();
      const preview = await previewOf(
        await ask("travel.receive", { ...(await content()), answers }),
      );
      if (!closed) replace(preview);
    } catch (error) {
      problem = error;
      redraw();
    }
  }

  /** @param {Refusal} doubt */
  function question({ code, fields }) {
    /** @param {string} choice */
    const answer = (choice) => {
      answers[fields.question] = choice;
      read();
    };
    return frame({
      title: t.question,
      subtitle: name,
      kind: "travel",
      body: html`<div class="stack"><p class="panel lead" role="alert">${explain(problem)}</p></div>`,
      dock: html`${fields.choices.map(
        (/** @type {string} */ choice) =>
          html`<button class="primary" @click=${() => answer(choice)}>${choiceWords[`${code}:${choice}`]?.(fields)}</button>`,
      )}
        <button @click=${back}>${common.cancel}</button>`,
    });
  }

  function render() {
    if (problem instanceof Refusal && problem.fields.question) return question(problem);
    if (!problem) return frame({ title: t.opening, subtitle: name, body: waiting() });
    return frame({
      title: t.refused,
      subtitle: name,
      kind: "travel",
      body: html`<div class="stack">
        <p class="panel lead trouble" role="alert">${explain(problem)}</p>
        <p class="quiet">${t.nothingChanged}</p>
      </div>`,
      dock: html`<button @click=${back}>${t.close}</button>`,
    });
  }

  // A name of its own, so that a second link is not mistaken for the one on screen.
  open({
    name: `receive:${performance.now()}`,
    render,
    leave() {
      closed = true;
    },
  });
  read();
}
