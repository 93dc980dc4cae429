// Draws the shapes that linreg_ui/boards/shapes.py describes.

import { polyline, svg } from "./dom.js";

/** @typedef {{kind: string, x: number[], y: number[], thing: string, label: string, plot: string}} Shape
 * @typedef {{description: string, floor: number, shapes: Shape[]}} Sketch */
/** Where shapes are drawn: the pixel of each x and y, the x at each side, and the size of text.
 * @typedef {{x: (value: number) => number, y: (value: number) => number, sides: number[], floor: number,
 *   box: {left: number, right: number, top: number, bottom: number}, em: number}} Area */

/** @type {Record<string, string | undefined>} */
const DASHES = { best: "9 6", mean: "2 5", predicted: "3 5" };
const FILLED = ["dots", "bars", "band-x", "band-y"];

/** @type {(x: number, y: number, radius: number) => string} */
const circle = (x, y, radius) => `M${x - radius},${y}a${radius},${radius} 0 1 0 0,-0.01z`;

/** @type {(left: number, top: number, right: number, bottom: number) => string} */
const rectangle = (left, top, right, bottom) => `M${left},${top}H${right}V${bottom}H${left}z`;

/** A shape's outline, and the pixel that its label stands above.
 * @param {Shape} shape @param {Area} area @returns {[string, number[]]} */
function outline({ kind, x: xs, y: ys }, { x, y, sides, floor, box, em }) {
  const { left, right, top, bottom } = box;
  const pixels = xs.map((value, at) => [x(value), y(ys[at])]);
  /** @type {(draw: (across: number, up: number, at: number) => string) => string} */
  const each = (draw) => pixels.map(([across, up], at) => draw(across, up, at)).join("");
  const [first, underTop] = [pixels[0] ?? [left, top], top + 1.7 * em];
  switch (kind) {
    case "line": {
      const ends = sides.map((side) => [x(side), y(xs[0] * side + ys[0])]);
      const along = [0.85, 0.7, 0.5, 0.3, 0.15].map((share) =>
        ends[0].map((start, axis) => start + share * (ends[1][axis] - start)),
      );
      return [polyline(ends), along.find(([, up]) => up > underTop && up < bottom) ?? along[2]];
    }
    case "path":
      return [polyline(pixels), pixels[Math.floor(0.8 * (pixels.length - 1))]];
    case "dots":
      return [each((across, up) => circle(across, up, (xs.length > 100 ? 0.17 : 0.28) * em)), first];
    case "rings":
      return [each((across, up) => circle(across, up, 0.65 * em)), [first[0], first[1] - 0.4 * em]];
    case "sticks":
      return [
        each((across, up, at) => `M${across},${up}V${y(ys[at + xs.length])}`),
        [first[0], Math.min(first[1], y(ys[xs.length]))],
      ];
    case "bars": {
      const half = pixels.length > 1 ? 0.42 * Math.abs(pixels[1][0] - first[0]) : em;
      return [each((across, up) => rectangle(across - half, up, across + half, y(floor))), first];
    }
    case "at-x":
      return [`M${x(xs[0])},${top}V${bottom}`, [x(xs[0]), underTop]];
    case "at-y":
      return [`M${left},${y(ys[0])}H${right}`, [right, y(ys[0])]];
    case "band-x": {
      const [from, to] = [Math.max(x(xs[0]), left), Math.min(x(xs[1]), right)];
      return [rectangle(from, top, to, bottom), [(from + to) / 2, underTop]];
    }
    case "band-y":
      return [rectangle(left, y(ys[0]), right, y(ys[1])), [right, y(ys[1])]];
    default:
      return ["", first];
  }
}

/** @param {Shape} shape @param {Area} area */
export function drawShape(shape, area) {
  const { kind, thing, label } = shape;
  const { box, em } = area;
  const [d, [across, up]] = outline(shape, area);
  const colour = `var(--${thing})`;
  const paint = FILLED.includes(kind)
    ? `fill:${colour};fill-opacity:${kind.startsWith("band") ? 0.16 : 0.85}`
    : `fill:none;stroke:${colour};stroke-width:${0.16 * em};stroke-dasharray:${DASHES[thing] ?? "none"}`;
  const drawn = svg("path", { d });
  drawn.style.cssText = `${paint};pointer-events:none`;
  const group = svg("g", { "data-thing": thing, "data-shape": kind }, drawn);
  if (!label) return group;
  const half = 0.27 * em * label.length;
  const x = Math.max(Math.min(across, box.right - half), box.left + half);
  const y = Math.min(Math.max(up - 0.6 * em, box.top + em), box.bottom - 0.3 * em);
  const text = group.appendChild(svg("text", { class: "shape-label", x, y }, label));
  text.style.cssText = `fill:${colour};font-size:${0.9 * em}px;font-weight:600;text-anchor:middle`;
  return group;
}

const [WIDTH, HEIGHT] = [160, 110];

/** A small picture. The colours come from the element that holds it. @param {Sketch} sketch */
export function drawSketch({ description, floor, shapes }) {
  /** @type {Area} */
  const area = {
    x: (share) => share * WIDTH,
    y: (share) => (1 - share) * HEIGHT,
    sides: [0, 1],
    floor,
    box: { left: 0, right: WIDTH, top: 0, bottom: HEIGHT },
    em: 11,
  };
  const about = { class: "sketch", role: "img", "aria-label": description };
  const drawn = shapes.map((shape) => drawShape(shape, area));
  return svg("svg", { ...about, viewBox: `0 0 ${WIDTH} ${HEIGHT}` }, ...drawn);
}
