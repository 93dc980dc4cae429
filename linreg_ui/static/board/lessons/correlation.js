// Correlation: drag points, and the means, the rectangles, the covariance and r follow.

import { div, html } from "../../common/dom.js";
import { number, score } from "../../common/format.js";
import { correlation, covariance } from "../arithmetic.js";
import { pointOfMeans } from "../parts/annotations.js";
import { sampleNote } from "../parts/errors.js";
import { featureChoices } from "../parts/features.js";
import { stackedLayout } from "../parts/layout.js";
import { movablePoints } from "../parts/movable-points.js";
import { liveText, numberReadout, onlyWhen } from "../parts/readouts.js";
import { cornerLabels, drawRectangles, MOST_RECTANGLES } from "../parts/rectangles.js";
import { circledPoints } from "../parts/rings.js";
import { drawPoints, scatterPlot } from "../parts/scatter.js";
import { plainSlider } from "../parts/sliders.js";

/** @param {Model} model */
export function correlationBoard(model) {
  /** @type {{circled?: number[], axes?: Axes, mostRows?: number}} */
  const { circled = [], axes, mostRows = 0 } = model.data.extras;
  const shows = (/** @type {string} */ part) => () => model.isExplore || model.has(part);
  const showsNumber = (/** @type {string} */ part) => () => shows(part)() && !model.data.extras.hidesNumbers;
  const editing = () => model.isExplore && model.bowl.n <= mostRows;
  /** @returns {[number, number]} */
  const factors = () => [model.trial.xFactor ?? 1, model.trial.yFactor ?? 1];

  const plot = scatterPlot(model, () => axes ?? model.ranges, factors);
  /** @type {() => Point | undefined} */
  let picked = () => {
    const { marker } = model.data;
    if (!marker) return undefined;
    const { marker_x: x = marker.x, marker_y: y = marker.y } = model.trial;
    return model.points.find((point) => point.x === x && point.y === y);
  };
  if (shows("means")()) drawRectangles(model, plot, shows("rectangles"), () => picked());
  drawPoints(model, plot, () => !editing());
  pointOfMeans(model, plot, shows("means"));
  cornerLabels(model, plot, shows("rectangles"));
  circledPoints(model, plot, circled, {});
  const editor = model.isExplore ? movablePoints(model, plot, editing, { addsOnTap: false }) : null;
  if (editor) picked = editor.selected;

  const [r, scaled] = [
    () => correlation(model.bowl),
    () => covariance(model.bowl) * factors()[0] * factors()[1],
  ];
  const someRectangles = () =>
    shows("rectangles")() && model.points.length > MOST_RECTANGLES
      ? `Rectangles are drawn for ${MOST_RECTANGLES} of the dots.`
      : "";
  return stackedLayout(model, {
    readouts: [
      onlyWhen(model, showsNumber("r"), numberReadout(model, "r", "Correlation r", r, score)),
      onlyWhen(
        model,
        showsNumber("covariance"),
        numberReadout(model, "covariance", "Covariance", scaled, number),
      ),
      // This spacer keeps the row's height while r is hidden.
      (model.isExplore || circled.length > 0) && html("span", { class: "spacer" }),
    ],
    plots: [plot.element],
    controls: [
      model.has("features") && featureChoices(model),
      model.isExplore && div("sliders", powerSlider(model, "x"), powerSlider(model, "y")),
    ],
    below: [editor?.tools ?? false, sampleNote(model), liveText(model, someRectangles, { class: "quiet" })],
    summary() {
      const point = picked();
      if (shows("covariance")()) return `r is ${score(r())}. The covariance is ${number(scaled())}.`;
      if (!point) return shows("r")() ? `r is ${score(r())}.` : "";
      const [width, height] = [point.x - model.bowl.meanX, point.y - model.bowl.meanY];
      return `This dot's rectangle is ${number(width, 2)} wide and ${number(height, 2)} high.`;
    },
  });
}

/** A slider that multiplies x or y by a power of ten, from a thousandth to a thousand.
 * @param {Model} model @param {string} axis */
function powerSlider(model, axis) {
  const factor = () => model.trial[`${axis}Factor`] ?? 1;
  const quantity = {
    name: () => `Multiply ${axis} by`,
    value: () => Math.round(Math.log10(factor())),
    change: (/** @type {number} */ power) => model.try({ [`${axis}Factor`]: Number(`1e${power}`) }),
    text: () => number(factor()),
  };
  return plainSlider(model, quantity, () => ({ range: [-3, 3], step: 1 }));
}
