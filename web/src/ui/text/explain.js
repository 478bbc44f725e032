import { startErrors } from "#words";
import { errorTexts } from "../../locales/language.js";

/** The cause of any error, in the user's language. @param {unknown} error */
export function explain(error) {
  const { code, fields, message } = /** @type {any} */ (error) ?? {};
  if (Object.hasOwn(errorTexts, code)) return errorTexts[code](fields);
  // The last line of a Python traceback names the error.
  const lines = String(message ?? error).trim();
  return startErrors.unexpected({ detail: lines.split("\n").at(-1) });
}
