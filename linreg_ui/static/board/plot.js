// One pair of axes, with layers to draw on: a canvas for many shapes, and SVG for a few.

import { html, set, svg } from "../common/dom.js";
import { coordinate } from "../common/format.js";
import { predict } from "./arithmetic.js";
import { draggable } from "./gestures.js";
import { clamp, linearScale, ticks } from "./scales.js";

/** @import {Grip} from "./gestures.js" */

/** `left` lines the plot up with another. `factors` multiply the numbers that label x and y. `xTicks` gives
 * the x axis its own places and labels.
 * @typedef {Axes & {xTitle: string, yTitle: string, left?: number, factors?: [number, number],
 *   xTicks?: [number, string][]}} Layout */

const MOST_Y_TICKS = 11;

let plotCount = 0;

/** @type {(text: string, most: number) => string} */
const shortened = (text, most) => (text.length > most ? `${text.slice(0, Math.max(most - 1, 1))}…` : text);

export class Plot {
  width = 0;
  height = 0;
  /** The font size in pixels. Shapes scale with it, so that they grow on a projector. */
  em = 16;
  /** The area inside the axes. A new object after every layout. */
  box = { left: 0, right: 1, top: 0, bottom: 1 };
  x = linearScale([0, 1], [0, 1]);
  y = this.x;

  /** @param {Model} model @param {string} name A CSS class and test id.
   * @param {(plot: Plot) => Layout} axes */
  constructor(model, name, axes) {
    this.model = model;
    this.name = name;
    this.grid = svg("svg", { class: "axes", "aria-hidden": true });
    this.clipId = `clip-${++plotCount}`;
    this.clip = svg("rect");
    this.front = svg("svg", { role: "group" }, svg("clipPath", { id: this.clipId }, this.clip));
    this.element = html("div", { class: `plot ${name}`, "data-testid": name }, this.grid, this.front);
    model.plots.push(this);
    new ResizeObserver(() => {
      this.measure();
      model.redraw();
    }).observe(this.element);
    model.watch(
      () => [this.width, this.height, this.width > 0 && JSON.stringify(axes(this))],
      () => this.width > 0 && this.#layOut(axes(this)),
    );
  }

  measure() {
    const { width, height } = this.element.getBoundingClientRect();
    this.em = Number.parseFloat(getComputedStyle(this.element).fontSize) || this.em;
    [this.width, this.height] = [width, height];
  }

  /** Like `Model.watch`, but also after each layout, and never while the plot is hidden.
   * @param {() => unknown[]} inputs @param {() => void} paint */
  watch(inputs, paint) {
    this.model.watch(
      () => [this.width, this.box, ...inputs()],
      () => this.width > 0 && paint(),
    );
  }

  /** Adds SVG shapes, cut off at the axes. @param {SVGElement[]} shapes */
  layer(...shapes) {
    return this.front.appendChild(svg("g", { "clip-path": `url(#${this.clipId})` }, ...shapes));
  }

  /** Adds a canvas, cleared and painted whenever `inputs` change.
   * @param {() => unknown[]} inputs @param {(context: CanvasRenderingContext2D) => void} paint
   * @param {string} thing What it shows, by its colour's meaning. A word with that colour lights it. */
  canvas(inputs, paint, thing = "") {
    const canvas = this.element.insertBefore(html("canvas", { "aria-hidden": true }), this.front);
    if (thing) canvas.dataset.thing = thing;
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.watch(inputs, () => {
      const [width, height] = [this.width, this.height].map((size) => Math.round(size * devicePixelRatio));
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
      const { left, right, top, bottom } = this.box;
      context.clearRect(0, 0, width, height);
      context.save();
      context.scale(devicePixelRatio, devicePixelRatio);
      context.beginPath();
      context.rect(left, top, right - left, bottom - top);
      context.clip();
      context.beginPath();
      paint(context);
      context.restore();
    });
  }

  /** @param {MouseEvent} event @returns {Pixel} */
  locate(event) {
    const { left, top } = this.element.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  }

  /** @param {Pixel} pixel @returns {Pixel} The nearest pixel inside the axes. */
  inside({ x, y }) {
    return { x: clamp(x, this.box.left, this.box.right), y: clamp(y, this.box.top, this.box.bottom) };
  }

  /** Calls `action` for a click or tap inside the axes that hit no shape. @param {(pixel: Pixel) => void} action */
  onTap(action) {
    this.front.addEventListener("click", (event) => {
      const pixel = this.locate(event);
      const { x, y } = this.inside(pixel);
      if (event.target === this.front && x === pixel.x && y === pixel.y) action(pixel);
    });
  }

