// Likelihood: normal curves stand along the student's line, and their width σ can be dragged.

import { div, legend, polyline, set, svg } from "../../common/dom.js";
import { digitsFor, logScore, number } from "../../common/format.js";
import { LARGEST, Refusal, typedNumber } from "../../common/typed.js";
import { logLikelihood, predict, residual } from "../arithmetic.js";
import { revealButton } from "../parts/controls.js";
import { sampleNote } from "../parts/errors.js";
import { boardLayout, stackedLayout } from "../parts/layout.js";
import { describeHandle, fixedLine, handle, myLine, place } from "../parts/lines.js";
import {
  equationReadout,
  lineSummary,
  liveText,
  numberReadout,
  onlyWhen,
  sseReadout,
} from "../parts/readouts.js";
import { drawPoints, scatterPlot } from "../parts/scatter.js";
import { lineSliders, slider } from "../parts/sliders.js";
import { clamp, powerOfTenBelow, snap, span } from "../scales.js";

/** @import {Track} from "../ranges.js" */

const BELL_PLACES = [0.08, 0.27, 0.46, 0.65, 0.84];

/** @param {Model} model */
export function likelihoodBoard(model) {
  const { best } = model.data.extras;
  let sigma = model.data.extras.sigma;
  model.onData(() => {
    // In a problem, the trial holds the student's answer.
    sigma = (model.data.sendsAs && model.trial.sigma) || model.data.extras.sigma;
  });
  const step = powerOfTenBelow(
    Math.min(span(model.ranges.y) / 1000, (best?.sigma ?? Number.POSITIVE_INFINITY) / 30),
  );
  /** @type {Track} */
  const track = { range: [step, snap(span(model.ranges.y) / 2, step)], step };
  /** @param {number} value */
  const setSigma = (value) => {
    sigma = value;
    model.note({ sigma });
  };
  /** @param {string} typed */
  const read = (typed) => {
    const value = typedNumber(typed);
    if (value <= 0) throw new Refusal("σ is a standard deviation, so it must be above 0.");
    if (value < 1 / LARGEST) throw new Refusal("That σ is too small to work with.");
    return value;
  };
  const score = () => logLikelihood(model.bowl, model.line, sigma);

  const [hasLine, hasSigma] = ["my-line", "sigma"].map((part) => model.isExplore || model.has(part));
  const plot = model.has("heights") ? scatterPlot(model, () => withRoomForCurves(model)) : scatterPlot(model);
  if (model.has("band")) band(model, plot, () => sigma);
  drawPoints(model, plot);
  const places = model.has("heights") ? model.points : null;
  bells(model, plot, () => sigma, places);
  fixedLine(plot, "best-line", () =>
    model.revealed || model.has("best") || !hasLine ? model.bowl.best : null,
  );
  if (hasLine) myLine(model, plot);
  if (hasSigma && !places) {
    sigmaHandle(
      model,
      plot,
      () => sigma,
      (value) => setSigma(Math.max(value, step)),
    );
  }
  const scoreReadout = numberReadout(
    model,
    "log-likelihood",
    legend("explained", `Log-likelihood${model.isExplore ? " (higher is better)" : ""}`),
    score,
    model.isExplore ? logScore : (value) => number(value, digitsFor(value, 1000)),
  );
  const sigmaSlider = slider(
    model,
    { name: () => "Spread σ", value: () => sigma, change: setSigma, read },
    () => track,
  );
  const summary = () =>
    [
      hasLine ? lineSummary(model) : "",
      `σ ${number(sigma)}.`,
      model.isExplore || model.has("score") ? `Log-likelihood ${logScore(score())}.` : "",
    ].join(" ");
  if (!model.isExplore) {
    return stackedLayout(model, {
      readouts: [
        model.has("score") && scoreReadout,
        onlyWhen(model, () => model.has("best"), sseReadout(model)),
      ],
      plots: [plot.element],
      controls: [hasSigma && sigmaSlider],
      below: [sampleNote(model)],
      summary,
    });
  }

  const maximum = () =>
    best
      ? `σ = ${number(best.sigma)}, log-likelihood ${logScore(best.log_likelihood)}. ` +
        (model.isMoved ? `You are ${number(Math.max(0, best.log_likelihood - score()), 3)} below it.` : "")
      : model.data.extras.noMaximum;
  const answer = div(
    "answer",
    equationReadout(model, "best-line", "Most likely line", () => best?.line ?? null),
    liveText(model, maximum),
  );
  const panel = div(
    "panel",
    equationReadout(model, "my-line", "Your line", () => model.line),
    div("scores", scoreReadout, sseReadout(model)),
    lineSliders(model),
    sigmaSlider,
    div("buttons", revealButton(model, "best line")),
    onlyWhen(model, () => model.revealed, answer),
  );
  return boardLayout(model, plot, panel, [sampleNote(model)], summary);
}

