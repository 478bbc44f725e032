/** Python said no: `code` says why, and `fields` hold what the message needs. */
export class Refusal extends Error {
  /** @param {{code: string, fields: Record<string, any>, message: string}} error */
  constructor({ code, fields, message }) {
    super(message);
    this.code = code;
    this.fields = fields;
  }
}

/** A refusal by the page itself, worded by its code like those from Python. @param {string} code @param {Record<string, unknown>} [fields] */
export const refusal = (code, fields = {}) => new Refusal({ code, fields, message: code });

/**
 * What `work` returns or, if it is refused, what `instead` does. Any other error is thrown on.
 * @template T, U
 * @param {() => T} work @param {(refusal: Refusal) => U} instead
 */
export function unlessRefused(work, instead) {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return instead(error);
    throw error;
  }
}
