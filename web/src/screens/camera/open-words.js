import { words } from "../../i18n/language.js";

export const openWords = words(
  {
    title: "Camera",
    downloading: "Loading the card reader. After the first time it works with no signal.",
    failed:
      "The camera needs a connection the first time, to download its card reader. Until then, use the keys.",
    retry: "Try again",
    useKeys: "Use the keys",
  },
  {
    title: "Kamera",
    downloading: "Die Kartenerkennung wird geladen. Nach dem ersten Mal geht es auch ohne Netz.",
    failed:
      "Beim ersten Mal braucht die Kamera Internet, um die Kartenerkennung zu laden. Bis dahin bitte die Tasten benutzen.",
    retry: "Erneut versuchen",
    useKeys: "Tasten benutzen",
  },
);
