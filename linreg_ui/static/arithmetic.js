// The few formulas that must follow the pointer. Tests hold each one equal to linreg_core's.

/** @typedef {{slope: number, intercept: number}} Line */
/** @typedef {{id: number, x: number, y: number, label?: string}} Point */
/**
 * All that squared errors need to know about the data, however many rows it has.
 * @typedef {{n: number, meanX: number, meanY: number, sxx: number, sxy: number, syy: number,
 *   best: Line | null, leastSse: number}} Bowl
 */

/** @type {(line: Line, x: number) => number} */
export const predict = (line, x) => line.slope * x + line.intercept;

/** @type {(x: number, y: number, slope: number) => Line} */
export const lineThrough = (x, y, slope) => ({ slope, intercept: y - slope * x });

/** @type {(line: Line, point: Point) => number} */
export const residual = (line, point) => point.y - predict(line, point.x);

/** @type {(points: Point[], term: (point: Point) => number) => number} */
const sum = (points, term) => points.reduce((total, point) => total + term(point), 0);

/** Measured from the first value, so that equal values have exactly that mean.
 * @type {(points: Point[], axis: "x" | "y") => number} */
const mean = (points, axis) =>
  points.length ? points[0][axis] + sum(points, (p) => p[axis] - points[0][axis]) / points.length : 0;

/** @type {(points: Point[]) => Bowl} */
export function errorBowl(points) {
  const [meanX, meanY] = [mean(points, "x"), mean(points, "y")];
  const sxx = sum(points, (p) => (p.x - meanX) ** 2);
  const syy = sum(points, (p) => (p.y - meanY) ** 2);
  const products = sum(points, (p) => (p.x - meanX) * (p.y - meanY));
  const sxy = Math.abs(products) > 4 * Number.EPSILON * Math.sqrt(sxx * syy) ? products : 0;
  const slope = sxx > 0 ? sxy / sxx : 0;
  const leastSse = sum(points, (p) => (p.y - meanY - slope * (p.x - meanX)) ** 2);
  const best = sxx > 0 ? lineThrough(meanX, meanY, slope) : null;
  return {
    n: points.length,
    meanX,
    meanY,
    sxx,
    sxy,
    syy,
    best,
    leastSse: leastSse > 1e-26 * syy ? leastSse : 0,
  };
}

/** The excess over the least SSE, split into the cost of the tilt and the cost of the height.
 * @param {Bowl} bowl @param {Line} line */
export function explainMiss(bowl, line) {
  const slopeError = line.slope - (bowl.best?.slope ?? 0);
  const heightError = predict(line, bowl.meanX) - bowl.meanY;
  const [tilt, height] = [bowl.sxx * slopeError ** 2, bowl.n * heightError ** 2];
  return { slopeError, heightError, tilt, height, excess: tilt + height };
}

/** The most that rounding alone could add to an SSE. @type {(bowl: Bowl) => number} */
function roundingSse({ n, meanX, meanY, syy, best }) {
  const size = Math.abs(meanY) + Math.abs((best?.slope ?? 0) * meanX);
  return n * (Number.EPSILON * size) ** 2 + 1e-26 * syy;
}

/** @type {(bowl: Bowl, line: Line) => number} */
export function sse(bowl, line) {
  const total = bowl.leastSse + explainMiss(bowl, line).excess;
  return bowl.leastSse === 0 && total <= roundingSse(bowl) ? 0 : total;
}

/** An excess too small to see or to drag away. @type {(bowl: Bowl) => number} */
export const negligibleExcess = (bowl) =>
  Math.max(0.001 * bowl.leastSse, 1e-12 * bowl.syy, roundingSse(bowl));

/** @type {(bowl: Bowl, line: Line) => number} */
export function signedErrorSum(bowl, line) {
  const { height, heightError } = explainMiss(bowl, line);
  return height <= 4 * roundingSse(bowl) ? 0 : -bowl.n * heightError;
}

/** @type {(points: Point[], line: Line) => number} */
export const absoluteErrorSum = (points, line) => sum(points, (point) => Math.abs(residual(line, point)));

/** NaN when x or y does not vary. @type {(bowl: Bowl) => number} */
export const correlation = (bowl) => bowl.sxy / (Math.sqrt(bowl.sxx) * Math.sqrt(bowl.syy));

/** @type {(bowl: Bowl, line: Line, sigma: number) => number} */
export const logLikelihood = (bowl, line, sigma) =>
  -bowl.n * Math.log(sigma * Math.sqrt(2 * Math.PI)) - sse(bowl, line) / (2 * sigma ** 2);

/** Half-widths of the two intervals at x. `margin` is the critical t times the residual standard error.
 * @param {Bowl} bowl @param {number} margin @param {number} x */
export function intervalHalfWidths(bowl, margin, x) {
  const leverage = 1 / bowl.n + (x - bowl.meanX) ** 2 / bowl.sxx;
  return { confidence: margin * Math.sqrt(leverage), prediction: margin * Math.sqrt(1 + leverage) };
}

/** The lines whose SSE exceeds the least by `excess`: one ring of the bowl.
 * @type {(bowl: Bowl, excess: number) => Line[]} */
export function contour(bowl, excess) {
  return Array.from({ length: 97 }, (_, step) => {
    const angle = (step * Math.PI) / 48;
    const slope = (bowl.best?.slope ?? 0) + Math.sqrt(excess / bowl.sxx) * Math.cos(angle);
    return lineThrough(bowl.meanX, bowl.meanY + Math.sqrt(excess / bowl.n) * Math.sin(angle), slope);
  });
}
