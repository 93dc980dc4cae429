// A marker that the student drags to where they think something is.

import { set, show, svg } from "../../common/dom.js";
import { coordinate } from "../../common/format.js";
import { ARROWS } from "../gestures.js";
import { describeHandle, handle, place } from "./lines.js";

/** What `Marker` in linreg_ui/boards/marker.py sends.
 * @typedef {{name: string, moves: "x" | "y" | "both" | "dots", x: number, y: number, stickFrom: number | null}} Marker */

const [ACROSS, UPRIGHT] = ["M-16-5l-6 5 6 5zM16-5l6 5-6 5z", "M-5-16l5-6 5 6zM-5 16l5 6 5-6z"];
/** Small arrows, which show the ways that it can go. */
const POINTERS = { x: ACROSS, y: UPRIGHT, both: ACROSS + UPRIGHT, dots: ACROSS + UPRIGHT };

/** @param {Model} model @param {Plot} plot @param {Marker} marker */
export function drawMarker(model, plot, { name, moves, x, y, stickFrom }) {
  const shape = handle({ role: "slider", "aria-label": name, "data-testid": "marker", "data-thing": "mine" });
  set(shape, { "data-moves": moves }).classList.add("marker");
  shape.append(svg("path", { class: "arrows", d: POINTERS[moves] }));
  const stick = svg("line", { class: "marker-stick", "data-thing": "residual" });
  show(stick, stickFrom !== null);
  plot.layer(stick);
  plot.front.append(shape);

  const now = () => ({ x: model.trial.marker_x ?? x, y: model.trial.marker_y ?? y });
  /** @type {(point: {x: number, y: number}) => Pixel} */
  const pixelOf = (point) => ({ x: plot.x.pixel(point.x), y: plot.y.pixel(point.y) });
  /** @param {{x: number, y: number}} point */
  const put = (point) => model.try({ marker_x: point.x, marker_y: point.y });
  /** @param {Pixel} to */
  function moveTo(to) {
    /** @type {(point: Point) => number} */
    const distance = (point) => Math.hypot(pixelOf(point).x - to.x, pixelOf(point).y - to.y);
    if (moves === "dots") return put(model.points.reduce((a, b) => (distance(b) < distance(a) ? b : a)));
    put({ x: moves === "y" ? x : plot.x.value(to.x), y: moves === "x" ? y : plot.y.value(to.y) });
  }
  // The keys take a marker of dots to the next dot from left to right, however far away that is.
  shape.addEventListener("keydown", (event) => {
    const arrow = ARROWS[event.key];
    if (moves !== "dots" || !arrow) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    const dots = [...model.points].sort((a, b) => a.x - b.x || a.y - b.y);
    const at = dots.findIndex((dot) => dot.x === now().x && dot.y === now().y);
    put(dots[(at + arrow.x - arrow.y + dots.length) % dots.length]);
    model.end();
  });
  plot.drag(shape, () => ({ from: pixelOf(now()), move: moveTo }));
  plot.onTap((pixel) => {
    moveTo(pixel);
    model.end();
  });
  plot.watch(
    () => [now().x, now().y],
    () => {
      const [point, pixel] = [now(), plot.inside(pixelOf(now()))];
      const axis = moves === "x" ? "x" : "y";
      const words = `x ${coordinate(point.x, plot.x.domain)}, y ${coordinate(point.y, plot.y.domain)}`;
      place(shape, pixel);
      describeHandle(shape, point[axis], plot[axis].domain, words);
      set(shape, { "data-x": point.x, "data-y": point.y });
      set(stick, { x1: pixel.x, x2: pixel.x, y1: plot.y.pixel(stickFrom ?? point.y), y2: pixel.y });
    },
  );
}
