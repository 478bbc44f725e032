// What the whole page is told before each drawing: language, colours, text size and room.

import { language, useLanguage } from "../../locales/language.js";
import { preferences } from "../../session/preferences.js";
import { redraw } from "../../session/redraw.js";
import { hush } from "../notices/messages.js";
import { forgetRoom, room } from "./room.js";

const darkSystem = matchMedia("(prefers-color-scheme: dark)");
darkSystem.addEventListener("change", redraw);
addEventListener("languagechange", redraw);

/** Setting any of these restyles the whole page, even to the same value. @param {HTMLElement} root */
export function applyAppearance(root) {
  const chosen = preferences();
  const page = document.documentElement;
  const theme = chosen.theme === "auto" ? (darkSystem.matches ? "dark" : "light") : chosen.theme;
  // A message in the former language goes with it.
  useLanguage(chosen.language)?.then(hush);
  if (page.lang !== language) page.lang = language;
  if (page.dataset.theme !== theme) page.dataset.theme = theme;
  if (page.dataset.text !== chosen.textSize) {
    page.dataset.text = chosen.textSize;
    forgetRoom();
  }
  const { pane, isWide } = room();
  root.classList.toggle("two-panes", pane > 0);
  root.classList.toggle("wide", isWide);
  const width = `${pane}rem`;
  if (root.style.getPropertyValue("--pane") !== width) root.style.setProperty("--pane", width);
}
