// A line on axes that reach beyond its dots, with a mark that slides along it and dots that come later.

import { legend } from "../../common/dom.js";
import { number } from "../../common/format.js";
import { predict } from "../arithmetic.js";
import { drawGrip, gliding } from "../parts/grips.js";
import { stackedLayout } from "../parts/layout.js";
import { fixedLine } from "../parts/lines.js";
import { numberReadout } from "../parts/readouts.js";
import { dotsPlot, paintDot, paintPoints, pointRadius } from "../parts/scatter.js";
import { partWay } from "../parts/transition.js";
import { clamp } from "../scales.js";

/** What `wide_board` in linreg_ui/lessons/cautions/ranges.py sends.
 * @typedef {{axes: import("../plot.js").Layout, start: number, later?: {x: number[], y: number[]} | null}} Beyond */

/** @param {Model} model */
export function beyondBoard(model) {
  /** @returns {Beyond} */
  const data = () => model.data.extras;
  const mark = () => clamp(model.trial.weight ?? data().start ?? 0, ...data().axes.x);
  const drawnMark = gliding(model, mark);
  const revealed = gliding(model, () => Number(Boolean(data().later)), 1800);
  const height = (x = mark()) => (model.bowl.best ? predict(model.bowl.best, x) : Number.NaN);

  const plot = dotsPlot(model, model.has("line") ? "the best line" : "no line");
  plot.canvas(
    () => [model.points],
    (context) => paintPoints(model, plot, context, model.points, (point) => point.y),
    "data",
  );
  fixedLine(plot, "best-line", () => (model.has("line") ? model.bowl.best : null));
  if (!model.has("mark")) {
    return stackedLayout(model, { readouts: [], plots: [plot.element], controls: [], summary: () => "" });
  }

  const paintLater = (/** @type {CanvasRenderingContext2D} */ context) => {
    const { x: xs, y: ys } = data().later ?? { x: [], y: [] };
    const [reach, radius] = [partWay(...data().axes.x, revealed()), pointRadius(plot, xs.length)];
    xs.forEach((x, row) => {
      const pixel = { x: plot.x.pixel(x), y: plot.y.pixel(ys[row]) };
      if (x <= reach) paintDot(context, pixel, radius, model.data.colours.group3, true);
    });
  };
  plot.canvas(() => [data().later, revealed()], paintLater, "group3");

  const [weight, economy] = [
    (/** @type {number} */ value) => `${number(value, 3)} lb`,
    (/** @type {number} */ value) => `${number(Math.round(10 * value) / 10)} mpg`,
  ];
  const words = () => `At ${weight(mark())}, the line predicts ${economy(height())}.`;
  drawGrip(plot, {
    id: "mark",
    axis: "x",
    name: () => "The mark on the line",
    at: () => ({ x: plot.x.pixel(drawnMark()), y: plot.y.pixel(height(drawnMark())) }),
    value: mark,
    words,
    move: (value) => model.try({ weight: value }),
  });
  plot.onTap(({ x }) => model.settle({ weight: plot.x.value(x) }));
  return stackedLayout(model, {
    readouts: [
      numberReadout(model, "weight", "Weight at the mark", mark, weight),
      numberReadout(model, "predicted", legend("best-line", "The line predicts"), height, economy),
    ],
    plots: [plot.element],
    controls: [],
    summary: words,
  });
}
