// The script of the camera's optional part.

import { download, named } from "../../engine/download.js";
import { install } from "../../engine/parts.js";
import { gunzip } from "../../engine/python.js";

export { cameraScreen } from "./camera.js";
export { askReferee, countHands } from "./errands.js";

/** Gives Python `romme_core.camera`. */
export const installRules = async () =>
  install(await download(named("camera").core, () => {}, gunzip));
