import { Refusal } from "../engine/engine.js";

/** A refusal by the page itself, worded by its code like those from Python. @param {string} code */
export const refusal = (code) => new Refusal({ code, fields: {}, message: code });
