// The steps of Prediction: other samples' lines, a range that the student sizes, and the two bands.

import { legend, polyline, set, svg } from "../../common/dom.js";
import { number } from "../../common/format.js";
import { intervalHalfWidths, predict } from "../arithmetic.js";
import { stackedLayout } from "../parts/layout.js";
import { fixedLine } from "../parts/lines.js";
import { numberReadout, textReadout } from "../parts/readouts.js";
import { drawPoints, paintDot, pointRadius, scatterPlot } from "../parts/scatter.js";
import { plainSlider } from "../parts/sliders.js";
import { transition } from "../parts/transition.js";

/** What linreg_ui/lessons/prediction/boards.py sends. `margins` goes by the number of dots, and `x` is the place
 * that a step asks about. `others` are more dots, and `lines` are other samples' best lines.
 * @typedef {{axes: Axes, x: number, margins: Record<number, number>, lines?: Line[], others?: {x: number[], y: number[]},
 *   slider?: {id: string, name: string, start: number} & import("../ranges.js").Track}} Sent */

const BAND_THINGS = /** @type {const} */ ({ prediction: "residual", confidence: "best" });
const ARRIVAL_MS = 1500;

/** The outline of a band across the plot. @param {Plot} plot @param {(x: number) => number[]} ends */
export function bandOutline(plot, ends) {
  const { left, right } = plot.box;
  const columns = Array.from({ length: 61 }, (_, step) => left + ((right - left) * step) / 60);
  const [lower, upper] = [0, 1].map((end) =>
    columns.map((column) => [column, plot.y.pixel(ends(plot.x.value(column))[end])]),
  );
  return `${polyline([...lower, ...upper.reverse()])}Z`;
}

/** The parts: the "confidence" and "prediction" bands, the "spread" of the lines at the marker, and what the slider
 * sizes, which is a "range" at one x, a "strip" along the line, or the sample itself ("size").
 * @param {Model} model */
export function bandsBoard(model) {
  /** @returns {Sent} */
  const sent = () => model.data.extras;
  const [{ slider }, { bowl }, best] = [sent(), model, /** @type {Line} */ (model.bowl.best)];
  const chosen = () =>
    slider ? Math.min(Math.max(model.trial[slider.id] ?? slider.start, slider.range[0]), slider.range[1]) : 0;
  const size = () => (model.has("size") ? Math.round(chosen()) : bowl.n);
  /** @type {(x: number) => Record<string, number>} */
  const halves = (x) =>
    intervalHalfWidths({ ...bowl, n: size(), sxx: (bowl.sxx * size()) / bowl.n }, sent().margins[size()], x);
  /** @type {(x: number, reach: number) => number[]} */
  const around = (x, reach) => [predict(best, x) - reach, predict(best, x) + reach];
  const at = () => (model.has("spread") ? (model.trial.marker_x ?? sent().x) : sent().x);
  const heights = () => (sent().lines ?? []).map((line) => predict(line, at()));
  const arrival = transition(model, () => sent().lines?.length ?? sent().others?.x.length, ARRIVAL_MS);
  /** @type {<T>(all: T[]) => T[]} */
  const arrived = (all) => all.slice(0, Math.round(arrival.share() * all.length));
  const inputs = () => [model.data, chosen(), at(), arrival.share()];

  const plot = scatterPlot(model, () => sent().axes);
  plot.canvas(
    inputs,
    (context) => {
      const { left, right } = plot.box;
      Object.assign(context, { strokeStyle: model.data.colours.explained, globalAlpha: 0.35 });
      for (const line of arrived(sent().lines ?? [])) {
        context.stroke(new Path2D(`M${left},${plot.rowOf(line, left)}L${right},${plot.rowOf(line, right)}`));
      }
    },
    "explained",
  );
  plot.canvas(
    inputs,
    (context) => {
      const { x, y } = sent().others ?? { x: [], y: [] };
      (model.has("size") ? x.slice(0, size() - bowl.n) : arrived(x)).forEach((across, row) => {
        const pixel = { x: plot.x.pixel(across), y: plot.y.pixel(y[row]) };
        paintDot(context, pixel, pointRadius(plot, 100), model.data.colours.explained, true);
      });
    },
    "explained",
  );
  drawPoints(model, plot);

  /** @param {Attributes} attributes @param {() => string | false} outline */
  const draw = (attributes, outline) => {
    const shape = svg("path", attributes);
    plot.layer(shape);
    plot.watch(inputs, () => set(shape, { d: outline() || "" }));
  };
  for (const [kind, thing] of Object.entries(BAND_THINGS)) {
    const outline = () => model.has(kind) && bandOutline(plot, (x) => around(x, halves(x)[kind]));
    draw({ class: `band ${kind}`, "data-thing": thing, "data-testid": `${kind}-band` }, outline);
  }
  fixedLine(plot, "best-line", () => best);
  /** An upright stroke with a cap at each end. @param {number[]} ends */
  const capped = (ends) => {
    const [x, cap, [low, high]] = [plot.x.pixel(at()), 0.5 * plot.em, ends.map(plot.y.pixel)];
    return `M${x},${low}V${high}M${x - cap},${low}h${2 * cap}M${x - cap},${high}h${2 * cap}`;
  };
  const spread = () => [Math.min(...heights()), Math.max(...heights())];
  const hasSpread = () => model.has("spread") && heights().length > 0;
  draw(
    { class: "mean" },
    () => model.has("spread") && `M${plot.x.pixel(at())},${plot.box.top}V${plot.box.bottom}`,
  );
  draw({ class: "repeat-line", "data-thing": "mine" }, () =>
    model.has("range") ? capped(around(at(), chosen())) : hasSpread() && capped(spread()),
  );
  draw(
    { class: "strip", "data-thing": "mine" },
    () => model.has("strip") && bandOutline(plot, (x) => around(x, chosen())),
  );

  const inside = () => heights().filter((y) => Math.abs(y - predict(best, at())) <= chosen()).length;
  const linesInside = () => `${inside()} of ${heights().length}`;
  /** @type {(value: number) => string} */
  const short = (value) => number(value, 3);
  /** @type {(kind: string) => number} */
  const width = (kind) => 2 * halves(at())[kind];
  const text = () => (model.has("size") ? String(size()) : `± ${short(chosen())}`);
  const change = (/** @type {number} */ value) => model.try({ [slider?.id ?? ""]: value });
  const widths = [
    ["confidence", "Blue band's width"],
    ["prediction", "Pink band's width"],
  ];
  return stackedLayout(model, {
    readouts: [
      model.has("range") &&
        textReadout(model, "lines-inside", legend("my-line", "Lines inside your range"), linesInside),
      ...widths.map(
        ([kind, name]) =>
          model.has("size") &&
          numberReadout(model, `${kind}-width`, legend(kind, name), () => width(kind), short),
      ),
    ],
    plots: [plot.element],
    controls: [
      slider
        ? plainSlider(model, { name: () => slider.name, value: chosen, change, text }, () => slider)
        : false,
    ],
    summary: () => {
      if (hasSpread()) return `Here the lines are ${short(spread()[1] - spread()[0])} apart.`;
      if (model.has("range")) return `${linesInside()} lines are inside your range.`;
      if (model.has("size")) return widths.map(([kind, name]) => `${name}: ${short(width(kind))}.`).join(" ");
      const held = model.points.filter(({ x, y }) => Math.abs(y - predict(best, x)) <= chosen()).length;
      return model.has("strip") ? `Your band holds ${held} of the ${bowl.n} dots.` : "";
    },
  });
}
