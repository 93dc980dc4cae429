// R²: the squares and the bar of remaining error follow the line. The best line's points can be split,
// and its misses can be measured with a band or seen on a residual plot.

import { div, legend, set } from "../../common/dom.js";
import { score, sumOfSquares } from "../../common/format.js";
import { rSquared, sse } from "../arithmetic.js";
import { pointOfMeans } from "../parts/annotations.js";
import { missBand } from "../parts/band.js";
import { choice, toggle } from "../parts/controls.js";
import { errorBar } from "../parts/error-bar.js";
import { drawErrors } from "../parts/errors.js";
import { turningLine } from "../parts/held-lines.js";
import { stackedLayout } from "../parts/layout.js";
import { fixedLine, myLine } from "../parts/lines.js";
import { drawMarker } from "../parts/marker.js";
import { numberReadout, onlyWhen } from "../parts/readouts.js";
import { residualPlot } from "../parts/residual-plot.js";
import { drawPoints, scatterPlot } from "../parts/scatter.js";
import { lineSliders } from "../parts/sliders.js";
import { splitPoints } from "../parts/split.js";

/** @param {Model} model */
export function rSquaredBoard(model) {
  const { isExplore } = model;
  const isSplit = () => isExplore && Boolean(model.trial.split);
  const canTurn = isExplore || model.has("turning-line");
  const isMine = () => !isSplit();
  const line = () => (isSplit() && model.bowl.best) || model.line;

  const plot = scatterPlot(model);
  const note = drawErrors(model, plot, () => {
    if (canTurn) return isSplit() ? "none" : "squares";
    return model.has("band") || model.has("mean-y") ? "residuals" : "none";
  });
  const bandSlider = model.has("band") && missBand(model, plot);
  const split = isExplore ? splitPoints(model, plot, isSplit) : null;
  drawPoints(model, plot);
  pointOfMeans(
    model,
    plot,
    () => canTurn || model.has("mean-y"),
    () => false,
  );
  fixedLine(plot, "best-line", () => (isSplit() || !canTurn ? model.bowl.best : null));
  if (isExplore) myLine(model, plot);
  if (model.has("turning-line")) turningLine(model, plot);
  model.follow(isSplit, (now) => plot.element.classList.toggle("without-my-line", now));

  const [left, share] = [() => sse(model.bowl, line()), () => rSquared(model.bowl, line())];
  /** @param {Record<string, number>} numbers */
  const choose = (numbers) => {
    model.try(numbers);
    model.end();
  };
  const scores = [
    numberReadout(model, "sse", legend("residual", "Error left (SSE)"), left, sumOfSquares),
    onlyWhen(
      model,
      () => isExplore || model.has("r-squared"),
      numberReadout(model, "r-squared", legend("explained", "Fraction removed (R²)"), share, score),
    ),
  ];
  const views = { mine: "Your line", split: "Split by the best line" };
  const splitControls =
    split &&
    div(
      "buttons",
      ...split.stepButtons,
      toggle(model, "Split every dot", split.isEvery, () => choose({ every: Number(!split.isEvery()) })),
      split.name,
    );
  return stackedLayout(model, {
    readouts: [
      ...(canTurn ? scores : []),
      split ? onlyWhen(model, isSplit, split.sum) : false,
      onlyWhen(model, () => canTurn || model.has("bar"), errorBar(model, line)),
    ],
    plots: [plot.element, model.has("residual-plot") && bestResiduals(model, plot)],
    controls: [
      bandSlider,
      isExplore &&
        choice(
          model,
          "Show",
          views,
          () => (isSplit() ? "split" : "mine"),
          (view) => choose({ split: Number(view === "split") }),
        ),
      isExplore && onlyWhen(model, isMine, lineSliders(model)),
      splitControls ? onlyWhen(model, isSplit, splitControls) : false,
    ],
    below: [note],
    summary() {
      if (!canTurn) return "";
      return split && isSplit()
        ? split.summary()
        : `SSE ${sumOfSquares(left())}, against SST ${sumOfSquares(model.bowl.syy)}. R² ${score(share())}.`;
    },
  });
}

/** The best line's residual plot, with the step's marker if it has one. @param {Model} model @param {Plot} scatter */
function bestResiduals(model, scatter) {
  const plot = residualPlot(model, scatter);
  for (const zero of plot.front.querySelectorAll(".my-line"))
    set(zero, { class: "best-line", "data-thing": "best" });
  if (model.data.extras.marker) drawMarker(model, plot, model.data.extras.marker);
  plot.element.style.flexGrow = "1.5";
  return plot.element;
}
