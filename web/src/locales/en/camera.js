import { counted } from "./grammar.js";

export const cameraWords = {
  handOf: (/** @type {string} */ name) => `${name}’s hand`,
  oneOf: (/** @type {number} */ at, /** @type {number} */ all) => `${at} of ${all}`,
  yourHand: "Your hand",
  forReferee: "Can I open?",
  photo: "Photo",
  picture: "The picture that was read",
  cardsRead: "Cards read",
  doubtful: (/** @type {string} */ card) => `${card}, in doubt`,
  hold: "Read now",
  again: "Read again",
  nextHand: "Next hand",
  starting: "Starting the camera…",
  point: "Point at the cards, fanned or spread.",
  holdStill: "Hold still…",
  reading: "Reading the picture…",
  lastHand: "That looks like the last hand.",
  pointAtNext: "Point at the next one.",
  tooMany: (/** @type {number} */ most) =>
    `A hand has at most ${most} cards. Tap one to remove it.`,
  areTheyJokers: (/** @type {number} */ count) =>
    String(
      count === 1 ? "Is the marked card a joker? Tap it." : "Are the marked cards jokers? Tap one.",
    ),
  isItAJoker: "Is this a joker?",
  yesAJoker: "Yes, a joker",
  lowAce: "The ace costs 1 with its 2 and 3. Tap a card to change it.",
  replaces: "replaces what is entered",
  notTaken: (/** @type {number} */ count) =>
    `Not entered: ${counted(count, "card", "cards")} from the camera.`,
  take: "Enter them",
  nextPhoto: "Choose a photo of this hand.",
  noCards: "No cards found.",
  tapToChange: "Are they all there? Tap a card to change it.",
  checkMarked: (/** @type {number} */ count) =>
    `Check the marked ${count === 1 ? "card" : "cards"}.`,
  mayLack: "A card may be missing.",
  advice: {
    light: "More light would help.",
    closer: "Come closer, with all the cards in view.",
    spread: "Spread the cards, so that each shows a corner.",
  },
  orAgain: {
    light: "Or try again in more light.",
    closer: "Or try again from closer.",
    spread: "Or spread them and try again.",
  },
  changeCard: "Change card",
  addCard: "Add a card",
  readAs: (/** @type {string} */ card) => `Read as ${card}`,
  isRight: "It is right",
  broken: "The card reader cannot run in this browser just now. Use the keys instead.",
};

export const cameraDownloadWords = {
  downloading: "Loading the card reader. After the first time it works with no signal.",
  failed:
    "The camera needs a connection the first time, to download its card reader. Until then, use the keys.",
  useKeys: "Use the keys",
};

export const lensWords = {
  choosePhoto: "Choose a photo",
  viewfinder: "Viewfinder",
  noPicture: "That file is not a picture that opens here. JPEG and PNG always do.",
  troubles: {
    refused:
      "Rommé may not use the camera. You can allow it in the browser’s settings for this site, or choose a photo.",
    missing: "No camera was found on this phone. You can choose a photo instead.",
    busy: "The camera does not start. Another app may be using it.",
    paused: "The phone has paused the camera. End any call, leave split screen, and try again.",
    insecure:
      "The browser offers the camera only on an https address. You can choose a photo instead.",
  },
};

export const voiceWords = {
  readAloud: "Read aloud",
  about: "The totals after each deal, in a voice that is on this phone.",
  noVoice: "Nothing can be read aloud: this phone has no English voice of its own.",
};
