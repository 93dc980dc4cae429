// A ring that picks out one point, and circled points that can be dragged.

import { set, show, svg } from "../../common/dom.js";
import { handle, place } from "./lines.js";
import { describePoint, valuesAt } from "./scatter.js";

/** @param {Plot} plot @param {() => {x: number, y: number} | null | undefined} point */
export function ring(plot, point) {
  const shape = plot
    .layer()
    .appendChild(svg("circle", { class: "picked", r: 11, "data-testid": "ring", "data-thing": "data" }));
  plot.watch(
    () => [point()?.x, point()?.y],
    () => {
      const at = point();
      show(shape, Boolean(at));
      if (at) place(shape, { x: plot.x.pixel(at.x), y: plot.y.pixel(at.y) });
    },
  );
}

/** @param {Model} model @param {Plot} plot @param {number[]} rows Their positions among the points.
 * @param {{isUprightOnly?: boolean, onMove?: (point: Point, index: number) => void}} options */
export function circledPoints(model, plot, rows, { isUprightOnly = false, onMove }) {
  rows.forEach((row, index) => {
    const point = () => model.points[row];
    const pixel = () => ({ x: plot.x.pixel(point().x), y: plot.y.pixel(point().y) });
    const shape = handle({
      class: "handle circled",
      role: "button",
      "data-testid": "point",
      "data-thing": "data",
    });
    plot.front.append(shape);
    ring(plot, point);
    plot.drag(shape, () => ({
      from: pixel(),
      move(to) {
        const { x, y } = valuesAt(plot, to);
        model.setPoints(model.points.with(row, { ...point(), x: isUprightOnly ? point().x : x, y }));
        onMove?.(point(), index);
      },
    }));
    plot.watch(
      () => [point()],
      () => {
        const name = `Circled dot at ${describePoint(model, point())}. Arrow keys move it.`;
        place(set(shape, { "aria-label": name }), plot.inside(pixel()));
      },
    );
  });
}
