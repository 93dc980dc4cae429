// Prediction: move x along the best line and read off the two intervals.

import { intervalHalfWidths, predict } from "../arithmetic.js";
import { html, legend, polyline, set, svg } from "../dom.js";
import { coordinate, digitsFor } from "../format.js";
import { track } from "../frame.js";
import { sampleNote } from "../parts/errors.js";
import { describeHandle, fixedLine, handle, place } from "../parts/lines.js";
import { announcer, liveText, numberReadout } from "../parts/readouts.js";
import { drawPoints, scatterPlot } from "../parts/scatter.js";
import { slider } from "../parts/sliders.js";
import { padded, rangeOf, snap, span } from "../scales.js";

/** @import {Line} from "../arithmetic.js" */
/** @import {Model} from "../model.js" */
/** @typedef {"confidence" | "prediction"} Kind */

/** @type {Kind[]} */
const KINDS = ["prediction", "confidence"];

/** @param {Model} model */
export function predictionBoard(model) {
  const best = /** @type {Line} */ (model.bowl.best);
  /** Null when the data gives no interval. @type {number | null} */
  const margin = model.data.extras.margin;
  const observed = rangeOf(model.points.map((point) => point.x));
  const xTrack = track(padded(observed, 0.35));
  /** @type {(kind: Kind, x: number) => number[]} */
  const interval = (kind, x) =>
    [-1, 1].map((sign) => predict(best, x) + sign * intervalHalfWidths(model.bowl, margin ?? 0, x)[kind]);
  const heights = [
    ...model.points.map((point) => point.y),
    ...xTrack.range.flatMap((x) => interval("prediction", x)),
  ];
  const axes = { x: xTrack.range, y: padded(rangeOf(heights), 0.04) };
  let x = model.data.extras.x ?? snap(observed[0] + 0.8 * span(observed), 10 * xTrack.step);
  /** @param {number} value */
  const setX = (value) => {
    x = value;
    model.note({ x });
  };

  const plot = scatterPlot(model, () => axes);
  drawPoints(model, plot);
  const beyond = svg("path", { class: "beyond" });
  const beyondLabels = [0, 1].map(() => svg("text", { class: "note tick" }, "no data"));
  const bands = KINDS.map((kind) => svg("path", { class: `band ${kind}` }));
  const bars = KINDS.map((kind) => svg("path", { class: `bar ${kind}` }));
  const guide = svg("path", { class: "mean" });
  plot.layer(beyond, ...beyondLabels, ...bands, guide, ...bars);
  fixedLine(plot, "my-line", () => model.line);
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
      const columns = Array.from({ length: 61 }, (_, step) => left + ((right - left) * step) / 60);
      KINDS.forEach((kind, index) => {
        const [lower, upper] = [0, 1].map((end) =>
          columns.map((column) => [column, plot.y.pixel(interval(kind, plot.x.value(column))[end])]),
        );
        set(bands[index], { d: `${polyline([...lower, ...upper.reverse()])}Z` });
      });
    },
  );

  const mark = handle({
    class: "handle estimate",
    role: "slider",
    "aria-label": "x handle",
    "data-testid": "handle-x",
  });
  plot.front.append(mark);
  const pixel = () => plot.inside({ x: plot.x.pixel(x), y: plot.y.pixel(predict(best, x)) });
  plot.drag(mark, () => ({ from: pixel(), move: (to) => setX(snap(plot.x.value(to.x), xTrack.step)) }));
  plot.watch(
    () => [x],
    () => {
      const at = pixel();
      place(mark, at);
      describeHandle(mark, x, axes.x, coordinate(x, axes.x));
      set(guide, { d: `M${at.x},${plot.box.bottom}V${at.y}H${plot.box.left}` });
      KINDS.forEach((kind, index) => {
        set(bars[index], { d: polyline(interval(kind, x).map((y) => [plot.x.pixel(x), plot.y.pixel(y)])) });
      });
    },
  );

  /** @type {(y: number) => string} */
  const height = (y) => coordinate(y, model.frame.y);
  /** @type {(kind: Kind) => string} */
  const ends = (kind) => (margin === null ? "undefined" : interval(kind, x).map(height).join(" to "));
  /** @type {(kind: Kind, meaning: string) => HTMLElement} */
  const intervalReadout = (kind, meaning) =>
    html(
      "div",
      {},
      legend(kind, `95% ${kind} interval`),
      liveText(model, () => ends(kind), { class: "equation", "data-testid": kind }),
      html("p", { class: "quiet" }, meaning),
    );
  const warning = () =>
    x < observed[0] || x > observed[1]
      ? "Extrapolation: there is no data here. The intervals assume that the line carries on, and nothing shows that it does."
      : "";
  const panel = html(
    "div",
    { class: "panel" },
    slider(
      model,
      { name: () => "x", value: () => x, change: setX, digits: () => digitsFor(x, span(axes.x)) },
      () => xTrack,
    ),
    numberReadout(
      model,
      "estimate",
      legend("best-line", "The best line predicts"),
      () => predict(best, x),
      height,
    ),
    intervalReadout("confidence", "for the average y at this x"),
    intervalReadout("prediction", "for one new y at this x"),
    html(
      "div",
      { class: "part" },
      legend("my-line", ""),
      liveText(model, () => `Your line predicts ${height(predict(model.line, x))}`),
    ),
    liveText(model, warning, { class: "answer", "data-testid": "extrapolation" }),
  );
  const summary = () =>
    `Predicted ${height(predict(best, x))}. Confidence interval ${ends("confidence")}. ` +
    `Prediction interval ${ends("prediction")}. ${warning()}`;
  return html(
    "div",
    { class: "layout" },
    html("div", { class: "plots" }, plot.element),
    panel,
    html("div", { class: "tools" }, sampleNote(model)),
    announcer(model, summary),
  );
}
