// A line that can only slide up and down, and one that can only turn about the point of means.

import { svg } from "../../common/dom.js";
import { coordinate } from "../../common/format.js";
import { lineThrough } from "../arithmetic.js";
import { clamp } from "../scales.js";
import { describeHandle, fixedLine, handle, place } from "./lines.js";

/** @param {Model} model @param {Plot} plot @param {string} name @param {string} id
 * @param {() => number} column Where it sits across the plot. @param {(x: number, y: number) => Line} lineTo */
function heldHandle(model, plot, name, id, column, lineTo) {
  const shape = handle({
    role: "slider",
    "aria-label": name,
    "aria-orientation": "vertical",
    "data-testid": id,
    "data-thing": "mine",
  });
  plot.front.append(shape);
  const pixel = () => plot.inside({ x: column(), y: plot.rowOf(model.line, column()) });
  plot.drag(shape, () => {
    const from = pixel();
    return { from, move: (to) => model.setLine(lineTo(plot.x.value(from.x), plot.y.value(to.y))) };
  });
  plot.watch(
    () => [model.line],
    () => {
      const y = plot.y.value(pixel().y);
      place(shape, pixel());
      describeHandle(shape, y, plot.y.domain, coordinate(y, plot.y.domain));
    },
  );
}

/** @param {Model} model @param {Plot} plot */
export function slidingLine(model, plot) {
  fixedLine(plot, "my-line", () => model.line);
  const column = () => plot.x.pixel(model.bowl.meanX);
  heldHandle(model, plot, "Line's handle", "handle-middle", column, (x, y) =>
    lineThrough(x, y, model.line.slope),
  );
}

/** @param {Model} model @param {Plot} plot */
export function turningLine(model, plot) {
  fixedLine(plot, "my-line", () => model.line);
  const { meanX, meanY } = model.bowl;
  const pin = plot.front.appendChild(svg("circle", { class: "pin", r: 4, "data-thing": "mean" }));
  plot.watch(
    () => [],
    () => place(pin, { x: plot.x.pixel(meanX), y: plot.y.pixel(meanY) }),
  );
  for (const side of /** @type {const} */ (["left", "right"])) {
    const column = () => {
      const middle = plot.x.pixel(meanX);
      const ends = plot.visiblePart(model.line);
      const wanted = middle + 0.55 * (plot.box[side] - middle);
      return ends ? clamp(wanted, ends[0].x, ends[1].x) : wanted;
    };
    const name = `${side === "left" ? "Left" : "Right"} handle`;
    heldHandle(model, plot, name, `handle-${side}`, column, (x, y) =>
      lineThrough(meanX, meanY, (y - meanY) / (x - meanX)),
    );
  }
}
