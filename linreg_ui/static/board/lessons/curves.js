// Curves that are fitted with some dots held back, beside their errors. A slider sets the degree or the penalty.

import { button, div, html, legend, polyline, set, show, svg } from "../../common/dom.js";
import { number } from "../../common/format.js";
import { stackedLayout } from "../parts/layout.js";
import { liveText, numberReadout, onlyWhen } from "../parts/readouts.js";
import { dotsPlot, paintDot, pointRadius } from "../parts/scatter.js";
import { plainSlider } from "../parts/sliders.js";
import { partWay, transition } from "../parts/transition.js";
import { Plot } from "../plot.js";
import { clamp } from "../scales.js";
import { heightOf } from "../simulation.js";

/** What linreg_ui/lessons/overfitting/boards.py sends. A turn is one split or one fold, and `held` lists its test dots.
 * `curves` and each series' `values` go by turn, and then by the slider's position. A "sealed" board holds back
 * the test dots and their error, except at the position `tested`.
 * @typedef {{name: string, stroke: string, values: number[][], isPlotted: boolean}} Series
 * @typedef {import("../parts/scatter.js").Dots & {held: number[][], curves: import("../simulation.js").Curve[][],
 *   slider: {name: string, title: string, low: number, start: number, labels: string[], ticks: number[]},
 *   series: Series[], errorRange: [number, number], tested?: number | null}} Sent
 * @typedef {{now: () => number, others: () => number[], controls: HTMLElement[]}} Turns */

const BEND_MS = 140;
const COLUMNS = 160;
/** @type {Turns} */
const ONE_TURN = { now: () => 0, others: () => [], controls: [] };
/** @type {Record<string, string>} */
const THING_OF = { training: "data", test: "residual", folds: "explained" };

/** @type {(model: Model) => Sent} */
const sentTo = (model) => model.data.extras;

/** @type {(count: number) => number[]} */
const upTo = (count) => Array.from({ length: count }, (_, index) => index);

/** The board for choosing a degree on a test set. Earlier splits leave their curves on the plot.
 * @param {Model} model */
export function degreesBoard(model) {
  if (!model.isExplore) return curvesBoard(model, ONE_TURN);
  const last = () => sentTo(model).held.length - 1;
  const now = () => model.whole("split", 0, last());
  const again = button("New split", () => model.settle({ split: (now() + 1) % (last() + 1) }));
  const count = liveText(model, () => `Split ${now() + 1} of ${last() + 1}`, { "data-testid": "turn" });
  return curvesBoard(model, { now, others: () => upTo(now()), controls: [div("buttons", again, count)] });
}

/** The board for cross-validation, with every fold's curve on the plot. @param {Model} model */
export function foldsBoard(model) {
  const count = () => sentTo(model).held.length;
  const now = () => model.whole("fold", 0, count() - 1);
  const next = button("Next fold", () => model.settle({ fold: (now() + 1) % count() }));
  const which = liveText(model, () => `Fold ${now() + 1} of ${count()}`, { "data-testid": "turn" });
  const others = () => upTo(count()).filter((fold) => fold !== now());
  return curvesBoard(model, {
    now,
    others,
    controls: model.has("one-fold") ? [] : [div("buttons", next, which)],
  });
}

/** The board for a penalty, on one split or on every fold. @param {Model} model */
export const penaltiesBoard = (model) =>
  curvesBoard(model, { ...ONE_TURN, others: () => upTo(sentTo(model).held.length).slice(1) });

/** @param {Model} model @param {Turns} turns */
function curvesBoard(model, turns) {
  const sent = () => sentTo(model);
  const { name, title, low } = sent().slider;
  const high = () => low + sent().slider.labels.length - 1;
  const position = () => model.whole(name, low, high(), sent().slider.start) - low;
  const quantity = {
    name: () => title,
    value: () => low + position(),
    change: (/** @type {number} */ value) => model.try({ [name]: value }),
    text: () => sent().slider.labels[position()],
  };
  /** @type {(series: number) => number} */
  const error = (series) => sent().series[series].values[turns.now()][position()];
  const showsTest = () => !model.has("sealed") || position() === sent().tested;
  const scores = sent().series.map(({ name, stroke }, series) => ({
    name,
    stroke,
    value: () => error(series),
    isShown: () => stroke !== "test" || showsTest(),
  }));
  const hasSlider = model.isExplore || model.has("slider");
  return stackedLayout(model, {
    readouts: scores.map(({ name, stroke, value, isShown }) => {
      const format = (/** @type {number} */ error) => number(error, model.isExplore ? 4 : 3);
      return onlyWhen(
        model,
        isShown,
        numberReadout(model, `${stroke}-error`, legend(stroke, name), value, format),
      );
    }),
    plots: [
      curvePlot(model, turns, position, showsTest).element,
      hasSlider && errorPlot(model, turns, position, showsTest).element,
    ],
    controls: [
      hasSlider && plainSlider(model, quantity, () => ({ range: [low, high()], step: 1 })),
      ...turns.controls,
    ],
    below: [
      onlyWhen(
        model,
        showsTest,
        html("p", { class: "quiet" }, "Grey dots are for training. Hollow pink dots are held back."),
      ),
      liveText(model, () => sent().note, { class: "quiet" }),
    ],
    summary: () =>
      [
        `${title} ${quantity.text()}.`,
        ...scores.filter(({ isShown }) => isShown()).map(({ name, value }) => `${name}: ${number(value())}.`),
      ].join(" "),
  });
}

