// Gradient descent: plays back the core's steps on the data, the error map and the loss curve at once.

import { div, html, polyline, set, svg } from "../../common/dom.js";
import { number } from "../../common/format.js";
import { explainMiss, predict } from "../arithmetic.js";
import { ErrorMap } from "../parts/error-map.js";
import { sampleNote } from "../parts/errors.js";
import { fixedLine, place } from "../parts/lines.js";
import { player } from "../parts/player.js";
import { announcer, equationReadout, liveText, numberReadout } from "../parts/readouts.js";
import { drawPoints, scatterPlot } from "../parts/scatter.js";
import { Plot } from "../plot.js";
import { descentTaskBoard } from "./descent-task.js";

/**
 * One run of `linreg_core.descend`. `updates` holds each step's arithmetic, written out.
 * @typedef {{id: string, lines: Line[], losses: number[], updates: string[][], pivot: number, ending: string,
 *   lossName: string, lossShare: number}} Run
 */

/** @param {Model} model */
export const descentBoard = (model) => (model.isExplore ? playedBoard(model) : descentTaskBoard(model));

/** @param {Model} model */
function playedBoard(model) {
  /** @returns {Run} */
  const run = () => model.data.extras;
  /** Where the student is putting the start, until Python answers with the run from there.
   * @type {Line | null} */
  let placed = null;
  model.onData(() => {
    placed = null;
  });
  const last = () => run().lines.length - 1;
  const { controls, step, rewind } = player(model, () => run().id, last);
  const line = () => placed ?? run().lines[step()];

  const plot = scatterPlot(model);
  drawPoints(model, plot);
  fixedLine(plot, "best-line", () => (step() === last() ? model.bowl.best : null));
  fixedLine(plot, "descent-line", line);

  const map = new ErrorMap(model, (mapPlot) => mapView(model, run(), mapPlot));
  map.lossShare = run().lossShare;
  map.trail(
    () => [run(), step()],
    () => run().lines.slice(0, step() + 1),
    { showsStops: true },
  );
  const summary = () =>
    `Step ${step()}. Loss ${number(run().losses[step()])}. ${step() === last() ? run().ending : ""}`;
  const readouts = [
    equationReadout(model, "descent-line", "The line now", line),
    numberReadout(model, "loss", `Loss (${run().lossName})`, () => run().losses[step()], number),
  ];
  map.dot("The line on the error map. Moving it sets a new start", line, (start) => {
    placed = start;
    rewind();
    model.note({ start });
  });

  const update = html(
    "div",
    { class: "update", "data-testid": "update" },
    liveText(
      model,
      () => (step() < last() ? `Step ${step() + 1}: new = old − rate × gradient` : run().ending),
      { class: "label" },
    ),
    ...[0, 1].map((row) => liveText(model, () => run().updates[step()]?.[row] ?? "")),
  );
  return div(
    "layout wide",
    div("plots", plot.element, map.plot.element, lossCurve(model, run, step).element),
    controls,
    div("strip", ...readouts, update),
    sampleNote(model),
    announcer(model, summary),
  );
}

/** The error map's range: centred on the minimum, and wide enough for the ring through the start.
 * @param {Model} model @param {Run} run @param {Plot} plot */
function mapView({ bowl }, { lines, pivot }, plot) {
  const best = /** @type {Line} */ (bowl.best);
  const excess = 1.5 * Math.max(explainMiss(bowl, lines[0]).excess, bowl.syy) || 1;
  // Equal scales across and up, so that round rings look round.
  const aspect = (plot.width - 4.7 * plot.em) / (plot.height - 3.3 * plot.em) || 1;
  const across = Math.sqrt(excess / bowl.sxx) * Math.max(1, aspect);
  const up =
    Math.sqrt(excess * (1 / bowl.n + (pivot - bowl.meanX) ** 2 / bowl.sxx)) * Math.max(1, 1 / aspect);
  /** @type {(centre: number, half: number) => [number, number]} */
  const around = (centre, half) => [centre - half, centre + half];
  return { x: around(best.slope, across), y: around(predict(best, pivot), up), pivot };
}

/** @param {Model} model @param {() => Run} run @param {() => number} step */
function lossCurve(model, run, step) {
  const plot = new Plot(model, "loss-curve", () => ({
    x: [0, Math.max(run().losses.length - 1, 5)],
    y: [0, 1.08 * Math.max(...run().losses) || 1],
    xTitle: "Step",
    yTitle: `Loss (${run().lossName})`,
  }));
  set(plot.front, { "aria-label": "Loss curve: the loss after each step so far" });
  const [curve, dot] = [svg("path", { class: "descent-line" }), svg("circle", { class: "now", r: 5 })];
  plot.layer(curve);
  plot.front.append(dot);
  plot.watch(
    () => [run(), step()],
    () => {
      const pixels = run()
        .losses.slice(0, step() + 1)
        .map((loss, at) => [plot.x.pixel(at), plot.y.pixel(loss)]);
      set(curve, { d: polyline(pixels) });
      place(dot, { x: pixels[step()][0], y: pixels[step()][1] });
    },
  );
  return plot;
}
