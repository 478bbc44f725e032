import { lastTournament } from "../../session/last-tournament.js";
import { topName } from "../../ui/layout/navigation.js";
import { addRoutes, go } from "../../ui/layout/routes.js";

/** At the start, go back to a tournament that was on screen. After a crash only the database may know of it. */
export async function resumeTournament() {
  await lastTournament.restored;
  const { id, showing } = lastTournament.value;
  // The result of a match opens by itself. Anything else was the user's choice.
  if (showing && !location.hash && (topName() ?? "result") === "result") await go.tournament(id);
}

addRoutes({ resumeTournament });
