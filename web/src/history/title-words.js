import { words } from "../words/language.js";

export const titles = words(
  { chart: "Chart", archive: "Archive", season: "Season table" },
  { chart: "Punkteverlauf", archive: "Archiv", season: "Saisontabelle" },
);
