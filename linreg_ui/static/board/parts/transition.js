// Short movements from one picture to the next. With reduced motion, each is over at once.

/** A slow frame counts as no longer than this, so that a busy device still shows the way. */
const LONGEST_FRAME_MS = 60;

/** How many movements are under way. The page's root has `data-moving` while any is. */
let moving = 0;

/** @param {number} change */
function countMoving(change) {
  moving += change;
  document.documentElement.toggleAttribute("data-moving", moving > 0);
}

/** One movement, which can be started again or stopped. */
export class Motion {
  /** How much of its time has passed, from 0 to 1. */
  time = 1;
  #frame = 0;

  /** @param {number} milliseconds @param {() => void} paint Called in each frame. */
  constructor(milliseconds, paint) {
    this.milliseconds = milliseconds;
    this.paint = paint;
  }

  /** How much of its way it has gone, from 0 to 1. */
  get share() {
    return eased(this.time);
  }

  start() {
    this.stop();
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    let last = performance.now();
    const advance = () => {
      const now = performance.now();
      this.time += Math.min(now - last, LONGEST_FRAME_MS) / this.milliseconds;
      last = now;
      if (this.time < 1) this.#frame = requestAnimationFrame(advance);
      else this.stop();
      this.paint();
    };
    [this.time, this.#frame] = [0, requestAnimationFrame(advance)];
    countMoving(1);
  }

  stop() {
    if (this.#frame) countMoving(-1);
    cancelAnimationFrame(this.#frame);
    [this.time, this.#frame] = [1, 0];
  }
}

/** Slow at both ends. @param {number} time It is taken as 0 below 0, and as 1 above 1. */
export function eased(time) {
  const within = Math.min(Math.max(time, 0), 1);
  return within * within * (3 - 2 * within);
}

/** Animates each change of a value. Call this before making the parts that paint with its share.
 * @template T @param {Model} model @param {() => T} value @param {number} milliseconds
 * @returns {{from: () => T, share: () => number}} The share runs from 0 to 1. */
export function transition(model, value, milliseconds) {
  const motion = new Motion(milliseconds, () => model.redraw());
  let [from, to] = [value(), value()];
  model.follow(value, (now) => {
    if (now === to) return;
    [from, to] = [to, now];
    motion.start();
  });
  return { from: () => from, share: () => motion.share };
}

/** A movement that runs each time something appears, unless it was there when the board opened.
 * Call this before making the parts that paint with it.
 * @param {Model} model @param {() => boolean} shown @param {number} milliseconds */
export function arrival(model, shown, milliseconds) {
  const motion = new Motion(milliseconds, () => model.redraw());
  let wasShown = true;
  model.follow(shown, (isShown) => {
    if (isShown && !wasShown) motion.start();
    else motion.stop();
    wasShown = isShown;
  });
  return motion;
}

/** @type {(from: number, to: number, share: number) => number} */
export const partWay = (from, to, share) => (share === 1 ? to : from + share * (to - from));

/** How long a line takes to glide to another place. */
export const GLIDE_MS = 700;

/** @type {(from: Line, to: Line, share: number) => Line} */
export const lineBetween = (from, to, share) =>
  share === 1
    ? to
    : {
        slope: partWay(from.slope, to.slope, share),
        intercept: partWay(from.intercept, to.intercept, share),
      };
