// The SSE against the slope and against the height, with the line as a handle on each curve.

import { polyline, set, show, svg } from "../../common/dom.js";
import { number } from "../../common/format.js";
import { explainMiss, lineThrough, predict, sse } from "../arithmetic.js";
import { Plot } from "../plot.js";
import { describeHandle, handle, place } from "./lines.js";

const TANGENT_EMS = 2.2;

/** How far off centre a step puts the lowest point, so that the middle of the axis is no clue. */
const OFF_CENTRE = 0.3;

/** The makers of the two plots. @param {Model} model */
export function sseCurves(model) {
  let depth = 0;
  // The scale grows between gestures only, so that it holds still under the pointer.
  model.watch(
    () => [model.busy || model.line],
    () => {
      const { excess } = explainMiss(model.bowl, model.line);
      if (!model.busy && excess >= depth) depth = 1.5 * Math.max(excess, 0.6 * model.bowl.syy) || 1;
    },
  );
  const height = () => predict(model.line, model.bowl.meanX);
  /** @type {(slope: number, height: number) => Line} */
  const lineOf = (slope, height) => lineThrough(model.bowl.meanX, height, slope);
  const { best, sxx, n, meanY } = model.bowl;
  return {
    slope: () =>
      curve(
        model,
        "Slope",
        best?.slope ?? 0,
        () => Math.sqrt(depth / sxx),
        () => model.line.slope,
        (slope) => lineOf(slope, height()),
      ),
    height: () =>
      curve(
        model,
        "Height at x̄",
        meanY,
        () => Math.sqrt(depth / n),
        height,
        (value) => lineOf(model.line.slope, value),
      ),
  };
}

/** @param {Model} model @param {string} name @param {number} lowest The value that gives the least SSE.
 * @param {() => number} halfWidth @param {() => number} value @param {(value: number) => Line} lineWith */
function curve(model, name, lowest, halfWidth, value, lineWith) {
  const id = name.split(" ")[0].toLowerCase();
  const best = /** @type {Line} */ (model.bowl.best);
  const top = () =>
    sse(model.bowl, best) +
    sse(model.bowl, lineWith(lowest + halfWidth())) -
    sse(model.bowl, lineWith(lowest));
  const middle = () => lowest + (model.isExplore ? 0 : (lowest < 0 ? 1 : -1) * OFF_CENTRE * halfWidth());
  const plot = new Plot(model, `${id}-curve`, () => ({
    x: [middle() - halfWidth(), middle() + halfWidth()],
    y: [0, Number(top().toPrecision(3))],
    xTitle: name,
    yTitle: "SSE",
  }));
  set(plot.front, { "aria-label": `The SSE for every ${name.toLowerCase()}: a curve with one lowest point` });
  const [path, tangent] = [
    svg("path", { class: "sse-curve", "data-thing": "residual" }),
    svg("path", { class: "tangent" }),
  ];
  plot.layer(path, tangent);
  const shape = handle({
    role: "slider",
    "aria-label": `${name} handle`,
    "data-testid": `handle-${id}`,
    "data-thing": "mine",
  });
  plot.front.append(shape);
  /** @type {(column: number) => number} */
  const rowAt = (column) => Math.max(plot.y.pixel(sse(model.bowl, lineWith(plot.x.value(column)))), -1e4);
  const pixel = () => {
    const { x } = plot.inside({ x: plot.x.pixel(value()), y: 0 });
    return plot.inside({ x, y: rowAt(x) });
  };
  plot.drag(shape, () => ({ from: pixel(), move: (to) => model.setLine(lineWith(plot.x.value(to.x))) }));
  const isWhole = () => model.isExplore || model.has("whole-curve");
  /** Until then, the curve is drawn only over the values that have been tried. */
  let tried = [value(), value()];
  plot.watch(
    () => [model.line, isWhole()],
    () => {
      tried = [Math.min(tried[0], value()), Math.max(tried[1], value())];
      const [left, right] = (isWhole() ? plot.x.domain : tried).map(plot.x.pixel);
      show(tangent, isWhole());
      const columns = Array.from({ length: 41 }, (_, step) => left + ((right - left) * step) / 40);
      set(path, { d: polyline(columns.map((column) => [column, rowAt(column)])) });
      const at = pixel();
      const rise = (rowAt(at.x + 1) - rowAt(at.x - 1)) / 2;
      const run = (TANGENT_EMS * plot.em) / Math.hypot(1, rise);
      set(tangent, { d: polyline([-run, run].map((along) => [at.x + along, rowAt(at.x) + along * rise])) });
      place(shape, at);
      describeHandle(shape, value(), plot.x.domain, number(value()));
    },
  );
  return plot;
}
