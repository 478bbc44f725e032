// Reading the totals aloud. Many browsers' usual voice is a server's, which must not get the names.

import { voiceWords as t } from "#words";
import { language, locale } from "../../locales/language.js";
import { prefer, preferences } from "../../session/preferences.js";
import { redraw } from "../../session/redraw.js";
import { hush, say } from "../notices/messages.js";
import { spokenTotals } from "../text/spoken-totals.js";

/** Asking starts the device's speech service, so nothing asks until it is wanted. */
function ownVoice() {
  if (!window.speechSynthesis) return undefined;
  speechSynthesis.onvoiceschanged = redraw;
  const own = speechSynthesis
    .getVoices()
    .filter((voice) => voice.localService && voice.lang.startsWith(language));
  const near = own.filter((voice) => voice.lang.replace("_", "-") === locale());
  return own.find((voice) => voice.default) ?? near.at(0) ?? own.at(0);
}

export const hasVoice = () => ownVoice() !== undefined;
export const readsAloud = () => preferences().readAloud && hasVoice();

export function readTotals() {
  const voice = preferences().readAloud && ownVoice();
  const text = voice && spokenTotals();
  if (!voice || !text) return;
  speechSynthesis.cancel();
  speechSynthesis.speak(
    Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang }),
  );
}

/** @param {boolean} on */
export function setReadAloud(on) {
  if (on && !hasVoice()) return say(t.noVoice);
  hush();
  prefer({ readAloud: on });
  if (on) readTotals();
  else speechSynthesis.cancel();
}

// The list of voices comes a while after the first question.
readsAloud();
