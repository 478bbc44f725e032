import { counted } from "./grammar.js";

/** @import { ErrorTexts } from "../phrases.js" */

/** @satisfies {ErrorTexts} */
export const exchangeErrors = {
  cut_link: (f) =>
    `The link is cut short: only ${f.found} of its ${f.length} characters are here. Copy the whole message and paste it under “Open a link or file”. Or ask for the link without the picture, or for the whole book.`,
  one_frame: () => "This is one picture of a moving code. Rommé’s own scanner reads all of it.",
  too_many_matches: (f) => `This book is too large: it may hold ${f.most} matches.`,
};

export const exchangeWords = {
  sendTitle: "Send to the others",
  forTheOthers: "For the others",
  neverSent: "A picture and a link",
  lastSent: (/** @type {string} */ when) => `Last sent ${when}`,
  whatGoes: "What is sent",
  /** @type {(evening: string, others: number) => string} */
  inLink: (evening, others) =>
    `The result as a picture. The link has ${evening} of that day${others ? ` and ${counted(others, "other", "others")}` : ""}, with deals, rules and notes.`,
  inBook: (/** @type {string} */ what) =>
    `The book is all your results: ${what}, with deals, rules and notes.`,
  /** @type {(people: string, group: string) => string} */
  names: (people, group) => `Names: ${people}${group ? `, and “${group}” for the group` : ""}.`,
  whoeverHasLink: "Whoever has the link can read it, and can send you changes.",
  whoeverHasBook: "Whoever has the book can read it, and can send you changes.",
  sendBoth: "Send picture and link",
  copied: "Copied. Paste it into your chat.",
  sent: "Sent.",
  sentWithPicture: "Sent. Is the link missing in the chat?",
  linkAlone: "Send link",
  tooLong: "Not all of this evening fits into a link. Send the whole book too.",
  wholeBook: "The whole book",
  aboutOnlyMatch: "As text, a QR code or a spreadsheet",
  aboutWholeBook: "For a phone that has missed evenings",
  nothingYet: "There is nothing to send yet. You can open what another phone has.",
  packing: "Packing the book…",
  sendBook: "Send the whole book",
  showCode: "Show a QR code",
  fileName: "book",
  inFile: (/** @type {string} */ address) =>
    `This is a score book for Rommé.\nSave this file, and choose it in the Rommé app: “Menu”, “Open a link or file”.\nThe app is at ${address}`,
  savedBook: (/** @type {string} */ name) => `Saved as ${name}. Send that file to the others.`,
  codes: {
    book: {
      title: "The book as a QR code",
      about: "On the other phone: “Menu”, “Open a link or file”, “Scan a QR code”.",
    },
    reply: {
      title: "What the other phone lacks",
      about: "Scan this with the other phone. Then both have the same book.",
    },
    tournament: {
      title: "The tournament as a QR code",
      about: "On the other phone: “Menu”, “Open a link or file”, “Scan a QR code”.",
    },
  },
  movingCode: "Moving QR code",
  takes: (/** @type {number} */ seconds) =>
    `It takes about ${seconds < 90 ? counted(seconds, "second", "seconds") : `${Math.round(seconds / 60)} minutes`}.`,
  isPaused: "The code must move to be read.",
  pause: "Pause",
  play: "Start",
  scanBack: "Now scan theirs",
  tooLongForCode: "This book is too long for a code. Send it as a file.",
  eveningTitle: "A Rommé evening",
  bookTitle: "A Rommé book",
  whenSent: (/** @type {string} */ totals) => `On the other phone: ${totals}`,
  lastEvening: (/** @type {string} */ day) => `Last played${day && ` on ${day}`}:`,
  whereToKeep: "Where to keep it",
  apart: "As a group of its own",
  togetherWith: (/** @type {string} */ name) => `Together with ${name || "my matches"}`,
  aboutApart: "Your own matches stay apart, and are not sent to these people.",
  aboutJoining: "The same name is the same person. When you send, they get your matches too.",
  keep: "Keep on this phone",
  join: "Combine the two",
  added: (/** @type {string} */ what) => `New on this phone: ${what}.`,
  same: "Both phones now have the same book.",
  moreHere:
    "This phone has something that the other lacks. Show it the code, or send it your whole book.",
  notSame: "The two books still differ. Exchange the whole book once more.",
  showBack: "Show what they lack",
  elsewhere: (/** @type {number} */ count) =>
    `Left unchanged, because you keep ${count > 1 ? "them" : "it"} in another group: ${counted(count, "match", "matches")}.`,
  nothingNew: "Nothing new for this phone.",
  scoredTwice: "A match that both phones scored counts once.",
  aboutKeeping: "This saves the matches on this phone. Later links add to them.",
  /** @type {(count: number, people: string) => string} */
  bookHolds: (count, people) =>
    `This book holds ${counted(count, "match", "matches")}, with ${people}.`,
  /** @type {(people: string, more: boolean) => string} */
  alsoWith: (people, more) => `That includes those with ${people}${more ? " and others" : ""}.`,
  strangers: (/** @type {string} */ people) =>
    `New since the last send: ${people}. If these are other people, keep their matches apart first.`,
  done: {
    new: "Also new",
    changed: "Brought up to date",
    back: "Back from the bin",
    deleted: "Moved to the bin",
  },
  wouldBe: { changed: "Would be rewritten", deleted: "Would go to the bin" },
  drastic: "This would delete or rewrite what is listed below.",
  deletesSheet: "Somebody has deleted the match that is on your sheet.",
  aboutBin: "What you bring back from the bin comes back on the other phones too.",
  takeAll: "Take everything",
  onlyNew: "Only what is new",
  deletesThere: "In the bin, and on the other phones too once you send.",
  takeOver: "Play on here",
  toQuestions: "To the questions",
  missing: (/** @type {number} */ count) =>
    `${counted(count, "evening is", "evenings are")} missing on this phone.`,
  behind: (/** @type {number} */ count) =>
    `${counted(count, "evening has", "evenings have")} changes that this phone lacks.`,
  howToGet: "How to get them",
  askForBook: "Ask for the whole book. On the other phone, tap “Send”, then “The whole book”.",
  doWithout: "Do without them",
  leave: "Remove all these matches from the phone",
  aboutLeaving: (/** @type {string} */ what) =>
    `This removes ${what} from this phone. Other phones keep what they have got, and can send it to you again.`,
  unsent: (/** @type {string} */ what) =>
    `Changed here and not sent since: ${what}. That may be on no other phone.`,
  leaveNow: "Remove from this phone",
  left: "The matches are removed from this phone.",
};

export const carryWords = {
  about: "Is Rommé on your Home Screen? That app does not see this page.",
  copy: "Copy for the app",
  copied: "Copied. Now open Rommé from your Home Screen and tap “Paste link”.",
  paste: "Paste link",
  noLink: "No link has been copied. Copy it in the chat or in Safari first.",
  notAllowed: "Pasting was not allowed. Tap the field and paste the link there.",
};
