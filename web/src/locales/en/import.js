import { counts } from "./common.js";
import { counted } from "./grammar.js";

/** @import { ErrorTexts } from "../phrases.js" */

/** Why a spreadsheet or an export of ours cannot be read. @satisfies {ErrorTexts} */
export const importErrors = {
  sheet_no_hands: (f) => `Row ${f.row}: this deal needs every hand’s value, in a row “${f.label}”.`,
  sheet_changed_export: (f) =>
    `Row ${f.row}, column ${f.letter}: ${f.value} has no meaning in a spreadsheet that Rommé saved.`,
  sheet_above_export: (f) =>
    `Row ${f.row} holds numbers, but stands above what Rommé saved. Remove it, or bring it in as a file of its own.`,
  sheet_export_column: (f) =>
    `Row ${f.row}, column ${f.letter}: this column is no part of what Rommé saved. Remove it. If it is a player’s, give it a total and a place before “Went out”.`,
  sheet_export_out: (f) =>
    `Row ${f.row}, column ${f.letter}: this must name who went out, spelt as in the top row, or hold “/” for nobody.`,
  sheet_export_deal: (f) =>
    `Row ${f.row} has details of deal ${f.deal}, which is no longer on the sheet. Delete that row, or give it the deal’s new number.`,
  sheet_export_figure: (f) =>
    `Row ${f.row}, column ${f.letter}: ${f.value} does not fit the rules and the details of this deal, which give ${f.due}. Check the figure, who went out, and the rows with this deal’s number below the totals. If you renumbered the deals, renumber those rows too.`,
  sheet_export_cut: (f) =>
    `The match that begins in row ${f.row} is cut short: it has no row “${f.label}”.`,
  part_missing: (f) =>
    `The first ${f.part === "workbooks" ? "Excel or LibreOffice" : "spreadsheet"} file needs a connection, to download the reader once. Without one, copy the cells and paste them instead.`,
  workbook: () =>
    "This is a spreadsheet of another kind (such as Numbers) or a zip archive. Open it and save it as .xlsx, .ods or CSV, or copy the cells and paste them instead.",
  sheet_too_large: (f) =>
    `The spreadsheet is too large: it may hold ${f.rows} rows and ${f.cells} cells, in ${f.columns} columns. Bring it in a part at a time.`,
  sheet_second_match: (f) => `This holds ${f.count} matches, not one.`,
  empty_file: () => "There is nothing in it.",
  not_text: () =>
    "This file is no score sheet, match file or backup that Rommé can read. If it is a spreadsheet, save it again as “CSV UTF-8”.",
  is_backup: () => "This is a backup of many matches. Restore it instead.",
  not_a_link: () =>
    "This link holds no Rommé match and no house rules. Copy the whole link, with everything after the #.",
  damaged_link: () => "The link is cut short or damaged. Ask for it again, or for a file instead.",
  sheet_no_names: () =>
    "No score sheet was found. It needs a row of at least two names, each in its own cell, and then a row for each deal.",
  sheet_no_deals: () => "There are no scores under the names.",
  sheet_open_quote: (f) => `A quotation mark in row ${f.row} is not closed.`,
  workbook_encrypted: () =>
    "This file is locked by a password. Save a copy without one, or copy the cells and paste them instead.",
  workbook_damaged: (f) =>
    f.cut
      ? "This file is cut short. Download or copy it again, or ask for it again."
      : "This file is damaged or of an unusual kind. Open it and save it again as .xlsx or CSV, or copy the cells and paste them instead.",
  workbook_too_large: (f) =>
    f.cell
      ? `A tab of this file reaches as far as cell ${f.cell}, which is too far. Clear that cell, or save the scores as a file of their own.`
      : `This file is too large: unpacked, it may take at most ${f.megabytes} MB. Save the tabs with the scores as a file of their own.`,
};

