// A line through the points, with only the parts that one step needs.

import { legend } from "../../common/dom.js";
import { number } from "../../common/format.js";
import { withoutRounding } from "../../common/rounding.js";
import { residual } from "../arithmetic.js";
import { pointOfMeans } from "../parts/annotations.js";
import { comparison, reasonForMiss } from "../parts/comparison.js";
import { revealButton } from "../parts/controls.js";
import { drawErrors, drawOneResidual } from "../parts/errors.js";
import { slidingLine } from "../parts/held-lines.js";
import { stackedLayout } from "../parts/layout.js";
import { fixedLine, myLine } from "../parts/lines.js";
import { equationReadout, lineSummary, numberReadout, onlyWhen, sseReadout } from "../parts/readouts.js";
import { residualPlot } from "../parts/residual-plot.js";
import { ring } from "../parts/rings.js";
import { drawPoints, scatterPlot } from "../parts/scatter.js";
import { lineSliders } from "../parts/sliders.js";
import { span } from "../scales.js";

/** @param {Model} model */
export function lineBoard(model) {
  /** @type {Point | undefined} */
  const circled = model.data.extras.circled;
  const best = () => (model.has("best") || model.has("best-only") || model.revealed ? model.bowl.best : null);
  const plot = scatterPlot(model);
  const note = drawErrors(model, plot, () =>
    model.has("squares") ? "squares" : model.has("sticks") ? "residuals" : "none",
  );
  drawOneResidual(model, plot, () => circled);
  drawPoints(model, plot);
  ring(plot, () => circled ?? model.data.extras.asked);
  pointOfMeans(
    model,
    plot,
    () => model.has("means") || model.has("mean-y"),
    () => model.has("means"),
  );
  if (model.has("my-line")) myLine(model, plot);
  if (model.has("sliding-line")) slidingLine(model, plot);
  if (model.has("fixed-line")) fixedLine(plot, "my-line", () => model.line);
  fixedLine(plot, "best-line", best);

  const gap = () => (circled ? withoutRounding(residual(model.line, circled), span(model.ranges.y)) : 0);
  const isPractice = () => model.has("my-line") && !(model.data.keeps.length || model.data.sendsAs);
  const whose = () => (isPractice() ? "The line" : model.lineName);
  const hasEquation = model.has("equation") || model.has("fixed-line");
  const separateReadouts = () => [
    hasEquation && equationReadout(model, "my-line", whose, () => model.line),
    onlyWhen(model, () => model.has("sse"), sseReadout(model)),
    Boolean(circled) &&
      numberReadout(model, "residual", legend("residual", "The circled dot's residual"), gap, (it) =>
        number(it, 2),
      ),
    !model.has("best-only") && equationReadout(model, "best-line", "Best line", best),
  ];
  function summary() {
    if (!["my-line", "sliding-line", "fixed-line"].some((part) => model.has(part))) return "";
    if (circled) return `The circled dot's residual is ${number(gap(), 2)}.`;
    return `${lineSummary(model)} ${model.has("comparison") ? reasonForMiss(model) : ""}`;
  }
  return stackedLayout(model, {
    readouts: model.has("comparison") ? [comparison(model)] : separateReadouts(),
    plots: [plot.element, model.has("residual-plot") && residualPlot(model, plot).element],
    controls: [
      model.has("sliders") && lineSliders(model, "Up or down"),
      model.has("reveal") && revealButton(model, "best line", !model.has("sliders")),
    ],
    below: [note],
    summary,
  });
}
