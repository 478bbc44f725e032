/** @type {Record<"core" | "worker", import("../../engine/download.js").Download>} */
// @ts-expect-error CAMERA_FILES comes from the build.
export const partFiles = CAMERA_FILES;
