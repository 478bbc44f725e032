// What is wrong with storage, for the screens to say.

import { database } from "../storage/database.js";
import { local } from "../storage/local.js";
import { hasMatchesInMemoryOnly } from "../storage/open-match.js";

export function trouble() {
  return {
    /** The last change is in neither store. */
    unsaved: local.failed && database.failed,
    /** One of the two stores is full or blocked. */
    failing: local.failed || database.failed || hasMatchesInMemoryOnly(),
    newer: local.newer || database.newer,
    rescued: local.rescued,
  };
}
