import { words } from "../i18n/language.js";

export const lensWords = words(
  {
    choosePhoto: "Choose a photo",
    viewfinder: "Viewfinder",
    noPicture: "That file is not a picture that opens here. JPEG and PNG always do.",
    troubles: {
      refused:
        "Rommé may not use the camera. You can allow it in the browser’s settings for this site, or choose a photo.",
      missing: "No camera was found on this device. You can choose a photo instead.",
      busy: "The camera does not start. Another app may be using it.",
      insecure:
        "The browser offers the camera only on an https address. You can choose a photo instead.",
    },
  },
  {
    choosePhoto: "Foto auswählen",
    viewfinder: "Sucher",
    noPicture: "Diese Datei lässt sich hier nicht als Bild öffnen. JPEG und PNG gehen immer.",
    troubles: {
      refused:
        "Rommé darf die Kamera nicht benutzen. Erlauben lässt sich das in den Einstellungen des Browsers für diese Seite. Ein Foto geht auch.",
      missing: "An diesem Gerät wurde keine Kamera gefunden. Ein Foto geht auch.",
      busy: "Die Kamera startet nicht. Vielleicht benutzt eine andere App sie gerade.",
      insecure:
        "Der Browser gibt die Kamera nur unter einer https-Adresse frei. Ein Foto geht auch.",
    },
  },
);
