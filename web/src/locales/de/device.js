/** @import * as en from "../en/device.js" */

/** @type {typeof en.lensWords} */
export const lensWords = {
  choosePhoto: "Foto auswählen",
  viewfinder: "Sucher",
  noPicture: "Diese Datei lässt sich hier nicht als Bild öffnen. JPEG und PNG gehen immer.",
  troubles: {
    refused:
      "Rommé darf die Kamera nicht benutzen. Erlauben lässt sich das in den Einstellungen des Browsers für diese Seite. Ein Foto geht auch.",
    missing: "An diesem Gerät wurde keine Kamera gefunden. Ein Foto geht auch.",
    busy: "Die Kamera startet nicht. Vielleicht benutzt eine andere App sie gerade.",
    paused:
      "Das Gerät hat die Kamera angehalten. Bitte Anruf oder geteilten Bildschirm beenden und erneut versuchen.",
    insecure: "Der Browser gibt die Kamera nur unter einer https-Adresse frei. Ein Foto geht auch.",
  },
};

/** @type {typeof en.voiceWords} */
export const voiceWords = {
  readAloud: "Vorlesen",
  about: "Den Stand nach jeder Runde, mit einer Stimme dieses Geräts.",
  noVoice: "Vorlesen geht hier nicht: Auf diesem Gerät ist keine deutsche Stimme installiert.",
};
