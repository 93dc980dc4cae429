// Draws the shapes that linreg_ui/boards/shapes.py describes.

import { polyline, svg } from "./dom.js";

/** @typedef {{kind: string, x: number[], y: number[], thing: string, label: string, plot: string}} Shape
 * @typedef {{description: string, floor: number, shapes: Shape[]}} Sketch */
/** Where shapes are drawn: the pixel of each x and y, the x at each side, and the sizes of
 * strokes (`em`) and of labels.
 * @typedef {{x: (value: number) => number, y: (value: number) => number, sides: number[], floor: number,
 *   box: {left: number, right: number, top: number, bottom: number}, em: number, labelSize: number}} Area */

/** Each dash and gap, as a share of the size of text. @type {Record<string, number[] | undefined>} */
const DASHES = { best: [0.6, 0.35], mean: [0.12, 0.3], predicted: [0.3, 0.3] };
const FILLED = ["dots", "bars", "band-x"];

/** @type {(x: number, y: number, radius: number) => string} */
const circle = (x, y, radius) =>
  `M${x - radius},${y}a${radius},${radius} 0 1 0 ${2 * radius},0a${radius},${radius} 0 1 0 ${-2 * radius},0z`;

/** @type {(left: number, top: number, right: number, bottom: number) => string} */
const rectangle = (left, top, right, bottom) => `M${left},${top}H${right}V${bottom}H${left}z`;

/** A label's pixel beside a stroke, on the side that keeps the words off it.
 * @param {number[]} pixel @param {number[][]} ends Of the stroke. @param {number} em */
function beside([across, up], [from, to], em) {
  const slope = (to[1] - from[1]) / (to[0] - from[0]);
  if (Math.abs(slope) < 0.15) return [across, up];
  return Number.isFinite(slope) ? [across, up + 0.3 * em, Math.sign(slope)] : [across, up + 0.9 * em, 1];
}

/** A shape's outline, and the pixel that its label stands above. A third number is −1 for a label that ends
 * there, and 1 for one that starts there.
 * @param {Shape} shape @param {Area} area @returns {[string, number[]]} */
function outline({ kind, x: xs, y: ys }, { x, y, sides, floor, box, em }) {
  const { left, right, top, bottom } = box;
  const pixels = xs.map((value, at) => [x(value), y(ys[at])]);
  /** @type {(draw: (across: number, up: number, at: number) => string) => string} */
  const each = (draw) => pixels.map(([across, up], at) => draw(across, up, at)).join("");
  const [first, underTop] = [pixels[0] ?? [left, top], top + 1.7 * em];
  /** @type {(pixel: number[]) => boolean} */
  const isInside = ([across, up]) => across >= left && across <= right && up > underTop && up < bottom;
  switch (kind) {
    case "line": {
      const ends = sides.map((side) => [x(side), y(xs[0] * side + ys[0])]);
      const along = [0.85, 0.7, 0.5, 0.3, 0.15].map((share) =>
        ends[0].map((start, axis) => start + share * (ends[1][axis] - start)),
      );
      return [polyline(ends), beside(along.find(isInside) ?? along[2], ends, em)];
    }
    case "path": {
      if (pixels.length === 2) {
        const middle = first.map((start, axis) => (start + pixels[1][axis]) / 2);
        return [polyline(pixels), beside(middle, pixels, em)];
      }
      return [polyline(pixels), pixels.slice(0, Math.ceil(0.8 * pixels.length)).findLast(isInside) ?? first];
    }
    case "dots": {
      const radius = (xs.length > 100 ? 0.15 : xs.length > 40 ? 0.21 : 0.28) * em;
      return [each((across, up) => circle(across, up, radius)), first];
    }
    case "rings":
      return [each((across, up) => circle(across, up, 0.65 * em)), [first[0], first[1] - 0.4 * em]];
    case "sticks": {
      const foot = [first[0], y(ys[xs.length])];
      return [
        each((across, up, at) => `M${across},${up}V${y(ys[at + xs.length])}`),
        [first[0], (first[1] + foot[1]) / 2 + 0.9 * em, 1],
      ];
    }
    case "bars": {
      const half = pixels.length > 1 ? 0.42 * Math.abs(pixels[1][0] - first[0]) : em;
      return [each((across, up) => rectangle(across - half, up, across + half, y(floor))), first];
    }
    case "at-x":
      return [`M${x(xs[0])},${top}V${bottom}`, [x(xs[0]), underTop, 1]];
    case "at-y":
      return [`M${left},${y(ys[0])}H${right}`, [right, y(ys[0])]];
    case "band-x": {
      const [from, to] = [Math.max(x(xs[0]), left), Math.min(x(xs[1]), right)];
      return [rectangle(from, top, to, bottom), [(from + to) / 2, underTop]];
    }
    default:
      return ["", first];
  }
}

