// Gradient descent in a step or a problem: the student makes a choice, and the run that it gives plays by itself.

import { legend, polyline, set, show, svg } from "../../common/dom.js";
import { number } from "../../common/format.js";
import { predict } from "../arithmetic.js";
import { ErrorMap } from "../parts/error-map.js";
import { sampleNote } from "../parts/errors.js";
import { stackedLayout } from "../parts/layout.js";
import { fixedLine, place } from "../parts/lines.js";
import { numberReadout, textReadout } from "../parts/readouts.js";
import { drawPoints, scatterPlot } from "../parts/scatter.js";
import { plainSlider } from "../parts/sliders.js";
import { partWay, transition } from "../parts/transition.js";
import { Plot } from "../plot.js";

/** What linreg_ui/lessons/gradient_descent/boards.py sends. Until there is a run, `lines` has only the start.
 * `reach` is how far the map goes from its middle, in y's unit.
 * @typedef {{name: string, title: string, values: number[], labels: string[], chosen: number}} Setting
 * @typedef {{lines: Line[], losses: number[], steps: number, reach: number, setting?: Setting,
 *   gradients?: number[]}} Sent */

const RUN_MS = 2200;

/** @type {(model: Model) => Sent} */
const sentTo = (model) => model.data.extras;

/** @param {Model} model */
export function descentTaskBoard(model) {
  const sent = () => sentTo(model);
  const { setting, gradients } = sent();
  const position = () => settingPosition(model);
  // A run is for one setting, so it goes as soon as the slider moves.
  const last = () => (position() === (sent().setting?.chosen ?? 0) ? sent().lines.length - 1 : 0);
  const playing = transition(model, () => `${position()} ${last()}`, RUN_MS);
  const reached = () => last() * playing.share();
  const step = () => Math.floor(reached());
  /** @returns {Line} */
  function line() {
    if (gradients) return model.line;
    const [from, to] = [step(), Math.ceil(reached())].map((at) => sent().lines[at]);
    if (from === to) return from;
    const share = reached() - step();
    return {
      slope: partWay(from.slope, to.slope, share),
      intercept: partWay(from.intercept, to.intercept, share),
    };
  }
  const pivot = () => (setting?.name === "centre" ? setting.values[position()] : model.bowl.meanX);

  const scatter = model.has("scatter") ? linePlot(model, line, pivot) : null;
  const map = model.has("map") ? mapOf(model, pivot) : null;
  if (map) {
    const stops = () => sent().lines.slice(0, step() + 1);
    const inputs = () => [model.data, model.line, reached()];
    if (model.has("jumps")) drawJumps(map, inputs, () => [...stops(), line()]);
    else map.trail(inputs, () => [...stops(), line()]);
    if (gradients) map.dot("The line on the map", line, (to) => model.setLine(to));
    else map.fixedDot(line);
  }
  const losses = model.has("losses") ? lossPlot(model, reached) : null;
  const loss = () => sent().losses[step()];
  /** @type {(value: number) => string} */
  const signed = (value) => `${value > 0 ? "+" : ""}${number(value, 3)}`;
  const readouts = gradients
    ? ["slope", "height"].map((name, at) =>
        numberReadout(model, `${name}-gradient`, `Gradient for the ${name}`, () => gradients[at], signed),
      )
    : [
        numberReadout(model, "loss", "Loss", loss, (value) => number(value, 3)),
        textReadout(model, "step", legend("my-line", "Steps"), () => `${step()} of ${sent().steps}`),
      ];
  return stackedLayout(model, {
    readouts,
    plots: [scatter, map?.plot, losses].map((plot) => plot?.element ?? false),
    controls: setting ? [settingSlider(model, setting)] : [],
    below: [sampleNote(model)],
    summary: () =>
      gradients
        ? `Slope ${number(line().slope, 3)}. Height ${number(predict(line(), pivot()))}.`
        : `After ${last()} steps, the loss is ${number(sent().losses[last()], 3)}.`,
  });
}

/** A trial holds the setting's value, and not its position. @param {Model} model */
function settingPosition(model) {
  const { setting } = sentTo(model);
  const position = setting?.values.indexOf(model.trial[setting.name]) ?? 0;
  return position < 0 ? (setting?.chosen ?? 0) : position;
}

