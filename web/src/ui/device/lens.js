// The phone's camera. It runs only between `start` and `stop`.

/** @typedef {"refused" | "missing" | "busy" | "insecure"} Trouble */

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
  /** @type {MediaStream | null} */
  #stream = null;
  #attempt = 0;
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  get isOn() {
    return this.#stream !== null;
  }

  async start() {
    this.stop();
    const attempt = this.#attempt;
    this.trouble = null;
    try {
      const stream = await navigator.mediaDevices.getUserMedia({ video: WANTED });
      // The browser's question may outlast the screen.
      if (attempt !== this.#attempt) return release(stream);
      this.video.srcObject = this.#stream = stream;
      stream.getVideoTracks()[0].onended = () => this.#fail("busy");
      this.#onChange();
    } catch (error) {
      const name = error instanceof Error ? error.name : "";
      if (attempt === this.#attempt)
        this.#fail(isSecureContext ? (TROUBLES[name] ?? "busy") : "insecure");
    }
  }

  stop() {
    this.#attempt++;
    if (this.#stream) release(this.#stream);
    this.video.srcObject = this.#stream = null;
  }

  /** Resolves once the video shows a frame that it has not shown before. */
  async nextFrame() {
    const { video } = this;
    const before = video.currentTime;
    // Leaving the page, as under another screen, pauses a video.
    video.play().catch(() => {});
    do await new Promise(requestAnimationFrame);
    while (
      this.isOn &&
      (video.currentTime === before || video.readyState < video.HAVE_CURRENT_DATA)
    );
  }

  /** @param {Trouble} trouble */
  #fail(trouble) {
    this.stop();
    this.trouble = trouble;
    this.#onChange();
  }
}

/** @param {MediaStream} stream */
function release(stream) {
  for (const track of stream.getTracks()) track.stop();
}
