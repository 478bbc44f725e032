// The script of the camera's optional part.

import { download, named } from "../../engine/download.js";
import { install } from "../../engine/parts.js";
import { gunzip } from "../../engine/python.js";

export { cameraScreen } from "./camera.js";
export { askReferee, countHands } from "./errands.js";
export { model, startModel } from "./model.js";

export const modelFile = () => download(named("camera").model, () => {}, gunzip);

/** Adds `romme_core.camera` to the running Python. */
export const installRules = async () =>
  install(await download(named("camera").core, () => {}, gunzip));
