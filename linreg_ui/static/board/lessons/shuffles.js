// Shuffle y, and count how often chance gives a slope as extreme as the data's own.

import { div, legend } from "../../common/dom.js";
import { number } from "../../common/format.js";
import { savedChoice, toggle } from "../parts/controls.js";
import { dotPlot } from "../parts/dot-plot.js";
import { drawEdge, placeOf } from "../parts/edges.js";
import { stackedLayout } from "../parts/layout.js";
import { liveText, numberReadout, onlyWhen, textReadout } from "../parts/readouts.js";
import { counted, Repeats } from "../parts/repeats.js";
import { paintDot, pointRadius } from "../parts/scatter.js";
import { plainTable } from "../parts/tables.js";
import { partWay } from "../parts/transition.js";
import { extremes, shufflePValue } from "../simulation.js";

/** The same shuffles as values of t, with the t test's p-value for each tail. Null if t is undefined.
 * @typedef {{values: number[], scale: import("../parts/dot-plot.js").Scale, curve: {x: number[], density: number[]},
 *   p: Record<string, string>}} OnTScale */

/** @type {[number, string][]} */
const TAILS = [
  [-1, "Slope below 0"],
  [0, "Two-sided"],
  [1, "Slope above 0"],
];

/** The parts: "tail" counts the shuffles that are as extreme as the data, and "cut-off" those outside the first edge.
 * "t" draws them as values of t, with the "curve" or without it. "verdict" has a button for each conclusion.
 * "pile-only" leaves out the scatterplot, and "plain" adds nothing to the two plots.
 * @param {Model} model */
export function shufflesBoard(model) {
  const repeats = new Repeats(model, "shuffles");
  const hasTail = model.isExplore || model.has("tail");
  const [hasCutOff, edges] = [model.has("cut-off"), repeats.sent.edges ?? []];
  const tail = () => (model.isExplore ? model.whole("tail", -1, 1, 0) : 0);
  const hasCurve = () =>
    model.isExplore ? Boolean(model.trial.curve && model.data.extras.t) : model.has("curve");
  /** @param {number} observed */
  const limit = (observed) => (hasCutOff ? placeOf(model, edges[0]) : observed);
  /** @returns {OnTScale | null} */
  const asT = () => (model.has("t") || hasCurve() ? model.data.extras.t : null);
  const inputs = () => [model.data, repeats.count, tail(), hasCurve(), limit(0)];
  /** @type {boolean[]} */
  let isExtreme = [];
  model.watch(inputs, () => {
    isExtreme = extremes(
      repeats.sent.slopes.slice(0, repeats.count),
      limit(repeats.sent.scale.observed),
      tail(),
    );
  });

  const about = repeats.sent.count ? "the best line" : "the best line and the line after the latest shuffle";
  const scatter =
    !model.has("t") &&
    repeats.plot(about, (plot, context) => {
      const { x, y } = repeats.sent;
      const [from, to] = [repeats.move.from()?.y ?? y, repeats.picture?.y ?? y];
      context.globalAlpha = x.length <= 60 ? 1 : 0.7;
      x.forEach((across, row) => {
        const at = {
          x: plot.x.pixel(across),
          y: plot.y.pixel(partWay(from[row], to[row], repeats.move.share())),
        };
        paintDot(context, at, pointRadius(plot, x.length), model.data.colours.data);
      });
    });
  const isPileOnly = () => model.has("pile-only");
  // The layout keeps room for a plot that is only hidden.
  if (scatter) model.follow(isPileOnly, (isGone) => isGone && scatter.element.remove());
  const view = () => {
    const t = asT();
    const { scale } = t ?? repeats.sent;
    const edge = tail() ? scale.observed : Math.abs(limit(scale.observed));
    const [low, high] = [
      [-Infinity, tail() ? edge : -edge],
      [edge, Infinity],
    ];
    return {
      scale,
      title: t ? "t after each shuffle" : "Slope after each shuffle",
      label:
        model.has("t") && !hasTail
          ? ""
          : `The data: ${number(scale.observed, model.isExplore && !t ? 4 : t ? 3 : 2)}`,
      values: (t?.values ?? repeats.sent.slopes).slice(0, repeats.count),
      marksLatest: !repeats.sent.count,
      highlighted: hasTail || hasCutOff ? isExtreme : [],
      shaded: hasTail || hasCutOff ? [...(tail() <= 0 ? [low] : []), ...(tail() >= 0 ? [high] : [])] : [],
      curve: t && hasCurve() ? t.curve : null,
    };
  };
  const dots = dotPlot(model, "residual", inputs, view, repeats.move.share);
  for (const edge of edges) drawEdge(model, dots, edge);

  const extreme = () => isExtreme.filter(Boolean).length;
  const share = () => `${counted(extreme())} of ${counted(repeats.count)}`;
  const pValue = () => number(shufflePValue(isExtreme), 3);
  const byFormula = () => (hasCurve() ? model.data.extras.t.p[tail()] : "");
  const curveButton = toggle(model, "Show the t curve", hasCurve, () =>
    model.settle({ curve: Number(!hasCurve()) }),
  );
  const extremeLabel = legend("residual", "");
  const extremeName = () =>
    hasCutOff ? "Outside the cut-offs" : `As ${["low", "far from 0", "high"][tail() + 1]} as the data`;
  extremeLabel.append(liveText(model, extremeName));
  const verdict = () => model.trial.verdict ?? 0;
  const isRunning = () => repeats.count > 0;
  const { table, verdicts } = model.data.extras;
  return stackedLayout(model, {
    readouts: [
      ...(model.isExplore ? repeats.slopeReadouts("After this shuffle") : []),
      (hasTail || hasCutOff) && textReadout(model, "extreme", extremeLabel, share),
      model.has("t") &&
        !hasTail &&
        numberReadout(
          model,
          "my-t",
          legend("my-line", "Your t"),
          () => placeOf(model, edges[0]),
          (t) => number(Math.round(10 * t) / 10),
        ),
      model.isExplore &&
        onlyWhen(
          model,
          isRunning,
          numberReadout(model, "p-value", "p-value", () => shufflePValue(isExtreme), pValue),
        ),
      onlyWhen(
        model,
        hasCurve,
        textReadout(model, "p-by-formula", legend("t-curve", "p from the t curve"), byFormula),
      ),
    ],
    plots: [scatter && !isPileOnly() && scatter.element, dots.element],
    controls: [
      !repeats.sent.count && repeats.buttons("Shuffle"),
      model.has("verdict") && savedChoice(model, "Your conclusion", "verdict", verdicts, verdict),
      model.isExplore && savedChoice(model, "Alternative hypothesis", "tail", TAILS, tail),
      model.isExplore && onlyWhen(model, () => Boolean(model.data.extras.t), curveButton),
    ],
    below: [
      Boolean(table) && div("tables", plainTable("The coefficient table", table)),
      !model.has("t") && liveText(model, () => repeats.note, { class: "quiet" }),
    ],
    summary: () =>
      [
        isRunning() ? "" : "No shuffles yet.",
        isRunning() && !repeats.sent.count
          ? `Shuffle ${repeats.count} has a slope of ${number(repeats.sent.slopes[repeats.count - 1])}.`
          : "",
        hasCutOff && isRunning() ? `${share()} are outside the cut-offs.` : "",
        hasTail && isRunning()
          ? `${share()} are as extreme as the data's slope, and the p-value is ${pValue()}.`
          : "",
        hasCurve() ? `From the t curve, the p-value is ${byFormula()}.` : "",
      ].join(" "),
  });
}