  /** @param {SVGElement} shape @param {(pointer: Pixel | null) => Grip} grab */
  drag(shape, grab) {
    draggable(
      shape,
      (event) => this.locate(event),
      this.model,
      (pointer) => {
        const { from, move } = grab(pointer);
        return { from, move: (to) => move(this.inside(to)) };
      },
    );
  }

  /** The pixel row of a line at a pixel column. @param {Line} line @param {number} column */
  rowOf(line, column) {
    return this.y.pixel(predict(line, this.x.value(column)));
  }

  /** The part of a line between the top and bottom of the axes, or null if it misses them.
   * @param {Line} line @returns {[Pixel, Pixel] | null} */
  visiblePart(line) {
    const { left, right, top, bottom } = this.box;
    const [first, last] = [this.rowOf(line, left), this.rowOf(line, right)];
    if (Math.max(first, last) < top || Math.min(first, last) > bottom) return null;
    /** @type {(row: number, share: number) => Pixel} */
    const end = (row, share) => {
      const y = clamp(row, top, bottom);
      return { x: left + (right - left) * (y === row ? share : (y - first) / (last - first)), y };
    };
    return [end(first, 0), end(last, 1)];
  }

  /** @param {SVGLineElement} shape @param {Line} line */
  placeLine(shape, line) {
    const outside = { x: -99, y: -99 };
    const [a, b] = this.visiblePart(line) ?? [outside, outside];
    set(shape, {
      x1: a.x,
      y1: a.y,
      x2: b.x,
      y2: b.y,
      "data-slope": line.slope,
      "data-intercept": line.intercept,
    });
  }

  /** @param {Layout} axes */
  #layOut({ xTitle, yTitle, left: leastLeft = 0, factors = [1, 1], xTicks: ownTicks, ...axes }) {
    const [x, y] = [axes.x, axes.y].map(
      ([low, high], axis) => /** @type {[number, number]} */ ([low * factors[axis], high * factors[axis]]),
    );
    const { em, width, height } = this;
    const letter = 0.46 * em;
    const yTicks = ticks(y, Math.min((height - 3 * em) / (2 * em), MOST_Y_TICKS));
    /** @type {(values: number[], axis: [number, number]) => number} */
    const widest = (values, axis) => letter * Math.max(1, ...values.map((v) => coordinate(v, axis).length));
    const left = Math.max(leastLeft, 3.9 * em, 1.9 * em + widest(yTicks, y));
    const [right, top, bottom] = [width - 0.75 * em, 0.6 * em, height - 2.7 * em];
    /** @type {[number, string][]} */
    const xTicks =
      ownTicks ??
      ticks(x, (right - left) / (widest(ticks(x, 8), x) + 1.6 * em)).map((at) => [at, coordinate(at, x)]);
    this.box = { left, right, top, bottom };
    this.x = linearScale(axes.x, [left, right]);
    this.y = linearScale(axes.y, [bottom, top]);
    const area = { x: left, y: top, width: Math.max(right - left, 0), height: Math.max(bottom - top, 0) };
    set(this.clip, area);
    // A long title on a low plot is made smaller before it is cut.
    const yTitleSize = clamp((height - em) / letter / yTitle.length, 0.78, 1);
    this.grid.replaceChildren(
      ...xTicks.flatMap(([value, label]) => {
        const at = this.x.pixel(value / factors[0]);
        const fits = at + (letter * label.length) / 2 <= width;
        return [
          svg("line", {
            class: value || ownTicks ? "grid" : "grid zero",
            x1: at,
            x2: at,
            y1: top,
            y2: bottom,
          }),
          svg("text", { class: "tick", x: at, y: bottom + 1.1 * em }, fits ? label : ""),
        ];
      }),
      ...yTicks.flatMap((value) => {
        const at = this.y.pixel(value / factors[1]);
        return [
          svg("line", { class: value ? "grid" : "grid zero", x1: left, x2: right, y1: at, y2: at }),
          svg("text", { class: "tick end", x: left - 0.35 * em, y: at + 0.28 * em }, coordinate(value, y)),
        ];
      }),
      svg("rect", { class: "grid", ...area }),
      svg(
        "text",
        { x: (left + right) / 2, y: height - 0.35 * em },
        shortened(xTitle, (right - left) / letter),
      ),
      svg(
        "text",
        { transform: `translate(${0.9 * em},${(top + bottom) / 2}) rotate(-90) scale(${yTitleSize})` },
        shortened(yTitle, (height - em) / letter / yTitleSize + 0.5),
      ),
    );
  }
}
