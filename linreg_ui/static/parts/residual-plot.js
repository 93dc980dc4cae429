// The student's residuals against x: the scatter with their line laid flat.

import { residual } from "../arithmetic.js";
import { set, svg } from "../dom.js";
import { axisTitle } from "../format.js";
import { Plot } from "../plot.js";
import { clamp, span } from "../scales.js";
import { liveText } from "./readouts.js";
import { paintPoints, thinned } from "./scatter.js";

/** @import {Model} from "../model.js" */

const MOST_DRAWN = 500;

/** @param {Model} model @param {Plot} scatter */
export function residualPlot(model, scatter) {
  let reach = 1;
  // The scale is renewed between gestures only, so that it holds still under the pointer.
  model.watch(
    () => [model.busy || model.line, model.busy || model.points],
    () => {
      if (model.busy) return;
      const largest = Math.max(...model.points.map((point) => Math.abs(residual(model.line, point))));
      reach = 1.25 * Math.max(largest, span(model.frame.y) / 100);
    },
  );
  const plot = new Plot(model, "residual-plot", () => ({
    x: model.frame.x,
    y: [-reach, reach],
    xTitle: axisTitle("x", model.data.xLabel),
    yTitle: "Residual",
    left: scatter.box.left,
  }));
  set(plot.front, { "aria-label": "Residual plot: each point's height above or below your line" });
  const zero = svg("line", { class: "my-line" });
  plot.layer(zero);
  plot.watch(
    () => [],
    () => plot.placeLine(zero, { slope: 0, intercept: 0 }),
  );
  plot.canvas(
    () => [model.line, model.points],
    (pen) =>
      paintPoints(model, plot, pen, thinned(model.points, MOST_DRAWN), (point) =>
        clamp(residual(model.line, point), -reach, reach),
      ),
  );
  const note = () => (model.points.length > MOST_DRAWN ? `${MOST_DRAWN} of the points` : "");
  plot.element.append(liveText(model, note, { class: "quiet corner" }));
  return plot;
}
