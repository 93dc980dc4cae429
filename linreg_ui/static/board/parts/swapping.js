// A scatter plot whose axes can be swapped. The dots, the lines and the bands all turn over together.

import { div, html, legend, polyline, set, svg } from "../../common/dom.js";
import { axisTitle } from "../../common/format.js";
import { Plot } from "../plot.js";
import { span } from "../scales.js";
import { toggle } from "./controls.js";
import { gliding } from "./grips.js";
import { paintDot, pointRadius } from "./scatter.js";
import { partWay } from "./transition.js";

/** Every place is given by the data's own x and y, whichever of them runs across the screen.
 * @typedef {{x: number, y: number}} Place */

/** The key to the two lines. @param {string} y @param {string} x */
export function lineKeys(y, x) {
  const keys = [legend("best-line", `Predicts ${y}`), legend("absolute-line", `Predicts ${x}`)];
  return div("", html("div", { style: "display:flex;flex-wrap:wrap;gap:0 1em" }, ...keys));
}

/** @param {Model} model @param {() => import("../ranges.js").Axes} axes @param {() => boolean} isSwapped */
export function swappingPlot(model, axes, isSwapped) {
  const turn = gliding(model, () => Number(isSwapped()), 900);
  const plot = new Plot(model, "scatter", () => {
    const [{ x, y }, { xLabel, yLabel }] = [axes(), model.data];
    return turn() > 0.5
      ? { x: y, y: x, xTitle: axisTitle("x", yLabel), yTitle: axisTitle("y", xLabel) }
      : { x, y, xTitle: axisTitle("x", xLabel), yTitle: axisTitle("y", yLabel) };
  });
  plot.watch(
    () => [isSwapped()],
    () => {
      const labels = [model.data.xLabel, model.data.yLabel];
      const [across, up] = isSwapped() ? labels.reverse() : labels;
      set(plot.front, { "aria-label": `Scatter plot of ${up} against ${across}, ${model.bowl.n} points` });
    },
  );

  /** @param {Place} place */
  function pixelOf(place, { x, y } = axes(), share = turn()) {
    const [u, v] = [(place.x - x[0]) / span(x), (place.y - y[0]) / span(y)];
    const { left, right, top, bottom } = plot.box;
    return {
      x: left + (right - left) * partWay(u, v, share),
      y: bottom + (top - bottom) * partWay(v, u, share),
    };
  }

  /** Draws a path through these places.
   * @param {Attributes} attributes @param {() => unknown[]} inputs @param {() => Place[]} places */
  function drawPath(attributes, inputs, places) {
    const shape = svg("path", { "pointer-events": "none", ...attributes });
    plot.layer(shape);
    plot.watch(
      () => [turn(), ...inputs()],
      () => set(shape, { d: polyline(places().map((place) => Object.values(pixelOf(place)))) }),
    );
  }

  return {
    plot,
    turn,
    pixelOf,
    drawPath,
    button: () =>
      toggle(model, "Swap x and y", isSwapped, () => model.settle({ swapped: Number(!isSwapped()) })),

    /** @param {() => unknown[]} inputs @param {(point: Point) => boolean} isBright */
    drawDots(inputs, isBright) {
      const paint = (/** @type {CanvasRenderingContext2D} */ context) => {
        const [now, share, count] = [axes(), turn(), model.points.length];
        const radius = pointRadius(plot, count);
        for (const point of model.points) {
          context.globalAlpha = isBright(point) ? (count > 60 ? 0.7 : 1) : 0.2;
          paintDot(context, pixelOf(point, now, share), radius, model.data.colours.data);
        }
      };
      plot.canvas(() => [turn(), model.points, ...inputs()], paint, "data");
    },

    /** A band right across the plot, between two values of one variable.
     * @param {string} thing @param {() => ["x" | "y", number, number] | null} band */
    drawBand(thing, band) {
      const style = `fill:var(--${thing});fill-opacity:0.07;stroke:var(--${thing});stroke-width:1.5`;
      drawPath(
        { style, "data-thing": thing },
        () => [String(band())],
        () => {
          const now = band();
          if (!now) return [];
          const [of, from, to] = now;
          const [low, high] = axes()[of === "x" ? "y" : "x"];
          const corners = [from, from, to, to, from].map((edge, at) => [edge, at % 3 && at < 4 ? high : low]);
          return corners.map(([edge, other]) => (of === "x" ? { x: edge, y: other } : { x: other, y: edge }));
        },
      );
    },

    /** The best line that predicts y, and the one that predicts x, for whichever has a bowl.
     * @param {(predicted: "x" | "y") => Bowl | null} bowlFor */
    drawLines(bowlFor) {
      drawPath(
        { class: "best-line", "data-thing": "best", "data-testid": "line-for-y" },
        () => [bowlFor("y")],
        () => {
          const bowl = bowlFor("y");
          if (!bowl?.sxx) return [];
          return axes().x.map((x) => ({ x, y: bowl.meanY + (bowl.sxy / bowl.sxx) * (x - bowl.meanX) }));
        },
      );
      drawPath(
        { class: "absolute-line", "data-thing": "explained", "data-testid": "line-for-x" },
        () => [bowlFor("x")],
        () => {
          const bowl = bowlFor("x");
          if (!bowl?.syy) return [];
          return axes().y.map((y) => ({ x: bowl.meanX + (bowl.sxy / bowl.syy) * (y - bowl.meanY), y }));
        },
      );
    },
  };
}
