// An upright line that the student drags along a plot's x axis, such as a cut-off or an interval's end.

import { set, svg } from "../../common/dom.js";
import { coordinate } from "../../common/format.js";
import { clamp } from "../scales.js";
import { describeHandle, handle, place } from "./lines.js";

/** `id` names its number in the trial. A mirrored edge has a twin on the other side of 0.
 * `height` is how far up the plot its handle is, from 0 to 1.
 * @typedef {{id: string, name: string, start: number, isMirrored: boolean, height: number}} Edge */

/** @type {(model: Model, edge: Edge) => number} */
export const placeOf = (model, { id, start }) => model.trial[id] ?? start;

/** @param {Model} model @param {Plot} plot @param {Edge} edge */
export function drawEdge(model, plot, edge) {
  const stroke = svg("path", { class: "repeat-line", "data-thing": "mine" });
  const grip = handle({
    role: "slider",
    "aria-label": edge.name,
    "data-testid": edge.id,
    "data-thing": "mine",
  });
  plot.layer(stroke);
  plot.front.append(grip);
  const now = () => placeOf(model, edge);
  /** @type {(value: number) => number} */
  const column = (value) => clamp(plot.x.pixel(value), plot.box.left, plot.box.right);
  const pixel = () => ({
    x: column(now()),
    y: plot.box.bottom + edge.height * (plot.box.top - plot.box.bottom),
  });
  plot.drag(grip, () => ({ from: pixel(), move: (to) => model.try({ [edge.id]: plot.x.value(to.x) }) }));
  plot.watch(
    () => [now()],
    () => {
      const places = edge.isMirrored ? [now(), -now()] : [now()];
      set(stroke, { d: places.map((at) => `M${column(at)},${plot.box.top}V${plot.box.bottom}`).join("") });
      place(grip, pixel());
      describeHandle(grip, now(), plot.x.domain, coordinate(now(), plot.x.domain));
    },
  );
}
