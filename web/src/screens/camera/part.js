// The script of the camera's optional part.

import { download, named } from "../../engine/download.js";
import { install } from "../../engine/parts.js";
import { gunzip } from "../../engine/python.js";

export { cameraScreen } from "./camera.js";
export { askReferee, countHands } from "./errands.js";
export { model, startModel } from "./model.js";

/** Adds `romme_core.camera` to the running Python. */
export const installRules = async () =>
  install(await download(named("camera").core, () => {}, gunzip));
