// Fit by hand: the scatter and the score, with every other view one click away.

import { button, div, legend } from "../../common/dom.js";
import { sumOfSquares } from "../../common/format.js";
import { absoluteErrorSum, signedErrorSum, sse } from "../arithmetic.js";
import { interceptMark, pointOfMeans, riseAndRun } from "../parts/annotations.js";
import { choice, revealButton, toggle } from "../parts/controls.js";
import { ErrorMap, myLineOnMap } from "../parts/error-map.js";
import { drawErrors } from "../parts/errors.js";
import { hint } from "../parts/hint.js";
import { fixedLine, myLine } from "../parts/lines.js";
import { missPanel, missSummary, praise } from "../parts/miss.js";
import { movablePoints } from "../parts/movable-points.js";
import {
  announcer,
  equationReadout,
  lineSummary,
  liveText,
  myLineReadout,
  numberReadout,
  onlyWhen,
  sseReadout,
} from "../parts/readouts.js";
import { residualPlot } from "../parts/residual-plot.js";
import { drawPoints, scatterPlot } from "../parts/scatter.js";
import { lineSliders } from "../parts/sliders.js";

/** @import {ErrorStyle} from "../parts/errors.js" */
/** @import {Score} from "../parts/hint.js" */

/** Which views are switched on. They stay so after a visit to another lesson. */
const view = {
  /** @type {ErrorStyle} */ errors: "residuals",
  /** @type {Score} */ score: "squared",
  riseAndRun: false,
  residuals: false,
  map: false,
  points: false,
  scores: false,
};

const SCORE_TASKS = {
  signed:
    "Here a residual above the line counts as plus, and one below it (dashed) counts as minus. Make the sum 0. " +
    "Then find a very different line whose sum is also 0. Which place do both lines pass through?",
  absolute:
    "Here every residual counts as plus. Show the best line, and use Move points to drag a middle dot far up. " +
    "Which of the two lines follows it? Then zoom out, and drag it far to the right.",
  squared:
    "A residual that is twice as large counts four times as much. This gives one lowest SSE, and a formula to " +
    "find it. It also lets one outlier move the line a lot.",
};

