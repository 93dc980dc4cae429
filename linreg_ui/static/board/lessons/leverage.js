// The best line, as it follows one new dot. That dot is the board's marker.

import { legend } from "../../common/dom.js";
import { number } from "../../common/format.js";
import { errorBowl } from "../arithmetic.js";
import { stackedLayout } from "../parts/layout.js";
import { fixedLine } from "../parts/lines.js";
import { textReadout } from "../parts/readouts.js";
import { drawPoints, scatterPlot } from "../parts/scatter.js";
import { clamp } from "../scales.js";

/** @param {Model} model */
export function leverageBoard(model) {
  /** @type {Axes} */
  const axes = model.data.extras.axes;
  const { marker } = model.data;
  const before = () => model.bowl.best;
  let now = before();
  model.watch(
    () => [model.trial, model.points],
    () => {
      if (!marker) return;
      const x = clamp(model.trial.marker_x ?? marker.x, ...axes.x);
      const y = clamp(model.trial.marker_y ?? marker.y, ...axes.y);
      now = errorBowl([...model.points, { id: -1, x, y }]).best;
    },
  );
  const plot = scatterPlot(model, () => axes);
  drawPoints(model, plot);
  if (marker) fixedLine(plot, "earlier-line", before);
  fixedLine(plot, "best-line", () => now);
  const slopeOf = (/** @type {Line | null} */ line) => number(line?.slope ?? Number.NaN);
  return stackedLayout(model, {
    readouts: [
      textReadout(model, "slope", legend("best-line", "Slope"), () => slopeOf(now)),
      Boolean(marker) &&
        textReadout(model, "earlier-slope", legend("earlier-line", "Without the new dot"), () =>
          slopeOf(before()),
        ),
    ],
    plots: [plot.element],
    controls: [],
    summary: () => `The best slope is ${slopeOf(now)}. Without the new dot, it is ${slopeOf(before())}.`,
  });
}
