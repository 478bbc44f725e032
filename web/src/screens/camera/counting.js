// One hand in front of the camera: watched until it settles, and then held for the scorer to check.

import { call } from "../../engine/engine.js";
import { redraw } from "../../session/redraw.js";
import { JOKER } from "../../ui/cards/cards.js";
import { noteJoker } from "./known-jokers.js";
import { frameScale, STILL_SCALES, shotOf } from "./shots.js";

/** @import { Seen, SeenCard } from "#bridge" */
/** @import { Lens } from "../../ui/device/lens.js" */
/** @import { Model } from "./model.js" */
/** @import { Shot } from "./shots.js" */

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
  #situation;
  /** Rises with each new reading, so that a late answer to an earlier one is dropped. */
  #turn = 0;

  /** @param {Model} model @param {Lens} lens @param {() => import("#bridge").Situation} situation */
  constructor(model, lens, situation) {
    this.lens = lens;
    lens.onChange = () => (this.phase === "watching" ? this.watch() : redraw());
    this.#situation = situation;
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
    const isOn = () => isWanted() && lens.isOn && this.phase === "watching";
    let [frameCame, taken] = [lens.nextFrame(), 0];

    /** Hands the next frame to the model. One that came in the meantime is not waited for. */
    const lookAtNext = async () => {
      await frameCame;
      if (!isOn()) return null;
      frameCame = lens.nextFrame();
      const started = performance.now();
      const scale = frameScale(this.seen.cards, this.picture, taken++);
      const shot = shotOf(lens.video, [scale], this.#viewShape());
      const [look] = await this.#model.look(shot);
      return { look, picture: shot.detail, started };
    };

    try {
      await this.#model.ready;
      let coming = lookAtNext();
      for (let frame = await coming; frame && isOn(); frame = await coming) {
        coming = lookAtNext();
        // Its failure is met in the next turn, or with the next hand.
        coming.catch(() => {});
        // This lets the model start on the next frame, while Python reads this one.
        await new Promise((resolve) => setTimeout(resolve));
        if (isOn()) this.#read(frame);
      }
    } catch (error) {
      this.#break(error);
    }
  }

  /** @param {{look: import("#bridge").Look, picture: ImageData, started: number}} frame */
  #read({ look, picture, started }) {
    const isFirst = this.frames++ === 0;
    const seen = call("camera.see_frame", { look, isFirst, situation: this.#situation() });
    performance.clearMeasures("camera-frame");
    performance.measure("camera-frame", { start: started });
    Object.assign(this, { seen, picture });
    if (seen.isSettled || this.frames >= MOST_FRAMES) this.phase = "held";
    redraw();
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
      this.seen = call("camera.see_still", { looks, situation: this.#situation() });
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
