// Annotations on the scatter: rise over run, the intercept, and the point of means.

import { set, show, svg, write } from "../../common/dom.js";
import { lineDigits, number } from "../../common/format.js";
import { predict } from "../arithmetic.js";
import { clamp, roundStep } from "../scales.js";

/** The stretch of x that a step chooses for the run. @typedef {{from: number, length: number}} Run */

/** A run and its rise, drawn on the line.
 * @param {Model} model @param {Plot} plot @param {() => boolean} shown @param {Run | null} [given] */
export function riseAndRun(model, plot, shown, given) {
  const steps = svg("path", { class: "steps" });
  const runLabel = svg("text", { class: "note measure" });
  const riseLabel = svg("text", { class: "note measure start", "data-testid": "rise" });
  const layer = set(plot.layer(steps, runLabel, riseLabel), { "data-thing": "explained" });
  /** In the middle of what can be seen of the line. @returns {Run | null} */
  function usualRun() {
    const [first, last] = plot.visiblePart(model.line)?.map((end) => plot.x.value(end.x)) ?? [0, 0];
    if (last <= first) return null;
    const length = roundStep((last - first) / 8);
    return { from: (first + last - length) / 2, length };
  }
  plot.watch(
    () => [model.line, shown()],
    () => {
      const run = shown() && (given ?? usualRun());
      show(layer, Boolean(run));
      if (!run) return;
      const [{ line }, { em }] = [model, plot];
      const ends = [run.from, run.from + run.length];
      const [x0, x1] = ends.map(plot.x.pixel);
      const [y0, y1] = ends.map((x) => clamp(plot.y.pixel(predict(line, x)), -1e4, 1e4));
      const rise = line.slope * run.length;
      set(steps, { d: `M${x0},${y0}H${x1}V${y1}` });
      set(runLabel, { x: (x0 + x1) / 2, y: y0 + (y1 <= y0 ? 1.2 : -0.5) * em });
      // Beside a short rise, the label would lie on the line.
      const middle =
        y1 <= y0 ? Math.max((y0 + y1) / 2, y1 + 0.9 * em) : Math.min((y0 + y1) / 2, y1 - 0.9 * em);
      set(riseLabel, { x: x1 + em / 3, y: middle + em / 3, "data-value": rise });
      write(runLabel, `run ${number(run.length)}`);
      write(riseLabel, `rise ${number(rise, 3)}`);
    },
  );
}

/** Marks where the line meets x = 0. @param {Model} model @param {Plot} plot @param {() => boolean} shown */
export function interceptMark(model, plot, shown) {
  const dot = svg("rect", { class: "intercept", width: 10, height: 10 });
  const interceptLabel = svg("text", { class: "note start" });
  const layer = set(plot.layer(dot, interceptLabel), { "data-thing": "mine" });
  plot.watch(
    () => [model.line, shown()],
    () => {
      show(layer, shown());
      if (!shown()) return;
      const { line, ranges } = model;
      const { em, box } = plot;
      const crossing = { x: plot.x.pixel(0), y: plot.y.pixel(line.intercept) };
      const { x, y } = plot.inside(crossing);
      const onPlot = x === crossing.x && y === crossing.y;
      show(set(dot, { x: x - 5, y: y - 5 }), onPlot);
      set(interceptLabel, {
        x: (x < box.right - 12 * em ? x : box.left) + em / 2,
        y: clamp(y + (line.slope < 0 ? -0.7 : 1.3) * em, box.top + 1.2 * em, box.bottom - em / 2),
      });
      const value = number(line.intercept, lineDigits(line, ranges.extent));
      write(interceptLabel, `intercept ${value}${onPlot ? "" : " (at x = 0, off the plot)"}`);
    },
  );
}

/** @param {Model} model @param {Plot} plot @param {() => boolean} shown @param {() => boolean} withX */
export function pointOfMeans(model, plot, shown, withX = () => true) {
  const cross = svg("path", { class: "mean" });
  const labels = [
    svg("text", { class: "note start" }, "mean x̄"),
    svg("text", { class: "note end" }, "mean ȳ"),
  ];
  const layer = set(plot.layer(cross, ...labels), { "data-thing": "mean" });
  plot.watch(
    () => [model.bowl, shown(), withX()],
    () => {
      const [x, y] = [plot.x.pixel(model.bowl.meanX), plot.y.pixel(model.bowl.meanY)];
      const { left, right, top, bottom } = plot.box;
      show(layer, shown() && model.bowl.n > 0);
      set(cross, { d: `M${left},${y}H${right}${withX() ? `M${x},${top}V${bottom}` : ""}` });
      show(labels[0], withX());
      set(labels[0], { x: x + plot.em / 3, y: top + 1.1 * plot.em });
      // The label goes at the end where the points are below the line.
      const [side, at] = model.bowl.sxy >= 0 ? ["start", left + plot.em / 3] : ["end", right - plot.em / 3];
      set(labels[1], { class: `note ${side}`, x: at, y: y - plot.em / 2 });
    },
  );
}
