// Files in and out.

import { language } from "../../locales/language.js";

/** @typedef {";" | ","} Separator */

/** Spreadsheets part cells with a semicolon wherever the comma is the decimal mark. @returns {Separator} */
export const csvSeparator = () =>
  [language, navigator.language].some((tag) => (0.5).toLocaleString(tag).includes(",")) ? ";" : ",";

/** @param {string} text */
export const csvFile = (text) => new Blob([text], { type: "text/csv;charset=utf-8" });

/** @param {string} text */
export const jsonFile = (text) => new Blob([text], { type: "application/json" });

/** @param {Blob} content @param {string} name */
export const called = (content, name) => new File([content], name, { type: content.type });

/** A name that any file system takes, whatever the players are called. @param {string[]} parts @param {string} ending */
export function fileName(parts, ending) {
  const name = ["Romme", ...parts].join(" ").replace(/[^\p{L}\p{M}\p{N}]+/gu, "-");
  return `${[...name].slice(0, 60).join("").replace(/-$/, "")}.${ending}`;
}

/** Open the system's file picker. Without `accept` any type is offered, so that a wrong one gets an explanation. @param {(file: File) => unknown} picked */
export function pickFile(picked, accept = "") {
  // Safari forgets a picker whose input is not in the page.
  document.getElementById("picker")?.remove();
  const input = Object.assign(document.createElement("input"), {
    id: "picker",
    type: "file",
    accept,
    hidden: true,
  });
  input.addEventListener("change", () => input.files?.[0] && picked(input.files[0]));
  document.body.append(input);
  input.click();
}

/** The bytes go to Python as they are, which works out their encoding. @param {Blob} file @returns {Promise<string>} */
export function readAsBase64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file.slice());
  });
}
