// Reading the totals aloud. Many browsers' usual voice is a server's, which must not get the names.

import { voiceWords as t } from "#words";
import { language, locale } from "../../locales/language.js";
import { prefer, preferences } from "../../session/preferences.js";
import { redraw } from "../../session/redraw.js";
import { hush, say, spokenTotals } from "../notices/messages.js";
import { isIos, onTap } from "./platform.js";

/** Apple lists robotic and joke voices, such as Grandpa and Bubbles, among its ordinary ones. */
const NOVELTY = /com\.apple\.(eloquence|speech\.synthesis\.voice)\./;

/** Safari marks every voice as the default, so that flag alone cannot decide. @param {SpeechSynthesisVoice} voice */
const merit = (voice) =>
  (voice.default ? 4 : 0) +
  (NOVELTY.test(voice.voiceURI) ? 0 : 2) +
  (voice.lang.replace("_", "-") === locale() ? 1 : 0);

/** Asking starts the device's speech service, so nothing asks until it is wanted. */
function ownVoice() {
  if (!window.speechSynthesis) return undefined;
  speechSynthesis.onvoiceschanged = redraw;
  return speechSynthesis
    .getVoices()
    .filter((voice) => voice.localService && voice.lang.startsWith(language))
    .sort((one, other) => merit(other) - merit(one))
    .at(0);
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

// iOS drops all speech until some is asked for within a tap, and the totals come only after saving.
let maySpeak = !isIos;
onTap(() => {
  if (maySpeak || !preferences().readAloud) return;
  const silence = new SpeechSynthesisUtterance("");
  silence.onend = () => (maySpeak = true);
  speechSynthesis.speak(silence);
});

// The list of voices arrives a while after it is first asked for, so ask early.
readsAloud();
