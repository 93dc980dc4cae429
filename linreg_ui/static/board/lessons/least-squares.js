// Least squares: the line, its place on the SSE's two curves and the tables move together.

import { button, div, legend } from "../../common/dom.js";
import { coordinate } from "../../common/format.js";
import { pointOfMeans } from "../parts/annotations.js";
import { revealButton } from "../parts/controls.js";
import { drawErrors } from "../parts/errors.js";
import { turningLine } from "../parts/held-lines.js";
import { stackedLayout } from "../parts/layout.js";
import { fixedLine, myLine } from "../parts/lines.js";
import { equationReadout, lineSummary, numberReadout, sseReadout } from "../parts/readouts.js";
import { ring } from "../parts/rings.js";
import { drawPoints, scatterPlot } from "../parts/scatter.js";
import { lineSliders, typedRow } from "../parts/sliders.js";
import { sseCurves } from "../parts/sse-curves.js";
import { errorTable, workedTable } from "../parts/tables.js";

/** @param {Model} model */
export function leastSquaresBoard(model) {
  const { isExplore } = model;
  const [hasLine, hasTable] = ["slope-curve", "table"].map((part) => isExplore || model.has(part));
  /** @type {number | null} */
  let row = model.data.extras.row ?? null;
  const picked = {
    get: () => row,
    set(/** @type {number} */ position) {
      // The task speaks of the circled dot, so the ring stays on it until the task is done.
      if (model.data.extras.blank === undefined) row = position;
    },
  };
  const best = () => (model.revealed || model.has("best") ? model.bowl.best : null);

  const plot = scatterPlot(model);
  const note = drawErrors(model, plot, () => (hasLine ? "residuals" : "none"));
  drawPoints(model, plot);
  pointOfMeans(model, plot, () => hasTable || hasLine);
  ring(plot, () => (row === null ? null : { x: model.data.extras.x[row], y: model.data.extras.y[row] }));
  fixedLine(plot, "best-line", best);
  if (isExplore) myLine(model, plot);
  else if (hasLine) turningLine(model, plot);
  const curves = hasLine && sseCurves(model);
  const sides = curves ? [curves.slope(), ...(isExplore ? [curves.height()] : [])] : [];

  const tables = div(
    "tables",
    ...(isExplore ? [errorTable(model, picked)] : []),
    ...(hasTable ? [workedTable(model, picked)] : []),
  );
  return stackedLayout(model, {
    readouts: [
      isExplore && equationReadout(model, "my-line", "Your line", () => model.line),
      hasLine && sseReadout(model),
      isExplore && equationReadout(model, "best-line", "Best line", best),
      model.has("equation") && equationReadout(model, "best-line", "Best line", () => model.bowl.best),
      model.has("equation") && markerReadout(model),
    ],
    plots: [plot.element, hasLine && div("pair", ...sides.map(({ element }) => element))],
    controls: isExplore
      ? [lineSliders(model), revealButton(model, "best line")]
      : [hasTable && answerBox(model), hasTable && tables],
    below: [isExplore && tables, note],
    summary: () => (hasLine ? lineSummary(model) : ""),
  });
}

/** @param {Model} model */
function markerReadout(model) {
  const height = () => model.trial.marker_y ?? model.data.marker?.y ?? 0;
  const label = legend("my-line", "Your prediction");
  return numberReadout(model, "prediction", label, height, (y) => coordinate(y, model.ranges.y));
}

/** @param {Model} model */
function answerBox(model) {
  const value = () => model.trial.typed ?? Number.NaN;
  const row = typedRow(model, {
    name: () => "The missing number",
    value,
    change: (typed) => model.try({ typed }),
    text: () => (Number.isNaN(value()) ? "" : String(Number(value().toPrecision(4)))),
  });
  // Leaving the box sends its text, so the button only has to take the focus.
  const check = button("Check", () => check.focus(), { class: "primary" });
  return div("typed", row, check);
}
