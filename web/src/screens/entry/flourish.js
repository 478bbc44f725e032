// A short animation for a Hand-Rommé. It blocks no tap, and is skipped if the user prefers less motion.

import { html, render } from "lit-html";
import { markWords } from "#words";
import { icon } from "../../ui/controls/icons.js";
import { STARRED } from "../../ui/text/marks.js";
import "./flourish.css";

const STARS = 10;

export function flourish() {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const stage = Object.assign(document.createElement("div"), { className: "flourish centred" });
  stage.setAttribute("aria-hidden", "true");
  const stars = Array.from(
    { length: STARS },
    (_, at) => html`<span .style=${`--turn:${at / STARS}turn`}>${icon("star")}</span>`,
  );
  render(html`${stars}<b>${markWords[STARRED].name}!</b>`, stage);
  stage.addEventListener("animationend", () => stage.remove());
  document.body.append(stage);
}
