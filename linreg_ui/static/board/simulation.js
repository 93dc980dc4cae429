// The formulas that follow a press or a slider in Inference and Overfitting. Tests hold them equal to the core's.

import { TIE } from "../common/rounding.js";

/** Whether each slope is at least as far out as the observed one. The tail is 1 for high, −1 for low, 0 for both.
 * @param {number[]} slopes @param {number} observed @param {number} tail */
export function extremes(slopes, observed, tail) {
  const rounding = TIE * Math.max(0, ...slopes.map(Math.abs));
  /** @type {(slope: number) => number} */
  const beyond = (slope) => (tail ? tail * (slope - observed) : Math.abs(slope) - Math.abs(observed));
  return slopes.map((slope) => beyond(slope) >= -rounding);
}

/** @type {(isExtreme: boolean[]) => number} */
export const shufflePValue = (isExtreme) => (isExtreme.filter(Boolean).length + 1) / (isExtreme.length + 1);

/** @type {(level: number) => number} */
export const fewestResamples = (level) => Math.ceil((2 / (1 - level)) * (1 - TIE));

/** @param {ArrayLike<number>} sorted @param {number} level @returns {number[] | null} Null with too few. */
export function percentileInterval(sorted, level) {
  if (sorted.length < fewestResamples(level)) return null;
  return [(1 - level) / 2, (1 + level) / 2].map((share) => {
    const at = share * (sorted.length - 1);
    return sorted[Math.floor(at)] + (at % 1) * (sorted[Math.ceil(at)] - sorted[Math.floor(at)]);
  });
}

/** A weighted sum of Chebyshev polynomials. @typedef {{middle: number, scale: number, weights: number[]}} Curve */

/** @param {Curve} curve @param {number} x */
export function heightOf({ middle, scale, weights }, x) {
  const z = (x - middle) / scale;
  let [sum, before, now] = [0, z, 1];
  for (const weight of weights) [sum, before, now] = [sum + weight * now, now, 2 * z * now - before];
  return sum;
}
