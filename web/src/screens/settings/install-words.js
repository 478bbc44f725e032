import { words } from "../../i18n/language.js";

export const installWords = words(
  {
    installing: "Install",
    offer: "Installed, Rommé opens like any app, and its matches are safer.",
    install: "Install",
    notNow: "Not now",
    installed: "Rommé is installed on this device.",
    byMenu:
      "If it is not installed yet, look for “Install app” or “Add to Home screen” in the browser’s menu.",
    iosSteps: [
      "In Safari’s bar or its ••• menu, tap “Share”.",
      "Scroll down, choose “Add to Home Screen”, then “Add”.",
      "Open Rommé from the Home Screen once while you have a signal, and use it from there.",
    ],
    carrying: "Carry matches over",
    carryingAbout: "The installed app starts empty: it cannot see what Safari has stored.",
    /** @type {(backUp: string, bringIn: string) => string[]} */
    carrySteps: (backUp, bringIn) => [
      `In Safari, open the settings, tap “${backUp}” and save the file to Files.`,
      `In the installed app’s settings, tap “${bringIn}” and pick that file.`,
    ],
    storage: "Storage",
    kept: "The browser has agreed not to clear the matches by itself.",
    notKept: "The browser may clear the matches, for example when space runs short.",
    onlyHere: "They are on this device only, so make a backup now and then.",
    askToKeep: "Ask the browser to keep them",
    refused: "The browser said no. It usually agrees once the app is installed.",
    used: (/** @type {string} */ used) => `${used} in use, the app itself included.`,
    withoutSignal: "With no signal",
    /** @type {Record<string, {about: string, kept: string}>} */
    parts: {
      camera: {
        about: "Counting by camera takes a card reader that is downloaded on first use.",
        kept: "The camera counts with no signal too.",
      },
      spreadsheets: {
        about: "Opening CSV files takes a reader that is downloaded on first use.",
        kept: "CSV files open with no signal too.",
      },
      workbooks: {
        about: "Opening Excel workbooks (.xlsx) takes a reader of its own.",
        kept: "Excel workbooks open with no signal too.",
      },
    },
    download: (/** @type {string} */ size) => `Download now (${size})`,
    downloading: "Downloading…",
    noDownload: "The download failed. Try again with a connection.",
  },
  {
    installing: "Installieren",
    offer: "Installiert startet Rommé wie jede App, und die Partien sind besser geschützt.",
    install: "Installieren",
    notNow: "Jetzt nicht",
    installed: "Rommé ist auf diesem Gerät installiert.",
    byMenu:
      "Falls noch nicht geschehen: im Menü des Browsers „App installieren“ oder „Zum Startbildschirm hinzufügen“ wählen.",
    iosSteps: [
      "In Safaris Leiste oder im Menü ••• auf „Teilen“ tippen.",
      "Weiter unten „Zum Home-Bildschirm“ wählen, dann „Hinzufügen“.",
      "Rommé einmal mit Internet vom Home-Bildschirm öffnen und ab dann dort mitschreiben.",
    ],
    carrying: "Partien mitnehmen",
    carryingAbout: "Die installierte App ist anfangs leer: Sie sieht nicht, was in Safari liegt.",
    carrySteps: (backUp, bringIn) => [
      `In Safari in den Einstellungen „${backUp}“ antippen und die Datei in „Dateien“ ablegen.`,
      `In den Einstellungen der installierten App „${bringIn}“ antippen und diese Datei aussuchen.`,
    ],
    storage: "Speicher",
    kept: "Der Browser hat zugesagt, die Partien nicht von sich aus zu löschen.",
    notKept: "Der Browser darf die Partien löschen, etwa wenn der Platz knapp wird.",
    onlyHere: "Sie liegen nur auf diesem Gerät, also bitte ab und zu sichern.",
    askToKeep: "Um dauerhaften Speicher bitten",
    refused: "Der Browser hat abgelehnt. Nach der Installation sagt er meist zu.",
    used: (used) => `${used} belegt, die App selbst eingerechnet.`,
    withoutSignal: "Ohne Netz",
    parts: {
      camera: {
        about: "Zum Zählen mit der Kamera wird beim ersten Mal die Kartenerkennung geladen.",
        kept: "Die Kamera zählt auch ohne Netz.",
      },
      spreadsheets: {
        about: "Zum Öffnen von CSV-Dateien wird beim ersten Mal ein Leseprogramm geladen.",
        kept: "CSV-Dateien lassen sich auch ohne Netz öffnen.",
      },
      workbooks: {
        about: "Für Excel-Arbeitsmappen (.xlsx) gibt es ein eigenes Leseprogramm.",
        kept: "Excel-Arbeitsmappen lassen sich auch ohne Netz öffnen.",
      },
    },
    download: (size) => `Jetzt laden (${size})`,
    downloading: "Wird geladen …",
    noDownload: "Das Laden hat nicht geklappt. Bitte mit Internet noch einmal versuchen.",
  },
);
