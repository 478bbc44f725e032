// What every match needs, but not for its first frame. It loads as soon as that is painted.

import "./i18n/match-error-words.js";

export { openEntry } from "./screens/entry/entry.js";
export { openResult } from "./screens/result/result.js";
export { resumeTournament } from "./screens/tournament/resume.js";
export { takeStep } from "./ui/notices/changes.js";
