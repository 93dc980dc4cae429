// The shapes that a step or a problem draws over its board's plots.

import { drawShape } from "../../common/shapes.js";

/** @param {Model} model @param {Plot} plot */
export function drawShapes(model, plot) {
  const layer = plot.front.insertBefore(plot.layer(), plot.front.querySelector(".handle"));
  const names = [plot.name, plot === model.plots[0] ? "" : plot.name];
  const shapes = () => (model.data.shapes ?? []).filter((shape) => names.includes(shape.plot));
  plot.watch(
    () => [model.data.shapes],
    () => {
      const { x, y, box, em } = plot;
      const area = { x: x.pixel, y: y.pixel, sides: x.domain, floor: 0, box, em };
      layer.replaceChildren(...shapes().map((shape) => drawShape(shape, area)));
    },
  );
}