export const receiveWords = {
  /** @type {Record<string, string>} */
  remarks: {
    same: "This match is already on this phone.",
    back: "You deleted this match, but it has been changed on another phone since.",
    gone: "You deleted this match on this phone.",
  },
  nearlySame:
    "You have a match of this day with nearly the same figures. It stays in the archive, and the sheet will ask whether the two are one.",
  sameEvening: "You have scored this match too, with the same figures. It will count once.",
  withoutState:
    "Part of this file is damaged. Its deals are whole, but it may raise needless questions.",
  merge: "Update and open",
  bringBack: "Bring it back",
  keepBoth: "Keep both",
  retry: "Try again",
  paste: "Or paste a link or spreadsheet cells",
  file: "Open a file",
  aboutFile:
    "A book from another phone, a backup, a match file, or an Excel, LibreOffice or CSV file.",
  chooseFile: "Choose a file",
  paper: "Or from paper",
  aboutPaper: "Type in the date, names and final totals from an old notebook.",
  spreadsheetShape: "The simplest score sheet",
  aboutSpreadsheet:
    "A row of names, then a row for each deal, with 0 or a dash for whoever went out. Many evenings, dates, running totals and extra columns are fine: you see how it is read before anything is added.",
  opening: "Opening",
  refused: "This cannot be opened",
  nothingChanged: "Nothing on this phone was changed.",
  matchTitle: "A Rommé match",
  keep: "Keep for later",
  keepAndOpen: "Keep and open",
  startScoring: "Start scoring",
  kept: "Kept. You will find it in the archive.",
  rulesTitle: "Somebody’s house rules",
  aboutRules: "Those that differ from yours come first.",
  sameRules: "These are the rules you already play by.",
  soFar: (/** @type {string} */ value) => `Yours so far: ${value}`,
  rulesHere: "Try them on this match",
  keepRules: "Use for new matches",
  rulesKept: "New matches will start with these house rules.",
  setKept: (/** @type {string} */ name) => `Saved as “${name}”. New matches will start with it.`,
  otherSet: (/** @type {string} */ name) =>
    `You have different rules called “${name}”. What differs comes first.`,
  replaceSet: "Replace mine",
  downloading: "Loading the spreadsheet reader…",
};

export const restoreWords = {
  verdicts: {
    new: "New on this phone",
    same: "Already here",
    changed: "Brought up to date",
    back: "Deleted here, and coming back",
    deleted: "Deleted there, and going to the bin",
    gone: "Deleted here, and staying so",
  },
  bringBack: "Bring back what was deleted here",
  /** @type {Record<string, (number: number, cause: string) => string>} */
  damagedOne: {
    match: (number, cause) => `Match ${number}: ${cause}`,
    tournament: (number, cause) => `Tournament ${number}: ${cause}`,
    group: (_, cause) => `The list of deleted matches: ${cause}`,
  },
  withoutState: (/** @type {number} */ count) =>
    `${counted(count, "entry is", "entries are")} partly damaged. The deals are whole, but needless questions may come up.`,
  restored: (/** @type {string} */ what) => `${what} restored.`,
  merged: (/** @type {string} */ what) => `${what} brought up to date.`,
  binned: (/** @type {string} */ what) => `${what} moved to the bin.`,
  stayDeleted: (/** @type {string} */ what) => `Still deleted: ${what}.`,
  numbered: (/** @type {string} */ name) =>
    `Different house rules had one name, so some are now called “${name}”.`,
  /** @type {(old: string, name: string) => string} */
  renamed: (old, name) => `${old} is now ${name}.`,
  questions: (/** @type {number} */ count) =>
    `${counted(count, "question is", "questions are")} open.`,
  unchanged: "Your matches stay as they are.",
  restore: "Restore",
  restoreTitle: "Restore a backup",
  from: (/** @type {string} */ date) => `Made on ${date}`,
  checking: "Checking the matches…",
  /** @type {(count: number, tournaments: number) => string} */
  holds: (count, tournaments) => `This backup holds ${counts.stored(count, tournaments)}`,
  damaged: "Cannot be read",
  nothingNew: "Everything in it is already here.",
  aboutDamaged: "The backup cannot be restored whole, and nothing has been changed. Keep the file.",
  withoutDamaged: "Restore the readable matches only",
  ruleSets: "Saved house rules",
  setsLeftOut: (/** @type {number} */ count) =>
    `Saved house rules that cannot be read, and will be left out: ${count}.`,
  namesLeftOut: (/** @type {number} */ count) =>
    `Left out of the list of known players: ${counted(count, "entry", "entries")} (no usable name, or too many).`,
};

export const scanWords = {
  title: "Scan a QR code",
  point: "Point at the code on the other phone, so that it fills most of the picture.",
  holdStill: "Hold still until the ring is full.",
  progress: "Read so far",
  notOurs: "That code is not from Rommé.",
  noCode: "No QR code can be read in that photo. Try a sharper one, from straight ahead.",
};
