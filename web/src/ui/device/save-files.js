// Handing the user files.

import { common, noticeWords as t } from "#words";
import { complain, say } from "../notices/messages.js";
import { device, isIos } from "./platform.js";

// The address must stay valid while a phone asks where the file should go.
const KEPT_MS = 60_000;

/** In an installed iPhone app, a download may save nothing, or open a preview with no way back. */
export const savesByShareSheet = () => isIos && device.installed;

/** @param {File} file */
function download(file) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}

const confirm = () => say(savesByShareSheet() ? t.passedOn : t.savedHere);

/** @param {File[]} files @param {() => void} [saved] Called only if they were saved or shared. */
export async function saveFiles(files, saved = confirm, isRetry = false) {
  if (!savesByShareSheet()) {
    files.forEach(download);
    return saved();
  }
  try {
    await navigator.share({ files });
  } catch (error) {
    const { name } = /** @type {Error} */ (error);
    // The share dialogue is still open from the first tap.
    if (name === "InvalidStateError") return;
    if (name === "AbortError") return say(t.notSaved);
    if (name !== "NotAllowedError" || isRetry) return complain(t.cannotSave);
    // Sharing must follow a tap at once, and making the file took too long.
    const action = { label: common.save, run: () => saveFiles(files, saved, true) };
    return say(t.fileReady, { action });
  }
  saved();
}
