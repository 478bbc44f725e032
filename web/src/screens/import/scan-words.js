import { words } from "../../i18n/language.js";

export const t = words(
  {
    title: "Scan a QR code",
    result: "Scan a result",
    point: "Point at the code on the other phone, so that it fills most of the picture.",
    notOurs: "That code is not from Rommé.",
    noCode: "No QR code can be read in that photo. Try a sharper one, from straight ahead.",
    retry: "Try again",
  },
  {
    title: "QR-Code scannen",
    result: "Ergebnis scannen",
    point: "So auf den Code des anderen Handys richten, dass er das Bild fast füllt.",
    notOurs: "Dieser Code stammt nicht von Rommé.",
    noCode:
      "In diesem Foto ist kein QR-Code lesbar. Bitte ein schärferes versuchen, gerade von vorn.",
    retry: "Noch einmal versuchen",
  },
);
