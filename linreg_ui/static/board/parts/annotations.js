// Annotations on the scatter: rise over run, the intercept, and the point of means.

import { polyline, set, show, svg, write } from "../../common/dom.js";
import { lineDigits, number } from "../../common/format.js";
import { predict } from "../arithmetic.js";
import { clamp, roundStep, span } from "../scales.js";

/** @param {Model} model @param {Plot} plot @param {() => boolean} shown */
export function slopeAnnotations(model, plot, shown) {
  const steps = svg("path", { class: "steps" });
  const [runLabel, riseLabel] = [svg("text", { class: "note" }), svg("text", { class: "note start" })];
  const triangle = svg("g", {}, steps, runLabel, riseLabel);
  const dot = svg("rect", { class: "intercept", width: 10, height: 10 });
  const interceptLabel = svg("text", { class: "note start" });
  const layer = plot.layer(triangle, dot, interceptLabel);
  plot.watch(
    () => [model.line, shown()],
    () => {
      show(layer, shown());
      if (!shown()) return;
      const { line, ranges } = model;
      const { em, box } = plot;
      const ends = plot.visiblePart(line);
      show(triangle, ends !== null && ends[1].x > ends[0].x);
      if (ends && ends[1].x > ends[0].x) {
        const [first, last] = ends.map((end) => plot.x.value(end.x));
        const run = roundStep(span([first, last]) / 8);
        const from = (first + last - run) / 2;
        const [x0, x1] = [from, from + run].map(plot.x.pixel);
        const [y0, y1] = [from, from + run].map((x) => plot.y.pixel(predict(line, x)));
        set(steps, {
          d: polyline([
            [x0, y0],
            [x1, y0],
            [x1, y1],
          ]),
        });
        write(
          set(runLabel, { x: (x0 + x1) / 2, y: y0 + (y1 <= y0 ? 1.1 : -0.5) * em }),
          `run ${number(run)}`,
        );
        write(
          set(riseLabel, { x: x1 + em / 3, y: (y0 + y1) / 2 + em / 3 }),
          `rise ${number(line.slope * run)}`,
        );
      }
      const crossing = { x: plot.x.pixel(0), y: plot.y.pixel(line.intercept) };
      const { x, y } = plot.inside(crossing);
      const onPlot = x === crossing.x && y === crossing.y;
      show(set(dot, { x: x - 5, y: y - 5 }), onPlot);
      set(interceptLabel, {
        x: (x < box.right - 12 * em ? x : box.left) + em / 2,
        y: clamp(y + 1.3 * em, box.top + 1.2 * em, box.bottom - em / 2),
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
