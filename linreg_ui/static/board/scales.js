// Data to pixels and back, and round numbers for axes and sliders.

/** @typedef {[number, number]} Range */
/** @typedef {{domain: Range, pixel: (value: number) => number, value: (pixel: number) => number}} Scale */

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** @type {(range: Range) => number} */
export const span = ([low, high]) => high - low;

/** @type {(values: number[]) => Range} */
export const rangeOf = (values) => [Math.min(...values), Math.max(...values)];

/** @type {(range: Range, share: number) => Range} */
export function padded([low, high], share) {
  const margin = high > low ? (high - low) * share : Math.abs(low) / 2 || 1;
  return [low - margin, high + margin];
}

/** @type {(domain: Range, pixels: Range) => Scale} */
export function linearScale(domain, pixels) {
  const ratio = span(pixels) / span(domain);
  return {
    domain,
    pixel: (value) => pixels[0] + (value - domain[0]) * ratio,
    value: (pixel) => domain[0] + (pixel - pixels[0]) / ratio,
  };
}

/** @type {(size: number) => number} */
export const powerOfTenBelow = (size) => Number(`1e${Math.floor(Math.log10(size))}`);

/** The first of 1, 2, 5, 10, 20 … that is at least this size. @type {(size: number) => number} */
export function roundStep(size) {
  const power = powerOfTenBelow(size);
  return power * ([1, 2, 5].find((factor) => factor * power >= size) ?? 10);
}

/** @type {(value: number, step: number) => number} */
export const snap = (value, step) => Number((Math.round(value / step) * step).toPrecision(15));

/** @type {(range: Range, most: number) => number[]} */
export function ticks(range, most) {
  const step = roundStep(span(range) / Math.max(most, 2));
  const first = Math.ceil(range[0] / step);
  const count = Math.floor(range[1] / step) - first + 1;
  if (count < 2 && most < 8) return ticks(range, most + 1);
  return Array.from({ length: count }, (_, index) => snap((first + index) * step, step));
}
