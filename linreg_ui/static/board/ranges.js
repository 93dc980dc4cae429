// What stays still while the student works: the axes, the pivot and the sliders' ranges.

import { predict } from "./arithmetic.js";
import { padded, powerOfTenBelow, rangeOf, roundStep, snap, span } from "./scales.js";

/** @import {Extent} from "../common/format.js" */
/** @import {Range} from "./scales.js" */
/** @typedef {{x: Range, y: Range}} Axes */
/** @typedef {{range: Range, step: number}} Track */
/** @typedef {Axes & {pivot: number, slope: Track, height: Track, extent: Extent}} Ranges */

/** Axes that hold every point, and x = 0 too when it is near. @type {(points: Point[]) => Axes} */
export function axesAround(points) {
  if (!points.length) return { x: [0, 10], y: [0, 10] };
  const [low, high] = rangeOf(points.map((point) => point.x));
  const zeroIsNear = Math.max(low, -high) <= (high - low) / 2;
  return {
    x: padded(zeroIsNear ? [Math.min(low, 0), Math.max(high, 0)] : [low, high], 0.07),
    y: padded(rangeOf(points.map((point) => point.y)), 0.2),
  };
}

/** A slider over at least this range, with round ends and a step no coarser than `finest`.
 * @type {(range: Range, finest?: number) => Track} */
export function track(range, finest = 0) {
  const round = roundStep(span(range) / 20);
  const usual = span(range) / 400;
  return {
    range: [
      snap(Math.floor(range[0] / round) * round, round),
      snap(Math.ceil(range[1] / round) * round, round),
    ],
    step: powerOfTenBelow(finest > 0 ? Math.max(Math.min(usual, finest), usual * 1e-7) : usual),
  };
}

/** @type {(axes: Axes, points: Point[], bowl: Bowl) => Ranges} */
export function rangesFor({ x, y }, points, bowl) {
  const pivot = x[0] <= 0 && x[1] >= 0 ? 0 : bowl.meanX;
  // No least-squares slope is steeper than the ratio of the two spreads.
  const steepest = Math.max((1.5 * span(y)) / span(x), bowl.best ? 1.4 * Math.sqrt(bowl.syy / bowl.sxx) : 0);
  const heights = rangeOf([...y, bowl.best ? predict(bowl.best, pivot) : y[0]]);
  // The steps are fine enough for the sliders to come within 0.1% of the least SSE.
  const allowance = 0.0008 * bowl.leastSse;
  const slopeCost = bowl.sxx + bowl.n * (bowl.meanX - pivot) ** 2;
  return {
    x,
    y,
    pivot,
    slope: track([-steepest, steepest], Math.sqrt(allowance / slopeCost)),
    height: track(padded(heights, pivot === 0 ? 0.3 : 0.05), Math.sqrt(allowance / bowl.n)),
    extent: {
      largestX: Math.max(0, ...points.map((point) => Math.abs(point.x))),
      ySpread: points.length ? span(rangeOf(points.map((point) => point.y))) : 0,
    },
  };
}

/** @type {(axes: Axes, points: Point[]) => boolean} */
export const holds = ({ x, y }, points) =>
  points.every((p) => p.x >= x[0] && p.x <= x[1] && p.y >= y[0] && p.y <= y[1]);
