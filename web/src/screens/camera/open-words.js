import { words } from "../../i18n/language.js";

export const openWords = words(
  {
    title: "Camera",
    downloading: "Loading the card reader. After the first time it works with no signal.",
    failed:
      "The camera needs a connection the first time, to download its card reader. Until then, enter the cards by hand.",
    retry: "Try again",
    byHand: "Enter by hand",
  },
  {
    title: "Kamera",
    downloading: "Die Kartenerkennung wird geladen. Nach dem ersten Mal geht es auch ohne Netz.",
    failed:
      "Beim ersten Mal braucht die Kamera Internet, um die Kartenerkennung zu laden. Bis dahin bitte die Karten von Hand eingeben.",
    retry: "Erneut versuchen",
    byHand: "Von Hand eingeben",
  },
);
