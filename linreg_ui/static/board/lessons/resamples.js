// The bootstrap: resample the dots, and read an interval from the middle of the resamples' slopes.

import { html } from "../../common/dom.js";
import { intervalDigits, number } from "../../common/format.js";
import { Refusal, typedNumber } from "../../common/typed.js";
import { toggle } from "../parts/controls.js";
import { dotPlot } from "../parts/dot-plot.js";
import { drawEdge, placeOf } from "../parts/edges.js";
import { stackedLayout } from "../parts/layout.js";
import { liveText, numberReadout, textReadout } from "../parts/readouts.js";
import { counted, Repeats } from "../parts/repeats.js";
import { paintDot, pointRadius } from "../parts/scatter.js";
import { slider } from "../parts/sliders.js";
import { partWay } from "../parts/transition.js";
import { fewestResamples, percentileInterval } from "../simulation.js";

const MOST_NUMBERED = 60;
const LEFT_OUT = ["Left out below", "Left out above"];
/** @type {import("../ranges.js").Track} */
const LEVELS = { range: [80, 99], step: 1 };

/** In Explore a slider chooses the level. In a step, the student drags the interval's two ends.
 * @param {Model} model */
export function resamplesBoard(model) {
  const repeats = new Repeats(model, "resamples");
  const edges = repeats.sent.edges ?? [];
  const chosen = () => edges.map((edge) => placeOf(model, edge)).sort((a, b) => a - b);
  const hasCurve = () => Boolean(model.trial.curve) && model.isExplore;
  /** In percent. @type {number} */
  let level = model.data.extras.level;
  model.onData(() => {
    level = model.data.extras.level;
  });
  const slopes = () => repeats.sent.slopes.slice(0, repeats.count);
  let sorted = new Float64Array();
  model.watch(
    () => [model.data, repeats.count],
    () => {
      sorted = Float64Array.from(slopes()).sort();
    },
  );
  const interval = () => (edges.length ? chosen() : percentileInterval(sorted, level / 100));

  const scatter = repeats.plot("the best line and the line of the latest resample", (plot, context) => {
    const { x, y } = repeats.sent;
    const [usual, share] = [pointRadius(plot, x.length), repeats.move.share()];
    const [from, to] = [repeats.move.from()?.times, repeats.picture?.times];
    Object.assign(context, {
      font: `600 ${0.7 * plot.em}px sans-serif`,
      textAlign: "center",
      textBaseline: "middle",
    });
    x.forEach((across, row) => {
      const [at, times] = [{ x: plot.x.pixel(across), y: plot.y.pixel(y[row]) }, to?.[row] ?? 1];
      /** @type {(count: number) => number} */
      const size = (count) => (count > 1 ? 1.25 * Math.sqrt(count) : 1);
      context.globalAlpha = x.length <= MOST_NUMBERED ? 1 : 0.7;
      paintDot(
        context,
        at,
        usual * partWay(size(from?.[row] ?? 1), size(times), share),
        model.data.colours.data,
        times === 0,
      );
      context.fillStyle = "white";
      if (times > 1 && share === 1 && x.length <= MOST_NUMBERED)
        context.fillText(String(times), at.x, at.y + 1);
    });
  });
  const view = () => {
    const [values, ends] = [slopes(), interval()];
    return {
      scale: repeats.sent.scale,
      title: "Slope of each resample",
      label: "The data",
      marksLatest: true,
      values,
      highlighted: ends ? values.map((slope) => slope >= ends[0] && slope <= ends[1]) : [],
      shaded: ends ? [ends] : [],
      curve: hasCurve() ? model.data.extras.curve : null,
    };
  };
  const dots = dotPlot(
    model,
    "best",
    () => [sorted, level, hasCurve(), ...chosen()],
    view,
    repeats.move.share,
  );
  for (const edge of edges) drawEdge(model, dots, edge);

  const quantity = {
    name: () => "Confidence level (%)",
    value: () => level,
    text: () => String(level),
    /** @param {number} value */
    change(value) {
      level = value;
      model.note({ level });
    },
    /** @param {string} typed */
    read(typed) {
      const [value, [low, high]] = [typedNumber(typed.replace(/%\s*$/, "")), model.data.extras.levels];
      if (value >= low && value <= high) return value;
      throw new Refusal(`A confidence level must be from ${low} to ${high}, such as 95.`);
    },
  };
  const ends = () => {
    const found = interval();
    if (!repeats.count) return "–";
    if (!found) return `Needs ${counted(fewestResamples(level / 100))} resamples`;
    return found.map((end) => number(end, intervalDigits(found[0], found[1]))).join(" to ");
  };
  const name = html(
    "span",
    { class: "label" },
    html("i", { class: "key confidence" }),
    liveText(model, () => `Middle ${level}% of the slopes`),
  );
  /** The percentage of the slopes that are below the interval, or else above it. @param {number} side */
  const leftOut = (side) => {
    const end = chosen()[side];
    return (100 * sorted.filter((slope) => (side ? slope > end : slope < end)).length) / (sorted.length || 1);
  };
  /** @type {(percent: number) => string} */
  const asPercent = (percent) => (repeats.count ? `${percent.toFixed(1)}%` : "–");
  const count = numberReadout(model, "resamples", "Resamples", () => repeats.count, counted);
  return stackedLayout(model, {
    readouts: model.isExplore
      ? [...repeats.slopeReadouts("This resample"), count, textReadout(model, "interval", name, ends)]
      : [
          count,
          ...edges.map((_, side) =>
            numberReadout(model, "left-out", LEFT_OUT[side], () => leftOut(side), asPercent),
          ),
        ],
    plots: [scatter.element, dots.element],
    controls: [
      repeats.buttons("Resample"),
      model.isExplore && slider(model, quantity, () => LEVELS),
      model.isExplore &&
        toggle(model, "Show the t curve", hasCurve, () => model.settle({ curve: Number(!hasCurve()) })),
    ],
    below: [liveText(model, () => repeats.note, { class: "quiet" })],
    summary: () =>
      [
        repeats.count
          ? `Resample ${repeats.count} has a slope of ${number(repeats.sent.slopes[repeats.count - 1])}.`
          : "No resamples yet.",
        model.isExplore
          ? `The ${level}% interval: ${ends()}.`
          : edges.map((_, side) => `${LEFT_OUT[side]}: ${asPercent(leftOut(side))}.`).join(" "),
      ].join(" "),
  });
}
