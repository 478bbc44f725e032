import { html } from "lit-html";
import { wholeName } from "../text/names.js";
import { icon } from "./icons.js";
import "./tick.css";

/** A name to tick. @param {string} name @param {boolean} isTicked @param {() => unknown} toggle */
export const tick = (name, isTicked, toggle) =>
  html`<button class="tick" role="checkbox" aria-checked=${isTicked} data-once @click=${toggle}>${icon("check")}${wholeName(name)}</button>`;
