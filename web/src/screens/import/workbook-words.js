// What the reader of Excel workbooks refuses.

import { errorWords } from "../../i18n/language.js";

errorWords(
  {
    workbook_encrypted: () =>
      "This file is locked by a password. Save a copy without one, or copy the cells and paste them here.",
    workbook_damaged: () =>
      "This workbook is damaged or of an unusual kind. Open it and save it again as .xlsx or CSV, or copy the cells and paste them here.",
    workbook_too_large: (f) =>
      `This workbook is too large: unpacked, it may take at most ${f.megabytes} MB. Save the tabs with the scores as a file of their own.`,
  },
  {
    workbook_encrypted: () =>
      "Diese Datei ist mit einem Kennwort geschützt. Bitte eine Kopie ohne Kennwort speichern – oder die Zellen kopieren und hier einfügen.",
    workbook_damaged: () =>
      "Diese Arbeitsmappe ist beschädigt oder ungewöhnlich gespeichert. Bitte öffnen und noch einmal als .xlsx oder CSV speichern – oder die Zellen kopieren und hier einfügen.",
    workbook_too_large: (f) =>
      `Diese Arbeitsmappe ist zu groß: Entpackt darf sie höchstens ${f.megabytes} MB haben. Bitte die Blätter mit den Punkten als eigene Datei speichern.`,
  },
);