/** @param {Model} model @param {Turns} turns @param {() => number} position @param {() => boolean} showsTest */
function curvePlot(model, turns, position, showsTest) {
  const bend = transition(model, position, BEND_MS);
  const plot = dotsPlot(model, "the fitted curve");
  /** @type {(turn: number, from: number, to: number) => string} */
  const pathOf = (turn, from, to) => {
    const { left, right, top, bottom } = plot.box;
    const curves = sentTo(model).curves[turn];
    const pixels = upTo(COLUMNS + 1).map((column) => {
      const x = left + ((right - left) * column) / COLUMNS;
      // Far off the plot, a curve is cut short, so that it comes back smoothly as it bends.
      const [before, after] = [curves[from] ?? curves[to], curves[to]].map((curve) =>
        clamp(plot.y.pixel(heightOf(curve, plot.x.value(x))), 4 * top - 3 * bottom, 4 * bottom - 3 * top),
      );
      return [x, partWay(before, after, bend.share())];
    });
    return polyline(pixels);
  };
  for (const isHeld of [false, true]) {
    const thing = isHeld ? "residual" : "data";
    plot.canvas(
      () => [model.data, turns.now(), showsTest()],
      (context) => {
        if (isHeld && !showsTest()) return;
        const { x, y, held } = sentTo(model);
        const [test, radius] = [new Set(held[turns.now()]), pointRadius(plot, x.length)];
        context.globalAlpha = x.length <= 60 || isHeld ? 1 : 0.7;
        x.forEach((across, row) => {
          const at = { x: plot.x.pixel(across), y: plot.y.pixel(y[row]) };
          if (test.has(row) === isHeld) paintDot(context, at, radius, model.data.colours[thing], isHeld);
        });
      },
      thing,
    );
  }
  const faint = svg("path", { class: "my-line faint", "data-thing": "mine" });
  const bold = svg("path", { class: "my-line", "data-testid": "curve", "data-thing": "mine" });
  plot.layer(faint, bold);
  plot.watch(
    () => [model.data, turns.now(), position(), bend.share()],
    () => {
      const path = (/** @type {number} */ turn) => pathOf(turn, bend.from(), position());
      set(faint, { d: turns.others().map(path).join("") });
      set(bold, { d: path(turns.now()) });
    },
  );
  return plot;
}

/** Plots the errors. In a step, they may be drawn only where the slider has been.
 * @param {Model} model @param {Turns} turns @param {() => number} position @param {() => boolean} showsTest */
function errorPlot(model, turns, position, showsTest) {
  const sent = () => sentTo(model);
  const plot = new Plot(model, "errors", () => {
    const { title, labels, ticks } = sent().slider;
    return {
      x: [-0.04 * labels.length - 0.1, 1.04 * labels.length - 0.9],
      y: sent().errorRange,
      xTitle: title,
      yTitle: "Error",
      xTicks: ticks.map((at) => [at, labels[at]]),
    };
  });
  set(plot.front, { "aria-label": `Plot of the errors against the ${sent().slider.title.toLowerCase()}` });
  const guide = svg("path", { class: "mean" });
  plot.layer(guide);
  let [lowest, highest] = [position(), position()];
  const inputs = () => [model.data, turns.now(), position()];
  plot.watch(inputs, () => {
    [lowest, highest] = [Math.min(lowest, position()), Math.max(highest, position())];
    set(guide, { d: `M${plot.x.pixel(position())},${plot.box.top}V${plot.box.bottom}` });
  });
  sent().series.forEach(({ stroke, isPlotted }, series) => {
    if (!isPlotted) return;
    const [line, dot] = [
      svg("path", { class: `series ${stroke}`, "data-thing": THING_OF[stroke] }),
      svg("circle", { class: `series-now ${stroke}`, r: 6, "data-thing": THING_OF[stroke] }),
    ];
    const above = svg("text", { class: "note tick" }, "off the top");
    plot.layer(line);
    plot.front.append(dot, above);
    plot.watch(inputs, () => {
      const { left, right, top, bottom } = plot.box;
      const all = sent().series[series].values[turns.now()];
      const pixels = all.map((value, at) => [
        plot.x.pixel(at),
        Math.max(plot.y.pixel(value), top - 20 * bottom),
      ]);
      const [x, y] = pixels[position()];
      const isWhole = model.isExplore || model.has("whole");
      const isShown = stroke !== "test" || showsTest();
      set(line, { d: polyline(isWhole ? pixels : pixels.slice(lowest, highest + 1)) });
      show(line, stroke !== "test" || !model.has("sealed"));
      show(set(dot, { cx: x, cy: Math.max(y, top) }), isShown);
      show(
        set(above, { x: clamp(x, left + 2.4 * plot.em, right - 2.4 * plot.em), y: top + 1.3 * plot.em }),
        isShown && y < top,
      );
    });
  });
  return plot;
}
