// Galton's fathers and sons: a mark for the relatives of the tall men, before and after a swap of the axes.

import { div, set, show, svg } from "../../common/dom.js";
import { number } from "../../common/format.js";
import { correlation } from "../arithmetic.js";
import { drawGrip, gliding } from "../parts/grips.js";
import { stackedLayout } from "../parts/layout.js";
import { place } from "../parts/lines.js";
import { liveText, numberReadout, onlyWhen } from "../parts/readouts.js";
import { lineKeys, swappingPlot } from "../parts/swapping.js";
import { clamp } from "../scales.js";

/** What linreg_ui/lessons/cautions/families.py sends. `theirs` is null until the task is over.
 * @typedef {{name: string, relatives: string, thing: string, own: number, theirs: number | null}} TallMen
 * @typedef {{axis: [number, number], tall: number, groups: TallMen[]}} Families */

/** @type {(height: number) => string} */
const inches = (height) => `${height.toFixed(1)} inches`;

/** @param {Model} model */
export function familiesBoard(model) {
  /** @returns {Families} */
  const data = () => model.data.extras;
  const { axis, tall } = data();
  const side = () => Number(model.trial.swapped === 1);
  const group = (of = side()) => data().groups[of];
  const isOver = () => group().theirs !== null;
  const mark = (of = side()) => clamp(model.trial[group(of).relatives] ?? group(of).own, ...axis);
  const drawnMarks = [0, 1].map((of) => gliding(model, () => mark(of)));
  const { plot, turn, pixelOf, ...swapping } = swappingPlot(
    model,
    () => ({ x: axis, y: axis }),
    () => side() === 1,
  );
  /** @type {(of: number, own: number, theirs: number) => {x: number, y: number}} */
  const placeOf = (of, own, theirs) => (of ? { x: theirs, y: own } : { x: own, y: theirs });
  const isShown = (/** @type {number} */ of) => isOver() || of === side();

  /** Words that keep to a place as the plot turns over.
   * @param {string} thing @param {string} words @param {{x: number, y: number}} at @param {() => boolean} shown */
  function drawLabel(thing, words, at, shown) {
    const text = svg("text", { class: "note", style: `fill:var(--${thing});font-weight:600` }, words);
    plot.layer(set(text, { "data-thing": thing, "pointer-events": "none" }));
    plot.watch(
      () => [turn(), shown()],
      () => {
        const [{ x, y }, half] = [pixelOf(at), 0.26 * plot.em * words.length];
        set(text, { x: clamp(x, plot.box.left + half, plot.box.right - half), y });
        show(text, shown());
      },
    );
  }

  swapping.drawDots(
    () => [side(), isOver()],
    ({ x, y }) => (isShown(0) && x >= tall) || (isShown(1) && y >= tall),
  );
  swapping.drawPath(
    { style: "stroke:var(--mean);stroke-width:1.5", "data-thing": "mean" },
    () => [],
    () => axis.map((height) => ({ x: height, y: height })),
  );
  drawLabel("mean", "Equal heights", { x: axis[0] + 2, y: axis[0] + 2 }, () => true);
  swapping.drawLines(() => (isOver() ? model.bowl : null));
  data().groups.forEach(({ name, thing, own }, of) => {
    // The edge lies just short of the first tall man, so that his dot is inside the band.
    swapping.drawBand(thing, () => (isShown(of) ? [of ? "y" : "x", tall - 0.15, axis[1]] : null));
    const title = name[0].toUpperCase() + name.slice(1);
    drawLabel(thing, title, placeOf(of, (tall + axis[1]) / 2, axis[0] + 1), () => isShown(of));
    const average = svg("path", {
      d: "M0,-11L11,0L0,11L-11,0z",
      "data-thing": thing,
      "pointer-events": "none",
    });
    average.style.cssText = `fill:var(--${thing});stroke:var(--paper);stroke-width:1.5`;
    plot.layer(average);
    plot.watch(
      () => [turn(), isOver()],
      () => {
        show(average, isOver());
        place(average, pixelOf(placeOf(of, own, group(of).theirs ?? own)));
      },
    );
  });

  const move = (/** @type {number} */ height) => model.try({ [group().relatives]: height });
  const markName = () => `Your mark for the ${group().relatives}`;
  drawGrip(plot, {
    id: "mark",
    axis: "y",
    name: markName,
    at: () => pixelOf(placeOf(side(), group().own, drawnMarks[side()]())),
    value: mark,
    words: () => inches(mark()),
    move,
  });
  plot.onTap(({ y }) => model.settle({ [group().relatives]: plot.y.value(y) }));

  /** @type {(label: () => string, height: () => number) => HTMLElement} */
  const readout = (label, height) =>
    div(
      "readout",
      liveText(model, label, { class: "label" }),
      liveText(model, () => inches(height()), { class: "figure" }),
    );
  const theirs = () => group().theirs ?? mark();
  return stackedLayout(model, {
    readouts: [
      readout(
        () => `The ${group().name}`,
        () => group().own,
      ),
      readout(() => (isOver() ? `◆ Their ${group().relatives}` : "Your mark"), theirs),
      numberReadout(
        model,
        "r",
        "r",
        () => correlation(model.bowl),
        (r) => number(r, 2),
      ),
    ],
    plots: [plot.element],
    controls: [swapping.button(), onlyWhen(model, isOver, lineKeys("sons", "fathers"))],
    summary: () => `The ${group().name} average ${inches(group().own)}. ${markName()}: ${inches(mark())}.`,
  });
}
