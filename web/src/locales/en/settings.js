import { counts } from "./common.js";
import { counted } from "./grammar.js";

/** These are apart from the others because the first screen needs them. */
export const installHintWords = {
  inTab:
    "Safari may clear your matches after a week without a visit. On the Home Screen they stay.",
  inApp: "Scored in Safari before? Those matches can be carried over.",
  how: "Show me how",
};

export const installWords = {
  installing: "Install",
  offer: "Installed, Rommé opens like any app, and its matches are safer.",
  install: "Install",
  notNow: "Not now",
  installed: "Rommé is installed on this phone.",
  byMenu:
    "If it is not installed yet, look for “Install app” or “Add to Home screen” in the browser’s menu.",
  iosSteps: [
    "In Safari’s bar or its ••• menu, tap “Share”.",
    "Scroll down, choose “Add to Home Screen”, then “Add”.",
    "Open Rommé from the Home Screen once while you have a signal, and use it from there.",
  ],
  carrying: "Carry matches over",
  carryingAbout: "The installed app starts empty: it cannot see what Safari has stored.",
  /** @type {(backUp: string, bringIn: string) => string[]} */
  carrySteps: (backUp, bringIn) => [
    `In Safari, open the settings, tap “${backUp}” and save the file to Files.`,
    `In the installed app’s settings, tap “${bringIn}” and pick that file.`,
  ],
  storage: "Storage",
  kept: "The browser has agreed not to clear the matches by itself.",
  notKept: "The browser may clear the matches, for example when space runs short.",
  onlyHere: "They are on this phone only, so make a backup now and then.",
  askToKeep: "Protect the matches from being cleared",
  refused: "The browser said no. It usually agrees once the app is installed.",
  used: (/** @type {string} */ used) => `${used} in use, the app itself included.`,
  withoutSignal: "With no signal",
  /** @type {Record<string, {about: string, kept: string}>} */
  parts: {
    camera: {
      about: "Counting by camera takes a card reader that is downloaded on first use.",
      kept: "The camera counts with no signal too.",
    },
    spreadsheets: {
      about: "The first CSV file needs a small download.",
      kept: "CSV files open with no signal too.",
    },
    workbooks: {
      about: "So does the first Excel or LibreOffice file.",
      kept: "Excel and LibreOffice files open with no signal too.",
    },
  },
  download: (/** @type {string} */ size) => `Download now (${size})`,
  downloading: "Downloading…",
  noDownload: "The download failed. Try again with a connection.",
};

export const settingsWords = {
  backup: "Backup",
  aboutBackup:
    "Your matches are on this phone only. A backup is one file: keep it somewhere else too. Opening one adds its matches to those here.",
  choose: "Open a backup",
  exportAll: "Save all matches as a spreadsheet",
  exporting: "Writing the spreadsheet",
  exportName: "matches",
  nothingToExport: "There is no match to save yet.",
  exported: (/** @type {number} */ count) => `${counted(count, "match", "matches")} saved.`,
  notExported: (/** @type {number} */ count) =>
    `${counted(count, "match", "matches")} could not be read and ${count === 1 ? "is" : "are"} left out.`,
  exportIncomplete: "The storage could not be read, so matches may be missing.",
  display: "Display",
  textSize: "Text size",
  sizes: { normal: "Normal", large: "Large", largest: "Largest" },
  theme: "Colours",
  themes: { auto: "As phone", light: "Light", dark: "Dark" },
  language: "Language",
  browsersLanguage: "As phone",
  atTheTable: "At the table",
  runningTotals: "Running totals",
  runningTotalsAbout: "Show the total under each figure.",
  awake: "Keep the screen on",
  awakeAbout: "While a match is running.",
  wakeTrouble: {
    unsupported: "This browser cannot do that. Set a longer screen timeout on the phone instead.",
    oldIos:
      "An installed app cannot do that before iOS 18.4. Set a longer Auto-Lock in the phone’s settings instead.",
    refused: "The phone refuses just now, perhaps to save the battery.",
  },
  thisDevice: "This phone",
  readyOffline: "Works with no signal",
  notReadyOffline: "Needs a connection so far",
  rescued: "Download unreadable data",
  licences: "Licences",
  cameraLicences: "The camera’s licences",
};

export const backupWords = {
  fileName: "backup",
  /** @type {(count: number, tournaments: number, files: number) => string} */
  made: (count, tournaments, files) =>
    `Backup of ${counts.stored(count, tournaments)} saved${files > 1 ? ` as ${files} files` : ""}.`,
  inDownloads: "Look in your downloads.",
  withoutHalfEntered: "The half-entered deal is not in it.",
  incomplete: (/** @type {number} */ count) =>
    `Saved ${counts.stored(count, 0)}. The storage could not be read, so any others are missing from this backup.`,
  last: (/** @type {string} */ when) => `Last backup: ${when}`,
  none: "No backup yet",
  unsaved: (/** @type {number} */ count) => `${count} matches are not backed up`,
};
