// The shapes that a step or a problem draws over its board's plots.

import { drawnShapes } from "../../common/shapes.js";

const FADE_MS = 500;

/** @param {Model} model @param {Plot} plot */
export function drawShapes(model, plot) {
  const layer = plot.front.insertBefore(plot.layer(), plot.front.querySelector(".handle"));
  const names = [plot.name, plot === model.plots[0] ? "" : plot.name];
  const shapes = () => (model.data.shapes ?? []).filter((shape) => names.includes(shape.plot));
  /** When each shape first came. One that only moves keeps its time. @type {Map<string, number>} */
  let arrivals = new Map();
  plot.watch(
    () => [model.data.shapes],
    () => {
      const { x, y, box, em } = plot;
      const area = { x: x.pixel, y: y.pixel, sides: x.domain, floor: 0, box, em, labelSize: 0.92 * em };
      const drawn = drawnShapes(shapes(), area);
      layer.replaceChildren(...drawn.map(({ drawing }) => drawing), ...drawn.flatMap(({ labels }) => labels));
      const [now, keys] = [performance.now(), shapes().map(({ kind, thing }) => `${kind} ${thing}`)];
      arrivals = new Map(keys.map((key) => [key, arrivals.get(key) ?? now]));
      if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
      drawn.forEach(({ drawing, labels }, at) => {
        const delay = (arrivals.get(keys[at]) ?? now) - now;
        for (const each of [drawing, ...labels])
          each.animate({ opacity: [0, 1] }, { duration: FADE_MS, delay });
      });
    },
  );
}
