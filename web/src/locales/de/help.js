/** @import * as en from "../en/help.js" */

/** @type {typeof en.helpWords} */
export const helpWords = {
  topics: {
    play: {
      title: "Eine Runde eintragen",
      lines: [
        "Antippen, wer ausgemacht hat. Dann eintippen, was die anderen noch auf der Hand haben, dazwischen „Weiter“, am Ende „Speichern“.",
        "Die App zählt die Karten auch selbst zusammen: „Karten antippen“ oder „Kamera“ wählen.",
      ],
    },
    correct: {
      title: "Einen Fehler korrigieren",
      lines: [
        "„Rückgängig“ nimmt den letzten Schritt zurück. Eine frühere Runde einfach auf dem Zettel antippen.",
        "Wird die App geschlossen oder ist der Akku leer, geht nichts verloren.",
      ],
    },
    rules: {
      title: "Nach eigenen Regeln spielen",
      lines: [
        "Vor der Partie neben den Regeln „Ändern“ antippen, währenddessen „Menü“, dann „Hausregeln“. Die App rechnet alle Runden neu.",
      ],
    },
    read: {
      title: "Größere Schrift",
      lines: [
        "Den Stand antippen, dann sieht ihn der ganze Tisch. Die Schriftgröße steht unter „Menü“, „Einstellungen und Sicherung“.",
      ],
    },
    send: {
      title: "Das Ergebnis senden",
      lines: [
        "Nach der Partie „Senden“ antippen, dann „Bild und Link senden“, und den Chat wählen. Wer den Link öffnet, hat das Ergebnis auch und kann nächstes Mal mitschreiben.",
      ],
    },
    again: {
      title: "Nächstes Mal",
      lines: [
        "Ankreuzen, wer da ist, und „Heutige Partie beginnen“ antippen. Frühere Partien und die Saisontabelle stehen unter „Menü“, „Chronik“.",
      ],
    },
    backup: {
      title: "Die Partien sichern",
      lines: [
        "Sie liegen nur auf diesem Handy. Ab und zu unter „Menü“, „Einstellungen und Sicherung“ auf „Jetzt sichern“ tippen und die Datei woanders aufheben.",
        "Auf einem neuen Handy „Link oder Datei öffnen“ antippen und diese Datei auswählen.",
      ],
    },
    tally: {
      title: "Eine Dauerliste führen",
      lines: [
        "Zu zweit die Namen eingeben und „Oder eine Dauerliste führen“ antippen. Für mehr Personen in den Hausregeln „Offenes Ende“ wählen und auf dem Zettel „Als Dauerliste führen“ antippen.",
      ],
    },
    club: {
      title: "Mehrere Tische",
      lines: [
        "„Menü“, dann „Turnier“ antippen. Steht es dort noch nicht, ist es unter „Neue Partie“ zu finden.",
      ],
    },
  },
  aboutInstall: "Rommé als App auf dem Handy",
  aboutGuide: "Das Spiel in einer Minute",
};