/** The last dot's own curve needs room on its right, and the outer curves need room for their tails.
 * @param {Model} model @returns {{x: [number, number], y: [number, number]}} */
function withRoomForCurves(model) {
  const [[left, right], [low, high]] = [model.ranges.x, model.ranges.y];
  const tail = 2 * model.data.extras.best.sigma;
  return { x: [left, right + 0.1 * (right - left)], y: [low - tail, high + tail] };
}

/** Shades from one σ below the line to one σ above it.
 * @param {Model} model @param {Plot} plot @param {() => number} sigma */
function band(model, plot, sigma) {
  const shape = plot.layer().appendChild(svg("path", { class: "band sigma", "data-thing": "explained" }));
  plot.watch(
    () => [model.line, sigma()],
    () => {
      const [left, right] = plot.x.domain;
      const corners = [
        [left, 1],
        [right, 1],
        [right, -1],
        [left, -1],
      ].map(([x, side]) => [
        plot.x.pixel(x),
        clamp(plot.y.pixel(predict(model.line, x) + side * sigma()), -1e4, 1e4),
      ]);
      set(shape, { d: `${polyline(corners)}Z` });
    },
  );
}

/** Draws normal curves along the line. Each has the same area, so a narrow one is tall.
 * @param {Model} model @param {Plot} plot @param {() => number} sigma
 * @param {Point[] | null} points If given, each has its own curve, with a bar for the curve's height there. */
function bells(model, plot, sigma, points) {
  const shapes = (points ?? BELL_PLACES).map(() => svg("path", { class: "bell", "data-thing": "explained" }));
  const bars = svg("path", { "data-testid": "heights", "data-thing": "residual" });
  bars.style.cssText = "stroke:var(--residual);stroke-width:0.3em";
  plot.layer(...shapes, ...(points ? [bars] : []));
  plot.watch(
    () => [model.line, sigma()],
    () => {
      const width = plot.box.right - plot.box.left;
      const peak = points
        ? (0.11 * width * model.data.extras.best.sigma) / sigma()
        : width * Math.min(0.15, (0.007 * span(plot.y.domain)) / sigma());
      /** @type {(z: number) => number} */
      const height = (z) => Math.min(peak * Math.exp(-(z ** 2) / 2), 1e4);
      shapes.forEach((shape, index) => {
        const x = points ? plot.x.pixel(points[index].x) : plot.box.left + BELL_PLACES[index] * width;
        const centre = predict(model.line, plot.x.value(x));
        const curve = Array.from({ length: 57 }, (_, step) => {
          const z = step / 8 - 3.5;
          return [x + height(z), clamp(plot.y.pixel(centre + z * sigma()), -1e4, 1e4)];
        });
        set(shape, { d: `${polyline(curve)}Z` });
      });
      /** @type {(point: Point) => string} */
      const bar = (point) =>
        `M${plot.x.pixel(point.x)},${plot.y.pixel(point.y)}h${height(residual(model.line, point) / sigma())}`;
      set(bars, { d: (points ?? []).map(bar).join("") });
    },
  );
}

/** @param {Model} model @param {Plot} plot @param {() => number} sigma @param {(sigma: number) => void} setSigma */
function sigmaHandle(model, plot, sigma, setSigma) {
  const shape = handle({
    class: "handle sigma",
    role: "slider",
    "aria-label": "σ handle",
    "data-testid": "handle-sigma",
    "data-thing": "explained",
  });
  shape.append(svg("text", { class: "note end", x: -13, y: 5 }, "σ"));
  plot.front.append(shape);
  const x = () => plot.box.left + BELL_PLACES[2] * (plot.box.right - plot.box.left);
  const centre = () => predict(model.line, plot.x.value(x()));
  const pixel = () => plot.inside({ x: x(), y: plot.y.pixel(centre() + sigma()) });
  plot.drag(shape, () => ({ from: pixel(), move: (to) => setSigma(plot.y.value(to.y) - centre()) }));
  plot.watch(
    () => [model.line, sigma()],
    () => {
      place(shape, pixel());
      describeHandle(shape, sigma(), [0, span(plot.y.domain)], number(sigma()));
    },
  );
}
