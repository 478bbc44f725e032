// The guide's figures and pictured examples, which Python works out under the table's rules.

import { asker } from "../referee/answers.js";

/** @import { Examples } from "#bridge" */

const ask = asker("guide.examples");

/** Null until Python has started. */
export function examples() {
  const answer = ask({});
  return "pack" in answer ? /** @type {Examples} */ (answer) : null;
}
