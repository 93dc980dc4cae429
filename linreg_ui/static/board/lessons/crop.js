// A band that crops the range of x, with the r of the dots that it keeps. In Explore the axes can be swapped.

import { coordinate, number, score } from "../../common/format.js";
import { correlation, errorBowl } from "../arithmetic.js";
import { toggle } from "../parts/controls.js";
import { drawGrip, gliding } from "../parts/grips.js";
import { stackedLayout } from "../parts/layout.js";
import { numberReadout, onlyWhen } from "../parts/readouts.js";
import { lineKeys, swappingPlot } from "../parts/swapping.js";
import { partWay } from "../parts/transition.js";
import { clamp, padded, rangeOf, span } from "../scales.js";

/** @import {Range} from "../scales.js" */

/** Their names in a trial. Each is a share of the range, as in `cropped` of linreg_core/limits.py. */
const EDGES = ["crop_from", "crop_to"];
const NARROWEST = 0.03;

/** @type {(r: number) => string} */
const briefly = (r) => (Math.abs(r) < 0.99 ? number(Math.round(100 * r) / 100) : score(r));

/** @param {Model} model */
export function cropBoard(model) {
  const isSwapped = () => model.isExplore && model.trial.swapped === 1;
  const across = () => (isSwapped() ? "y" : "x");
  const edge = (/** @type {number} */ side) => clamp(model.trial[EDGES[side]] ?? side, 0, 1);
  const drawnEdges = [0, 1].map((side) => gliding(model, () => edge(side)));

  /** @type {Range} */
  let whole = [0, 1];
  let [kept, bowl] = [new Set(model.points), model.bowl];
  /** The axes round the dots that are kept. @type {import("../ranges.js").Axes} */
  let close = model.ranges;
  const valueAt = (/** @type {number} */ share) => whole[0] + share * span(whole);
  model.watch(
    () => [model.points, across(), edge(0), edge(1)],
    () => {
      const [of, from, to] = [across(), edge(0), edge(1)];
      const values = model.points.map((point) => (of === "x" ? point.x : point.y));
      whole = values.length ? rangeOf(values) : [0, 1];
      const shares = values.map((value) => (value - whole[0]) / (span(whole) || 1));
      const inside = model.points.filter((_, row) => from <= shares[row] && shares[row] <= to);
      [kept, bowl] = [new Set(inside), errorBowl(inside)];
      const heights = inside.length ? padded(rangeOf(inside.map(({ y }) => y)), 0.15) : model.ranges.y;
      close = { x: padded(rangeOf([valueAt(from), valueAt(to)]), 0.08), y: heights };
    },
  );

  const isZoomed = () => model.has("zoom") && model.trial.zoomed !== 0;
  const zoom = gliding(model, () => Number(isZoomed()), 1400);
  /** @type {(axis: "x" | "y") => Range} */
  const axisNow = (axis) => [
    partWay(model.ranges[axis][0], close[axis][0], zoom()),
    partWay(model.ranges[axis][1], close[axis][1], zoom()),
  ];
  const { plot, turn, ...swapping } = swappingPlot(
    model,
    () => ({ x: axisNow("x"), y: axisNow("y") }),
    isSwapped,
  );
  swapping.drawDots(
    () => [kept],
    (point) => kept.has(point),
  );
  swapping.drawBand("mine", () => [across(), valueAt(drawnEdges[0]()), valueAt(drawnEdges[1]())]);
  swapping.drawLines((predicted) => (model.isExplore || predicted === "y" ? bowl : null));

  /** @type {(side: number, value: number) => Record<string, number>} */
  const edgeAt = (side, value) => {
    const share = (value - whole[0]) / (span(whole) || 1);
    const apart = side ? Math.max(share, edge(0) + NARROWEST) : Math.min(share, edge(1) - NARROWEST);
    return { [EDGES[side]]: clamp(apart, 0, 1) };
  };
  ["Left", "Right"].forEach((name, side) => {
    drawGrip(plot, {
      id: `edge-${name.toLowerCase()}`,
      axis: "x",
      name: () => `${name} edge of the band`,
      // At different heights, so that a finger can take either one when the band is narrow.
      at: () => ({
        x: plot.x.pixel(valueAt(drawnEdges[side]())),
        y: partWay(plot.box.top, plot.box.bottom, side ? 0.88 : 0.12),
      }),
      value: () => valueAt(edge(side)),
      words: () => coordinate(valueAt(edge(side)), plot.x.domain),
      move: (value) => model.try(edgeAt(side, value)),
      shown: () => zoom() === 0 && turn() === Number(isSwapped()),
    });
  });
  plot.onTap(({ x }) => {
    const value = plot.x.value(x);
    if (!isZoomed()) model.settle(edgeAt(Number(value > valueAt((edge(0) + edge(1)) / 2)), value));
  });

  const zoomButton = toggle(model, "Zoom in on the band", isZoomed, () =>
    model.settle({ zoomed: Number(!isZoomed()) }),
  );
  return stackedLayout(model, {
    readouts: [
      numberReadout(model, "r", "r in the band", () => correlation(bowl), briefly),
      numberReadout(model, "kept", "Dots in the band", () => kept.size, number),
      numberReadout(model, "whole-r", "r for all the dots", () => correlation(model.bowl), briefly),
    ],
    plots: [plot.element],
    controls: model.isExplore
      ? [swapping.button(), lineKeys(model.data.yLabel, model.data.xLabel)]
      : [onlyWhen(model, () => model.has("zoom"), zoomButton)],
    summary: () => `The band holds ${kept.size} of the dots. Their r is ${briefly(correlation(bowl))}.`,
  });
}