/** @param {Model} model @param {Setting} setting */
function settingSlider(model, { name, title, values, labels }) {
  const quantity = {
    name: () => title,
    value: () => settingPosition(model),
    change: (/** @type {number} */ position) => model.try({ [name]: values[position] }),
    text: () => labels[settingPosition(model)],
  };
  return plainSlider(model, quantity, () => ({ range: [0, values.length - 1], step: 1 }));
}

/** @param {Model} model @param {() => Line} line @param {() => number} pivot */
function linePlot(model, line, pivot) {
  const plot = scatterPlot(model);
  drawPoints(model, plot);
  fixedLine(plot, "descent-line", line);
  if (sentTo(model).setting?.name === "centre") {
    const guide = plot.layer().appendChild(svg("path", { class: "mean", "data-thing": "mean" }));
    plot.watch(
      () => [pivot()],
      () => set(guide, { d: `M${plot.x.pixel(pivot())},${plot.box.top}V${plot.box.bottom}` }),
    );
  }
  return plot;
}

/** A step of the same size has the same length across and up, so round rings look round.
 * @param {Model} model @param {() => number} pivot */
function mapOf(model, pivot) {
  const { sxx, n } = model.bowl;
  const best = /** @type {Line} */ (model.bowl.best);
  const map = new ErrorMap(model, ({ width, height, em }) => {
    const aspect = (width - 4.7 * em) / (height - 3.3 * em) || 1;
    const { reach } = sentTo(model);
    const [across, up] = [reach * Math.sqrt(n / sxx) * Math.max(1, aspect), reach * Math.max(1, 1 / aspect)];
    const middle = predict(best, pivot());
    return {
      x: [best.slope - across, best.slope + across],
      y: [middle - up, middle + up],
      pivot: pivot(),
      yTitle: sentTo(model).setting?.name === "centre" ? "Intercept" : "Height",
    };
  });
  map.hasLabels = false;
  set(map.plot.front, { "aria-label": "Map of lines: the slope goes across, and the height goes up" });
  model.follow(
    () => model.has("rings"),
    (hasRings) => show(map.rings, hasRings),
  );
  return map;
}

/** Draws each step as an arc, since steps that go back and forth would hide each other.
 * @param {ErrorMap} map @param {() => unknown[]} inputs @param {() => Line[]} lines */
function drawJumps(map, inputs, lines) {
  const shape = svg("path", { class: "trail", "data-testid": "trail", "data-thing": "mine" });
  const stops = svg("path", { class: "trail stops", "data-thing": "mine" });
  map.plot.layer(shape, stops);
  map.plot.watch(inputs, () => {
    const pixels = lines().map((line) => map.pixelOf(line));
    const arcs = pixels.slice(1).map((to, at) => {
      const from = pixels[at];
      const bend = [(from.x + to.x) / 2 + (to.y - from.y) / 4, (from.y + to.y) / 2 - (to.x - from.x) / 4];
      return `M${from.x},${from.y}Q${bend} ${to.x},${to.y}`;
    });
    set(shape, { d: arcs.join("") });
    set(stops, { d: pixels.map(({ x, y }) => `M${x},${y}h0`).join("") });
  });
}

/** @param {Model} model @param {() => number} reached How many steps have been taken. */
function lossPlot(model, reached) {
  const sent = () => sentTo(model);
  const plot = new Plot(model, "loss-curve", () => ({
    x: [-0.03 * sent().steps, 1.03 * sent().steps],
    y: [0, 1.8 * sent().losses[0]],
    xTitle: "Step",
    yTitle: "Loss",
    xTicks: Array.from({ length: sent().steps + 1 }, (_, at) => [at, String(at)]),
  }));
  const curve = svg("path", { class: "descent-line", "data-thing": "mine" });
  const dot = svg("circle", { class: "now", r: 5, "data-thing": "mine" });
  plot.layer(curve);
  plot.front.append(dot);
  plot.watch(
    () => [model.data, Math.floor(reached())],
    () => {
      const losses = sent().losses.slice(0, Math.floor(reached()) + 1);
      const pixels = losses.map((loss, at) => [plot.x.pixel(at), Math.max(plot.y.pixel(loss), -1e5)]);
      const [x, y] = pixels[pixels.length - 1];
      set(curve, { d: polyline(pixels) });
      place(dot, plot.inside({ x, y }));
      const values = losses.map((loss) => number(loss, 3)).join("; ");
      set(plot.front, { "aria-label": `The loss at the start and after each step: ${values}` });
    },
  );
  return plot;
}
