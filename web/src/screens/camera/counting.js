// One hand in front of the camera: watched until it settles, and then held for the scorer to check.

import { call } from "../../engine/engine.js";
import { redraw } from "../../session/redraw.js";
import { JOKER } from "../../ui/cards/cards.js";
import { knownJokers, noteJoker } from "./known-jokers.js";
import { frameScale, STILL_SCALES, shotOf } from "./model.js";

/** @import { Seen, SeenCard } from "#bridge" */
/** @import { Lens } from "../../ui/device/lens.js" */
/** @import { Model, Shot } from "./model.js" */

/** A phone that was put down must not go on reading until its battery is flat. */
const MOST_FRAMES = 400;
/** @type {Seen} */
const NOTHING = {
  cards: [],
  mayLackCards: false,
  advice: "closer",
  isLastHand: false,
  isSettled: false,
};

export class Counting {
  /** @type {"watching" | "reading" | "held"} */
  phase = "watching";
  seen = NOTHING;
  /** What `seen` was read from. It is only ever in memory. @type {ImageData | null} */
  picture = null;
  /** Frames since the watch began. */
  frames = 0;
  isCorrected = false;
  /** The file that was last chosen is no picture. */
  isWrongFile = false;
  isBroken = false;
  #model;
  #lastHand;
  /** Rises with each new reading, so that a late answer to an earlier one is dropped. */
  #turn = 0;

  /** @param {Model} model @param {Lens} lens @param {() => string} lastHand The cards of the player before. */
  constructor(model, lens, lastHand) {
    this.lens = lens;
    lens.onChange = () => (this.phase === "watching" ? this.watch() : redraw());
    this.#lastHand = lastHand;
    this.#model = model;
    this.#model.ready.catch((error) => this.#break(error));
  }

  get cards() {
    return this.seen.cards.map(({ card }) => card);
  }

  /** @param {unknown} error */
  #break(error) {
    console.warn(error);
    this.isBroken = true;
    this.lens.stop();
    this.#begin("watching");
  }

  /** @param {Counting["phase"]} phase */
  #begin(phase) {
    Object.assign(this, { phase, seen: NOTHING, picture: null, frames: 0 });
    this.isCorrected = this.isWrongFile = false;
    redraw();
    const turn = ++this.#turn;
    return () => turn === this.#turn;
  }

  async watch() {
    const isWanted = this.#begin("watching");
    const { lens } = this;
    try {
      await this.#model.ready;
      while (isWanted() && lens.isOn && this.phase === "watching") {
        await lens.nextFrame();
        if (!isWanted() || !lens.isOn) return;
        const started = performance.now();
        const scale = frameScale(this.seen, this.picture, this.frames);
        const shot = shotOf(lens.video, [scale], this.#viewShape());
        const [look] = await this.#model.look(shot);
        if (!isWanted()) return;
        const isFirst = this.frames++ === 0;
        const seen = call("camera.see_frame", { look, isFirst, ...this.#known() });
        performance.clearMeasures("camera-frame");
        performance.measure("camera-frame", { start: started });
        Object.assign(this, { seen, picture: shot.detail });
        if (seen.isSettled || this.frames >= MOST_FRAMES) this.phase = "held";
        redraw();
      }
    } catch (error) {
      this.#break(error);
    }
  }

  #known() {
    return { lastHand: this.#lastHand(), knownJokers: knownJokers() };
  }

  /** Only what the viewfinder shows is read. */
  #viewShape() {
    const { clientWidth, clientHeight } = this.lens.video;
    return clientWidth / clientHeight || 1;
  }

  /** @param {Shot} shot */
  async #readStill(shot) {
    const isWanted = this.#begin("reading");
    this.picture = shot.detail;
    try {
      const looks = await this.#model.look(shot);
      if (!isWanted()) return;
      this.seen = call("camera.see_still", { looks, ...this.#known() });
      this.phase = "held";
      redraw();
    } catch (error) {
      this.#break(error);
    }
  }

  /** Takes the present frame, for a hand that does not settle by itself. */
  hold() {
    const { video } = this.lens;
    if (video.videoWidth) this.#readStill(shotOf(video, STILL_SCALES, this.#viewShape()));
  }

  /** @param {File} file */
  async readPhoto(file) {
    const photo = await createImageBitmap(file).catch(() => null);
    this.isWrongFile = !photo;
    if (!photo) return redraw();
    this.#readStill(shotOf(photo, STILL_SCALES));
    photo.close();
  }

  /** Changes or adds a card, or removes one if none is given. A card that the scorer chose is not in doubt. @param {number} at @param {string} [card] */
  correct(at, card) {
    Object.assign(this, { isCorrected: true, isWrongFile: false });
    const { pose = null, jokerKind = null } = this.seen.cards.at(at) ?? {};
    const confirmed = card === JOKER ? jokerKind : null;
    if (jokerKind) noteJoker(jokerKind, card === JOKER);
    const cards = this.seen.cards.map((one) =>
      confirmed && one.jokerKind === confirmed ? { ...one, isDoubtful: false } : one,
    );
    /** @type {SeenCard[]} */
    const put = card
      ? [{ card, pose, isDoubtful: false, isSuitDoubtful: false, jokerKind: confirmed }]
      : [];
    const mayLackCards = this.seen.mayLackCards && at < cards.length;
    this.seen = {
      ...this.seen,
      mayLackCards,
      cards: [...cards.slice(0, at), ...put, ...cards.slice(at + 1)],
    };
  }

  close() {
    this.#begin("watching");
    this.lens.stop();
  }
}
