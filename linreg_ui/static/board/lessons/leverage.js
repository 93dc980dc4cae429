// Two circled points that move up and down, and the best line that follows them.

import { number } from "../../common/format.js";
import { stackedLayout } from "../parts/layout.js";
import { fixedLine } from "../parts/lines.js";
import { equationReadout } from "../parts/readouts.js";
import { circledPoints } from "../parts/rings.js";
import { drawPoints, scatterPlot } from "../parts/scatter.js";

/** @param {Model} model */
export function leverageBoard(model) {
  /** A point counts as dragged once it is `far` from its own y, which is in `from`.
   * @type {{circled: number[], from: number[], far: number, before: Line, y: [number, number]}} */
  const { circled, from, far, before, y } = model.data.extras;
  const plot = scatterPlot(model, () => ({ x: model.ranges.x, y }));
  drawPoints(model, plot);
  fixedLine(plot, "earlier-line", () => before);
  fixedLine(plot, "best-line", () => model.bowl.best);
  circledPoints(model, plot, circled, {
    isUprightOnly: true,
    onMove(point, index) {
      if (Math.abs(point.y - from[index]) >= far)
        model.try({ dragged: (model.trial.dragged ?? 0) | (1 << index) });
    },
  });
  return stackedLayout(model, {
    readouts: [
      equationReadout(model, "earlier-line", "Best line at the start", () => before),
      equationReadout(model, "best-line", "Best line now", () => model.bowl.best),
    ],
    plots: [plot.element],
    controls: [],
    summary: () =>
      `The best slope is ${number(model.bowl.best?.slope ?? Number.NaN)}. It was ${number(before.slope)}.`,
  });
}
