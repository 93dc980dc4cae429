// The student's residuals against x: the scatter with their line laid flat.

import { set, svg } from "../../common/dom.js";
import { axisTitle } from "../../common/format.js";
import { residual } from "../arithmetic.js";
import { Plot } from "../plot.js";
import { clamp, span } from "../scales.js";
import { liveText } from "./readouts.js";
import { paintPoints, thinned } from "./scatter.js";

const MOST_DRAWN = 500;

/** @param {Model} model @param {Plot} scatter */
export function residualPlot(model, scatter) {
  let limit = 1;
  // The scale is renewed between gestures only, so that it holds still under the pointer.
  model.watch(
    () => [model.busy || model.line, model.busy || model.points],
    () => {
      if (model.busy) return;
      const largest = Math.max(...model.points.map((point) => Math.abs(residual(model.line, point))));
      limit = 1.25 * Math.max(largest, span(model.ranges.y) / 100);
    },
  );
  const plot = new Plot(model, "residual-plot", () => ({
    x: model.ranges.x,
    y: [-limit, limit],
    xTitle: axisTitle("x", model.data.xLabel),
    yTitle: "Residual",
    left: scatter.box.left,
  }));
  set(plot.front, { "aria-label": "Residual plot: each dot's height above or below the line" });
  const zero = svg("line", { class: "my-line", "data-thing": "mine" });
  plot.layer(zero);
  plot.watch(
    () => [],
    () => plot.placeLine(zero, { slope: 0, intercept: 0 }),
  );
  plot.canvas(
    () => [model.line, model.points],
    (context) =>
      paintPoints(model, plot, context, thinned(model.points, MOST_DRAWN), (point) =>
        clamp(residual(model.line, point), -limit, limit),
      ),
    "residual",
  );
  const note = () => (model.points.length > MOST_DRAWN ? `${MOST_DRAWN} of the dots` : "");
  plot.element.append(liveText(model, note, { class: "quiet corner" }));
  return plot;
}
