// The script of the camera's optional part.

import { download } from "../../engine/download.js";
import { install } from "../../engine/parts.js";
import { gunzip } from "../../engine/python.js";
import { partFiles } from "./part-files.js";

export { cameraScreen } from "./camera.js";
export { askReferee, countHands } from "./errands.js";

/** Gives Python `romme_core.camera`. */
export const installRules = async () => install(await download(partFiles.core, () => {}, gunzip));
