// Everything that the first screen does without. It loads as soon as that is painted, and each of
// these modules then adds its own routes. Their styles may come in any order.

import "./ui/layout/later.css";
import "./screens/history/chart-screen.js";
import "./ui/notices/changes.js";
import "./screens/entry/entry.js";
import "./screens/result/result.js";
import "./screens/menu/menu.js";
import "./screens/players/players.js";
import "./screens/scoreboard/scoreboard.js";
import "./screens/tournament/tournament.js";
import "./screens/import/import.js";
import "./screens/import/receive.js";
import "./screens/merging/questions.js";
import "./screens/merging/news.js";
import "./screens/rules/rules.js";
import "./screens/referee/referee.js";
import "./screens/guide/guide.js";
import "./screens/help/help.js";
import "./screens/print/print.js";
import "./screens/history/archive.js";
import "./screens/season/season.js";
import "./screens/home/news.js";
import "./screens/home/newcomer.js";
import "./screens/groups/groups.js";
import "./screens/tally/tally.js";
import "./screens/past/past.js";
import "./screens/share/share-match.js";
import "./screens/share/share-rules.js";
import "./screens/exchange/other-phones.js";
import "./screens/exchange/helpers.js";
import "./screens/settings/settings.js";
import "./screens/settings/install.js";
import "./screens/backup/backup.js";
import * as writer from "./data/writer.js";
import { useNames } from "./session/groups.js";
import { addRoutes } from "./ui/layout/routes.js";

addRoutes({ writer: () => writer, useNames });