/** @typedef {{x: number, y: number, half: number}} Label Its middle, its baseline and half its width. */

/** The nearest place to a pixel, inside the axes, that no earlier label has taken.
 * @param {string} words @param {number[]} pixel @param {Area} area @param {Label[]} taken @returns {Label} */
function labelPlace(words, [across, up, side = 0], { box, labelSize: em }, taken) {
  const half = 0.26 * em * words.length + 0.3 * em;
  const x = Math.max(Math.min(across + side * (half + 0.2 * em), box.right - half), box.left + half);
  const rows = [-0.6, 1.25, -1.75, 2.4, -2.9, 3.55].map((lines) =>
    Math.min(Math.max(up + lines * em, box.top + em), box.bottom - 0.35 * em),
  );
  /** @type {(y: number) => boolean} */
  const isFree = (y) => taken.every((it) => Math.abs(it.x - x) > it.half + half || Math.abs(it.y - y) > em);
  return { x, y: rows.find(isFree) ?? rows[0], half };
}

/** @param {Shape} shape @param {number} em */
function paint({ kind, thing, x }, em) {
  const colour = `var(--${thing})`;
  if (FILLED.includes(kind)) return `fill:${colour};fill-opacity:${kind.startsWith("band") ? 0.16 : 0.85}`;
  const isThin = kind.startsWith("at-") || kind === "rings" || (kind === "sticks" && x.length > 3);
  const dashes = (kind !== "rings" && DASHES[thing]?.map((share) => share * em).join(" ")) || "none";
  const width = (isThin ? 0.12 : 0.19) * em;
  return `fill:none;stroke:${colour};stroke-width:${width};stroke-linejoin:round;stroke-dasharray:${dashes}`;
}

/** Each shape's drawing, and its label if it has one. All the labels belong above all the drawings.
 * @param {Shape[]} shapes @param {Area} area */
export function drawnShapes(shapes, area) {
  /** @type {Label[]} */
  const taken = [];
  return shapes.map((shape) => {
    const { kind, thing, label } = shape;
    const [d, pixel] = outline(shape, area);
    const drawing = svg("path", { d, "data-thing": thing, "data-shape": kind });
    drawing.style.cssText = paint(shape, area.em);
    if (!label) return { drawing, labels: [] };
    const { x, y } = taken[taken.push(labelPlace(label, pixel, area, taken)) - 1];
    const text = svg("text", { class: "note shape-label", "data-thing": thing, x, y }, label);
    const colour = `color-mix(in srgb, var(--${thing}) 64%, var(--ink))`;
    text.style.cssText = `fill:${colour};font-size:${area.labelSize}px;font-weight:600;stroke-width:0.32em`;
    return { drawing, labels: [text] };
  });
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
    em: 12,
    labelSize: 13.5,
  };
  const about = { class: "sketch", role: "img", "aria-label": description };
  const drawn = drawnShapes(shapes, area);
  const parts = [...drawn.map(({ drawing }) => drawing), ...drawn.flatMap(({ labels }) => labels)];
  return svg("svg", { ...about, viewBox: `0 0 ${WIDTH} ${HEIGHT}` }, ...parts);
}
