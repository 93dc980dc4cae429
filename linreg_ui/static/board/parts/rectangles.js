// Each point's part in the covariance, as a rectangle from the point of means.

import { set, svg, write } from "../../common/dom.js";
import { clamp } from "../scales.js";
import { thinned } from "./scatter.js";

/** More rectangles than this cannot be told apart. */
export const MOST_RECTANGLES = 60;

/** @param {Model} model @param {Plot} plot @param {() => boolean} showsAll
 * @param {() => Point | undefined} picked Its rectangle stands out, and is drawn even if no other is. */
export function drawRectangles(model, plot, showsAll, picked) {
  for (const thing of ["explained", "residual"]) {
    /** @param {CanvasRenderingContext2D} context */
    const paint = (context) => {
      const { meanX, meanY } = model.bowl;
      const [left, top] = [plot.x.pixel(meanX), plot.y.pixel(meanY)];
      const [others, one] = [showsAll() ? thinned(model.points, MOST_RECTANGLES) : [], picked()];
      const adds = thing === "explained";
      context.fillStyle = context.strokeStyle = model.data.colours[thing];
      context.setLineDash(adds ? [] : [4, 3]);
      /** @type {(point: Point, fill: number, stroke: number, width: number) => void} */
      const draw = ({ x, y }, fill, stroke, width) => {
        if ((x - meanX) * (y - meanY) >= 0 !== adds) return;
        const box = /** @type {const} */ ([left, top, plot.x.pixel(x) - left, plot.y.pixel(y) - top]);
        [context.globalAlpha, context.lineWidth] = [fill, width];
        context.fillRect(...box);
        context.globalAlpha = stroke;
        context.strokeRect(...box);
      };
      const fill = Math.min(0.14, 1.3 / others.length);
      for (const point of others) if (point !== one) draw(point, one ? 0.6 * fill : fill, 0.55, 1);
      if (one) draw(one, 0.32, 1, 2);
    };
    plot.canvas(() => [showsAll(), model.points, picked()], paint, thing);
  }
}

/** Says in each corner whether its rectangles add or subtract.
 * @param {Model} model @param {Plot} plot @param {() => boolean} shown */
export function cornerLabels(model, plot, shown) {
  const labels = [0, 1, 2, 3].map((corner) => svg("text", { class: `note ${corner % 2 ? "end" : "start"}` }));
  plot.layer(...labels);
  plot.watch(
    () => [shown(), model.bowl.n],
    () =>
      labels.forEach((label, corner) => {
        const { box, em } = plot;
        const x = corner % 2 ? box.right - em / 2 : box.left + em / 2;
        const y = clamp(corner > 1 ? 0 : box.bottom, box.top + 1.2 * em, box.bottom - em / 2);
        const words = corner % 3 ? "− subtracts" : "+ adds";
        write(set(label, { x, y }), shown() && model.bowl.n ? words : "");
      }),
  );
}
