import { words } from "../i18n/language.js";

export const voiceWords = words(
  {
    readAloud: "Read aloud",
    about: "The totals after each deal, in a voice that is on this device.",
    noVoice: "This device has no English voice of its own, and names are never sent to another.",
  },
  {
    readAloud: "Vorlesen",
    about: "Den Stand nach jeder Runde, mit einer Stimme dieses Geräts.",
    noVoice: "Dieses Gerät hat keine eigene deutsche Stimme, und ins Netz gehen die Namen nie.",
  },
);
