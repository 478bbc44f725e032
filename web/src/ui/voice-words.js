import { words } from "../i18n/language.js";

export const voiceWords = words(
  {
    readAloud: "Read aloud",
    about: "The totals after each deal, in a voice that is on this device.",
    noVoice: "Nothing can be read aloud: this device has no English voice of its own.",
  },
  {
    readAloud: "Vorlesen",
    about: "Den Stand nach jeder Runde, mit einer Stimme dieses Geräts.",
    noVoice: "Vorlesen geht hier nicht: Auf diesem Gerät ist keine deutsche Stimme installiert.",
  },
);
