// The phone's camera. It runs only between `start` and `stop`, and only while the page is visible.

/** @typedef {"refused" | "missing" | "busy" | "paused" | "insecure"} Trouble */

/** By the name of the browser's error. @type {Record<string, Trouble>} */
const TROUBLES = {
  NotAllowedError: "refused",
  SecurityError: "refused",
  NotFoundError: "missing",
  OverconstrainedError: "missing",
  NotSupportedError: "missing",
};
const WANTED = { facingMode: "environment", width: { ideal: 1920 }, height: { ideal: 1080 } };

export class Lens {
  video = Object.assign(document.createElement("video"), { muted: true, playsInline: true });
  /** @type {Trouble | null} */
  trouble = null;
  onChange = () => {};
  /** @type {MediaStreamTrack | null} */
  #track = null;
  #attempt = 0;
  #isStarted = false;

  get isOn() {
    return this.#track !== null && !this.trouble;
  }

  /** Call this within a tap. Otherwise iOS asks for permission again after one idle minute. */
  start() {
    if (this.#isStarted && !this.trouble) return;
    this.#isStarted = true;
    document.addEventListener("visibilitychange", this.#restart);
    this.#restart();
  }

  stop() {
    this.#isStarted = false;
    document.removeEventListener("visibilitychange", this.#restart);
    this.#release();
  }

  /** Resolves once the camera has delivered a new frame, or is no longer on. */
  async nextFrame() {
    const track = this.#track;
    let isNew = false;
    // A video's clock runs on while its picture is frozen, so only this callback can be trusted.
    this.video.requestVideoFrameCallback(() => (isNew = true));
    // A video pauses when it is taken out of the page, as it is under another screen.
    this.video.play().catch(() => {});
    while (!isNew && this.isOn && track === this.#track) await new Promise(requestAnimationFrame);
  }

  #restart = async () => {
    this.#release();
    this.trouble = null;
    if (document.hidden) return;
    const attempt = this.#attempt;
    try {
      const stream = await navigator.mediaDevices.getUserMedia({ video: WANTED });
      const [track] = stream.getVideoTracks();
      // The screen may have closed while the browser asked for permission.
      if (attempt !== this.#attempt) return track.stop();
      this.#track = track;
      this.video.srcObject = stream;
      // When something else takes the camera, iOS mutes the track and may later unmute it.
      const followMuting = () => this.#report(track.muted ? "paused" : null);
      track.onmute = track.onunmute = followMuting;
      track.onended = () => this.#report("busy");
      followMuting();
    } catch (error) {
      const name = error instanceof Error ? error.name : "";
      if (attempt === this.#attempt)
        this.#report(isSecureContext ? (TROUBLES[name] ?? "busy") : "insecure");
    }
  };

  #release() {
    this.#attempt++;
    this.#track?.stop();
    this.video.srcObject = this.#track = null;
  }

  /** @param {Trouble | null} trouble */
  #report(trouble) {
    if (trouble && trouble !== "paused") this.stop();
    this.trouble = trouble;
    this.onChange();
  }
}