/** @param {Model} model */
export function fitBoard(model) {
  const small = () => model.bowl.n <= model.data.extras.mostRows;
  const score = () => (view.scores ? view.score : "squared");
  const editing = () => view.points && small();
  /** @returns {ErrorStyle} */
  const errorStyle = () =>
    view.scores
      ? /** @type {const} */ ({ signed: "signed", absolute: "residuals", squared: "squares" })[view.score]
      : view.errors;
  // Finding this line takes a search, so it is not redrawn until a dragged point is released.
  const leastAbsolute = () =>
    model.revealed && score() === "absolute" && model.bowl === model.data.bowl
      ? model.data.extras.leastAbsolute
      : null;
  // The map gives the answer away, so new data starts without it.
  view.map = false;
  // An applet opens with the views that its task speaks of.
  Object.assign(view, model.data.extras.view);
  view.points ||= model.bowl.n < 2;

  const plot = scatterPlot(model);
  const sampleNote = drawErrors(model, plot, errorStyle);
  drawPoints(model, plot, () => !editing());
  pointOfMeans(model, plot, () => score() === "signed" || model.revealed);
  fixedLine(plot, "absolute-line", leastAbsolute);
  fixedLine(plot, "best-line", () => (model.revealed ? model.bowl.best : null));
  myLine(model, plot);
  const pointTools = movablePoints(model, plot, editing).tools;
  riseAndRun(model, plot, () => view.riseAndRun, model.data.extras.run);
  interceptMark(model, plot, () => view.riseAndRun);
  const residuals = residualPlot(model, plot);
  const map = new ErrorMap(model);
  const wipeTrail = myLineOnMap(model, map);

  const reset = button("Reset", () => {
    wipeTrail();
    [model.record, model.recordRestarted] = [model.data.start, false];
    model.setLine({ ...model.record });
    model.reveal(false);
  });
  const { ask, advice } = hint(model, () => (score() === "absolute" && !small() ? "squared" : score()));
  const record = () => Math.min(sse(model.bowl, model.record), sse(model.bowl, model.line));
  const since = () => (model.recordRestarted ? "since the points changed" : "so far");
  const panel = div(
    "panel",
    div(
      "readouts",
      myLineReadout(model),
      div(
        "scores",
        ...otherScores(model, score, small),
        sseReadout(model),
        liveText(model, () => `Your best SSE ${since()}: ${sumOfSquares(record())}`, {
          class: "quiet",
          "data-testid": "record",
        }),
      ),
    ),
    lineSliders(model),
    div("buttons", revealButton(model, "best line"), ask, reset),
    advice,
    liveText(model, () => (score() === "squared" ? praise(model) : ""), {
      class: "answer",
      "data-testid": "praise",
    }),
    equationReadout(model, "absolute-line", "Least-absolute line", leastAbsolute),
    missPanel(model),
  );

  /** @type {(name: "riseAndRun" | "residuals" | "map" | "points" | "scores", label: string, shownIn?: Plot) => HTMLElement} */
  const extra = (name, label, shownIn = plot) =>
    toggle(
      model,
      label,
      () => view[name],
      () => {
        view[name] = !view[name];
        model.redraw();
        // On a phone the plots are a screen away from their buttons.
        if (view[name]) shownIn.element.scrollIntoView({ block: "nearest" });
      },
    );
  const tools = div(
    "tools",
    div(
      "buttons",
      choice(
        model,
        "Draw the errors as",
        { residuals: "Residuals", squares: "Squares", none: "Off" },
        errorStyle,
        (style) => {
          Object.assign(view, { errors: style, scores: false });
        },
      ),
      extra("riseAndRun", "Rise and run"),
      extra("residuals", "Residual plot", residuals),
      extra("map", "Error map", map.plot),
      extra("points", "Move points"),
      extra("scores", "Why squares?"),
    ),
    onlyWhen(model, () => view.points, pointTools),
    onlyWhen(model, () => view.scores, scoreTools(model, small)),
    sampleNote,
  );
  const plots = div(
    "plots",
    div(
      "column",
      plot.element,
      onlyWhen(model, () => view.residuals, residuals.element),
    ),
    onlyWhen(model, () => view.map, map.plot.element),
  );
  return div(
    "layout fit",
    plots,
    panel,
    tools,
    announcer(model, () => `${lineSummary(model)} ${praise(model)} ${missSummary(model)}`),
  );
}

/** @param {Model} model @param {() => Score} score @param {() => boolean} small */
function otherScores(model, score, small) {
  const signed = () => signedErrorSum(model.bowl, model.line);
  const absolute = () => (score() === "absolute" && small() ? absoluteErrorSum(model.points, model.line) : 0);
  return [
    onlyWhen(
      model,
      () => score() === "signed",
      numberReadout(model, "signed-sum", legend("residual", "Sum of signed errors"), signed, sumOfSquares),
    ),
    onlyWhen(
      model,
      () => score() === "absolute" && small(),
      numberReadout(
        model,
        "absolute-sum",
        legend("residual", "Sum of absolute errors"),
        absolute,
        sumOfSquares,
      ),
    ),
  ];
}

/** @param {Model} model @param {() => boolean} small */
function scoreTools(model, small) {
  const task = () =>
    view.score === "absolute" && !small()
      ? `The absolute score works only for data of up to ${model.data.extras.mostRows.toLocaleString("en")} rows. This data has more.`
      : SCORE_TASKS[view.score];
  return div(
    "drawer",
    choice(
      model,
      "Score",
      { signed: "Signed", absolute: "Absolute", squared: "Squared" },
      () => view.score,
      (score) => {
        view.score = score;
      },
    ),
    liveText(model, task, { class: "quiet" }),
  );
}
