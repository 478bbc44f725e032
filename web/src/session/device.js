// This device's one storage and one store.

import release from "#release";
import { browserDisk } from "../data/browser.js";
import { createStorage } from "../data/storage.js";
import { call, engine, engineReady } from "../engine/engine.js";
import { Store } from "./store.js";

const python = { isReady: () => engine.phase === "ready", ready: engineReady, call };

export const storage = createStorage(browserDisk);
export const store = new Store(storage.matches, python, release.build);
