// A line through the points, with only the parts that one step needs.

import { legend } from "../../common/dom.js";
import { number } from "../../common/format.js";
import { withoutRounding } from "../../common/rounding.js";
import { residual, signedErrorSum } from "../arithmetic.js";
import { interceptMark, pointOfMeans, riseAndRun } from "../parts/annotations.js";
import { comparison, reasonForMiss, showsBest } from "../parts/comparison.js";
import { revealButton } from "../parts/controls.js";
import { drawErrors, drawOneResidual } from "../parts/errors.js";
import { slidingLine } from "../parts/held-lines.js";
import { stackedLayout } from "../parts/layout.js";
import { fixedLine, myLine } from "../parts/lines.js";
import { pourSquares } from "../parts/pour.js";
import { equationReadout, lineSummary, numberReadout, onlyWhen, sseReadout } from "../parts/readouts.js";
import { residualPlot } from "../parts/residual-plot.js";
import { ring } from "../parts/rings.js";
import { drawPoints, scatterPlot } from "../parts/scatter.js";
import { signedSums } from "../parts/signed-sums.js";
import { lineSliders } from "../parts/sliders.js";
import { span } from "../scales.js";

/** The parts that draw the residuals, each with its style.
 * @type {[string, import("../parts/errors.js").ErrorStyle][]} */
const ERROR_STYLES = [
  ["squares", "squares"],
  ["signed", "signed"],
  ["sticks", "residuals"],
];

/** @param {Model} model */
export function lineBoard(model) {
  /** @type {() => Point | undefined} */
  const circled = () => model.data.extras.circled;
  /** @type {(part: string) => () => boolean} */
  const having = (part) => () => model.has(part);
  const best = () => (showsBest(model) ? model.bowl.best : null);
  const plot = scatterPlot(model);
  const note = drawErrors(model, plot, () => ERROR_STYLES.find(([part]) => model.has(part))?.[1] ?? "none");
  drawOneResidual(model, plot, circled);
  drawPoints(model, plot);
  ring(plot, () => circled() ?? model.data.extras.asked);
  pointOfMeans(model, plot, () => model.has("means") || model.has("mean-y"), having("means"));
  riseAndRun(model, plot, having("rise-and-run"), model.data.extras.run);
  if (model.has("my-line")) myLine(model, plot);
  if (model.has("sliding-line")) slidingLine(model, plot);
  if (model.has("fixed-line") || model.has("line-only")) fixedLine(plot, "my-line", () => model.line);
  fixedLine(plot, "best-line", best);
  interceptMark(model, plot, having("intercept"));

  const isComparing = model.has("comparison");
  const score = sseReadout(model);
  onlyWhen(model, having("sse"), score);
  pourSquares(model, plot, score, () => model.has("squares") && model.has("sse"));

  const isStudents = () => (model.data.sendsAs ? !model.has("fixed-line") : model.data.keeps.length > 0);
  const whose = () => (isStudents() ? model.lineName : "The line");
  const hasEquation = () => model.has("equation") || model.has("fixed-line");
  const hasResidual = Boolean(circled()) && !model.has("signed");
  const gap = () => {
    const point = circled();
    return point ? withoutRounding(residual(model.line, point), span(model.ranges.y)) : 0;
  };
  const separateReadouts = () => [
    equationReadout(model, "my-line", whose, () => (hasEquation() ? model.line : null)),
    score,
    model.has("signed") && signedSums(model),
    hasResidual &&
      numberReadout(model, "residual", legend("residual", "The circled dot's residual"), gap, (it) =>
        number(it, 2),
      ),
    equationReadout(model, "best-line", "Best line", () => (model.has("best-only") ? null : best())),
  ];
  function summary() {
    const { line, bowl, data } = model;
    if (!["my-line", "sliding-line", "fixed-line"].some((part) => model.has(part))) return "";
    if (hasResidual) return `The circled dot's residual is ${number(gap(), 2)}.`;
    if (data.extras.run) return `The rise is ${number(line.slope * data.extras.run.length, 3)}.`;
    if (model.has("signed"))
      return `The slope is ${number(line.slope, 2)}. The residuals add up to ${number(signedErrorSum(bowl, line), 3)}.`;
    return `${lineSummary(model)} ${isComparing ? reasonForMiss(model, whose()) : ""}`;
  }
  return stackedLayout(model, {
    readouts: isComparing ? [comparison(model, whose, score)] : separateReadouts(),
    plots: [plot.element, model.has("residual-plot") && residualPlot(model, plot).element],
    controls: [
      model.has("sliders") && lineSliders(model, "Up or down"),
      model.has("reveal") && revealButton(model, "best line", !model.has("sliders")),
    ],
    below: [note],
    summary,
  });
}
