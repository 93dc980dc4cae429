// Prediction: move x along the best line and read off the two intervals.

import { div, html, legend, polyline, set, svg } from "../../common/dom.js";
import { coordinate, digitsFor, intervalDigits, plain } from "../../common/format.js";
import { withoutRounding } from "../../common/rounding.js";
import {
  dateAt,
  fittedValue,
  hasValue,
  inOwnUnits,
  ownValue,
  reachesBelowZero,
  transformed,
} from "../../common/units.js";
import { intervalHalfWidths, predict } from "../arithmetic.js";
import { sampleNote } from "../parts/errors.js";
import { boardLayout, stackedLayout } from "../parts/layout.js";
import { describeHandle, fixedLine, handle, place } from "../parts/lines.js";
import { equationReadout, liveText, numberReadout, onlyWhen } from "../parts/readouts.js";
import { drawPoints, scatterPlot } from "../parts/scatter.js";
import { slider } from "../parts/sliders.js";
import { track } from "../ranges.js";
import { padded, rangeOf, snap, span } from "../scales.js";
import { bandOutline, bandsBoard } from "./bands.js";

/** @typedef {"confidence" | "prediction"} Kind */

/** @type {Kind[]} */
const KINDS = ["prediction", "confidence"];

/** @param {Model} model */
export function predictionBoard(model) {
  if (model.has("bands")) return bandsBoard(model);
  const best = /** @type {Line} */ (model.bowl.best);
  /** The critical t times the residual standard error, or null if there is no interval.
   * @type {number | null} */
  const margin = model.data.extras.margin;
  const observed = rangeOf(model.points.map((point) => point.x));
  const hasBands = model.isExplore;
  const xTrack = track(padded(observed, hasBands ? 0.35 : 0.02));
  /** @type {Record<string, import("../../common/units.js").Units>} */
  const { xUnits, yUnits } = model.data.extras;
  const { origin, transform } = xUnits;
  if (!reachesBelowZero(xUnits) && xTrack.range[0] <= 0) {
    const isZeroUsable = Number.isFinite(ownValue(xUnits, 0));
    xTrack.range[0] = isZeroUsable ? 0 : Math.min(xTrack.step, observed[0]);
  }
  if (origin && !transform && span(observed) > 20) xTrack.step = Math.max(xTrack.step, 1); // In days.
  /** @type {(kind: Kind, x: number) => number[]} */
  const interval = (kind, x) =>
    [-1, 1].map((sign) => predict(best, x) + sign * intervalHalfWidths(model.bowl, margin ?? 0, x)[kind]);
  const heights = [
    ...model.points.map((point) => point.y),
    ...xTrack.range.flatMap((x) => (hasBands ? interval("prediction", x) : predict(best, x))),
  ];
  const axes = { x: xTrack.range, y: padded(rangeOf(heights), 0.04) };
  /** Rounds a dragged x to the digits shown, so that the prediction is for that very x.
   * @param {number} value */
  const short = (value) => {
    if (!transform) return snap(value, xTrack.step);
    return transformed(xUnits, Number(ownValue(xUnits, value).toPrecision(digitsFor(value, span(observed)))));
  };
  const wanted = () =>
    model.data.extras.x ?? short(snap(observed[0] + 0.8 * span(observed), 10 * xTrack.step));
  let x = wanted();
  model.onData(() => {
    x = wanted();
  });
  /** @param {number} value */
  const setX = (value) => {
    x = value;
    model.note({ x });
  };

  const quantity = {
    name: () => (xUnits.unit ? `${xUnits.name} (${xUnits.unit})` : xUnits.name),
    value: () => x,
    change: (/** @type {number} */ value) => setX(model.busy ? short(value) : value),
    read: (/** @type {string} */ typed) => fittedValue(xUnits, typed),
    text: () =>
      dateAt(xUnits, x) ||
      plain(ownValue(xUnits, x), transform ? digitsFor(x, span(observed)) + 2 : 15).replace(
        ".",
        xUnits.decimalSeparator === "comma" ? "," : ".",
      ),
  };

  const plot = scatterPlot(model, () => axes);
  drawPoints(model, plot);
  const beyond = svg("path", { class: "beyond" });
  const beyondLabels = [0, 1].map(() => svg("text", { class: "note tick" }, "no data"));
  const bands = KINDS.map((kind) => svg("path", { class: `band ${kind}` }));
  const bars = KINDS.map((kind) => svg("path", { class: `bar ${kind}` }));
  const guide = svg("path", { class: "mean" });
  plot.layer(...(hasBands ? [beyond, ...beyondLabels, ...bands, guide, ...bars] : [guide]));
  fixedLine(plot, "my-line", () => (model.isExplore && model.isMoved ? model.line : null));
  fixedLine(plot, "best-line", () => best);
  plot.watch(
    () => [],
    () => {
      const { left, right, top, bottom } = plot.box;
      const [first, last] = observed.map(plot.x.pixel);
      set(beyond, {
        d: `M${left},${top}H${first}V${bottom}H${left}ZM${right},${top}H${last}V${bottom}H${right}Z`,
      });
      set(beyondLabels[0], { x: (left + first) / 2, y: top + 1.2 * plot.em });
      set(beyondLabels[1], { x: (right + last) / 2, y: bottom - 0.6 * plot.em });
      KINDS.forEach((kind, index) => {
        set(bands[index], { d: bandOutline(plot, (at) => interval(kind, at)) });
      });
    },
  );

  const shape = handle({
    class: "handle estimate",
    role: "slider",
    "aria-label": "x handle",
    "data-testid": "handle-x",
    "data-thing": "best",
  });
  plot.front.append(shape);
  const pixel = () => plot.inside({ x: plot.x.pixel(x), y: plot.y.pixel(predict(best, x)) });
  plot.drag(shape, () => ({ from: pixel(), move: (to) => setX(short(plot.x.value(to.x))) }));
  plot.watch(
    () => [x],
    () => {
      const at = pixel();
      place(shape, at);
      describeHandle(shape, x, axes.x, quantity.text());
      set(guide, { d: `M${at.x},${plot.box.bottom}V${at.y}H${plot.box.left}` });
      KINDS.forEach((kind, index) => {
        set(bars[index], { d: polyline(interval(kind, x).map((y) => [plot.x.pixel(x), plot.y.pixel(y)])) });
      });
    },
  );

  /** The digits for every number: enough to tell the ends of the narrower interval apart. */
  const digits = () => {
    const [lower, upper] = interval("confidence", x)
      .map((y) => ownValue(yUnits, y))
      .sort((a, b) => a - b);
    const apart = Number.isFinite(upper) ? intervalDigits(lower, upper) : 0;
    return Math.max(digitsFor(predict(best, x), span(model.ranges.y)), apart);
  };
  /** @type {(y: number) => string} */
  const height = (y) => inOwnUnits(yUnits, withoutRounding(y, span(model.ranges.y)), digits());
  /** @type {(y: number) => string} */
  const predicted = (y) => (hasValue(yUnits, y) ? height(y) : "none");
  /** @type {(y: string) => string} */
  const withUnit = (y) => `${y} ${yUnits.unit}`.trim();
  /** @type {(kind: Kind) => string} */
  const ends = (kind) => {
    if (margin === null) return "undefined";
    if (!hasValue(yUnits, predict(best, x))) return "none";
    // A reciprocal reverses the order of the ends, and may leave no upper end.
    const [lower, upper] = interval(kind, x).sort((a, b) => ownValue(yUnits, a) - ownValue(yUnits, b));
    return `${height(lower)} ${Number.isFinite(ownValue(yUnits, upper)) ? `to ${height(upper)}` : "upwards"}`;
  };
  const onAxes = () =>
    [xUnits, yUnits].some((units) => units.transform || units.origin)
      ? `On the plot's axes: x = ${coordinate(x, axes.x)}, ŷ = ${coordinate(predict(best, x), model.ranges.y)}`
      : "";
  /** @type {(kind: Kind, meaning: string) => HTMLElement} */
  const intervalReadout = (kind, meaning) =>
    div(
      "",
      legend(kind, `${model.data.extras.level} ${kind} interval`),
      liveText(model, () => ends(kind), { class: "equation", "data-testid": kind }),
      html("p", { class: "quiet" }, meaning),
    );
  const warning = () =>
    x < observed[0] || x > observed[1]
      ? "This is extrapolation: there is no data here. The intervals assume that the line stays straight, and the data cannot show whether it does."
      : "";
  const impossible = () =>
    hasValue(yUnits, predict(best, x))
      ? ""
      : `The transformed ${yUnits.name} must be above 0, but here the line is not. So there is no prediction.`;
  const xSlider = Object.assign(
    slider(model, quantity, () => xTrack),
    { className: "slider wide" },
  );
  const estimate = numberReadout(
    model,
    "estimate",
    legend(
      "best-line",
      `${model.isExplore ? "The best line predicts" : "ŷ"}${yUnits.unit && ` (${yUnits.unit})`}`,
    ),
    () => predict(best, x),
    predicted,
  );
  const summary = () =>
    [
      `Predicted ${predicted(predict(best, x))}.`,
      ...KINDS.toReversed().flatMap((kind) => (hasBands ? `The ${kind} interval is ${ends(kind)}.` : [])),
      hasBands ? warning() : "",
    ].join(" ");
  if (!model.isExplore) {
    return stackedLayout(model, {
      readouts: [equationReadout(model, "best-line", "Best line", () => best), estimate],
      plots: [plot.element],
      controls: [xSlider],
      below: [liveText(model, impossible, { class: "quiet" }), sampleNote(model)],
      summary,
    });
  }
  const panel = div(
    "panel",
    xSlider,
    estimate,
    liveText(model, onAxes, { class: "quiet" }),
    liveText(model, impossible, { class: "quiet" }),
    intervalReadout("confidence", `for the ${yUnits.transform ? "median" : "average"} y at this x`),
    intervalReadout("prediction", "for one new y at this x"),
    onlyWhen(
      model,
      () => model.isMoved,
      div(
        "part",
        legend("my-line", ""),
        liveText(model, () => `Your line predicts ${withUnit(predicted(predict(model.line, x)))}`),
      ),
    ),
    liveText(model, warning, { class: "answer", "data-testid": "extrapolation" }),
  );
  return boardLayout(model, plot, panel, [sampleNote(model)], summary);
}
