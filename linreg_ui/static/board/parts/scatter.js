// The data: its axes, its points, and each point's name under the pointer.

import { html, set, show, write } from "../../common/dom.js";
import { axisTitle, coordinate, number } from "../../common/format.js";
import { Plot } from "../plot.js";
import { powerOfTenBelow, snap, span } from "../scales.js";

/** @param {Model} model @param {() => Axes} axes @param {() => [number, number]} factors Of x and y. */
export function scatterPlot(model, axes = () => model.ranges, factors = () => [1, 1]) {
  const plot = new Plot(model, "scatter", () => {
    const { x, y } = axes();
    const [xTitle, yTitle] = [axisTitle("x", model.data.xLabel), axisTitle("y", model.data.yLabel)].map(
      (title, axis) => (factors()[axis] === 1 ? title : `${title} × ${number(factors()[axis])}`),
    );
    return { x, y, xTitle, yTitle, factors: factors() };
  });
  plot.watch(
    () => [model.bowl.n],
    () => {
      const summary = `Scatter plot of ${model.data.yLabel} against ${model.data.xLabel}, ${model.bowl.n} points`;
      set(plot.front, { "aria-label": summary });
    },
  );
  return plot;
}

/** The x and y at a pixel, rounded to a pixel's precision so that edited values stay short.
 * @param {Plot} plot @param {Pixel} pixel */
export function valuesAt(plot, pixel) {
  const [x, y] = /** @type {const} */ (["x", "y"]).map((axis) =>
    snap(plot[axis].value(pixel[axis]), powerOfTenBelow(span(plot[axis].domain) / 1000)),
  );
  return { x, y };
}

/** A dot's radius, which is smaller when there are many. @type {(plot: Plot, count: number) => number} */
export const pointRadius = (plot, count) => plot.em * (count <= 60 ? 0.32 : count <= 500 ? 0.21 : 0.13);

/** @type {(model: Model, point: Point) => string} */
export const describePoint = ({ ranges }, { x, y, label }) =>
  `${label ? `${label}: ` : ""}(${coordinate(x, ranges.x)}, ${coordinate(y, ranges.y)})`;

/** @param {Model} model @param {Plot} plot @param {CanvasRenderingContext2D} context
 * @param {Point[]} points @param {(point: Point) => number} height */
export function paintPoints(model, plot, context, points, height) {
  const radius = pointRadius(plot, points.length);
  context.fillStyle = model.data.colours.data;
  context.globalAlpha = points.length <= 60 ? 1 : 0.7;
  for (const point of points) {
    context.beginPath();
    context.arc(plot.x.pixel(point.x), plot.y.pixel(height(point)), radius, 0, 2 * Math.PI);
    context.fill();
  }
}

/** @param {Model} model @param {Plot} plot @param {() => boolean} shown */
export function drawPoints(model, plot, shown = () => true) {
  plot.canvas(
    () => [shown() && model.points],
    (context) => shown() && paintPoints(model, plot, context, model.points, (point) => point.y),
    "data",
  );
  const tip = plot.element.appendChild(html("div", { class: "tip", hidden: "" }));
  plot.element.addEventListener("pointerleave", () => show(tip, false));
  plot.element.addEventListener("pointermove", (event) => {
    if (model.busy) return show(tip, false);
    const { x, y } = plot.locate(event);
    const near = model.points.find(
      (p) => Math.hypot(plot.x.pixel(p.x) - x, plot.y.pixel(p.y) - y) < plot.em / 2,
    );
    show(tip, Boolean(near));
    if (!near) return;
    write(tip, describePoint(model, near));
    Object.assign(tip.style, {
      left: `${x}px`,
      top: `${y}px`,
      translate: `${(-100 * x) / plot.width}% -140%`,
    });
  });
}

/** At most this many points, spread evenly through the rows. @type {(points: Point[], most: number) => Point[]} */
export const thinned = (points, most) =>
  points.length <= most
    ? points
    : Array.from({ length: most }, (_, index) => points[Math.floor((index * points.length) / most)]);

/** What `dots` in linreg_ui/boards/extras.py sends, for a board that paints its own dots.
 * @typedef {{x: number[], y: number[], axes: import("../plot.js").Layout, note: string}} Dots */

/** @param {Model} model @param {string} about What is drawn besides the dots. */
export function dotsPlot(model, about) {
  const plot = new Plot(model, "scatter", () => model.data.extras.axes);
  const { xLabel, yLabel } = model.data;
  set(plot.front, { "aria-label": `Scatter plot of ${yLabel} against ${xLabel}, with ${about}` });
  return plot;
}

/** Paints a filled dot, or a ring. @param {CanvasRenderingContext2D} context
 * @param {Pixel} at @param {number} radius @param {string} colour */
export function paintDot(context, { x, y }, radius, colour, isHollow = false) {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  [context.fillStyle, context.strokeStyle, context.lineWidth] = [colour, colour, Math.max(radius / 2.5, 1)];
  if (isHollow) context.stroke();
  else context.fill();
}
