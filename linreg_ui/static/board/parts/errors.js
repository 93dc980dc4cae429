// Each point's residual, drawn as a vertical stick or as a square.

import { html, set, show, svg, write } from "../../common/dom.js";
import { predict } from "../arithmetic.js";
import { clamp } from "../scales.js";
import { thinned } from "./scatter.js";
import { arrival } from "./transition.js";

/** @typedef {"residuals" | "signed" | "squares" | "none"} ErrorStyle */

/** More residuals than this cannot be told apart, and are too slow to follow the pointer. */
export const MOST_DRAWN = 200;
/** How long a stick takes to grow into a square. */
export const GROW_MS = 600;

/** A dot's pixel, and the row of the line above or below it. @param {Plot} plot @param {Line} line @param {Point} point */
const stickOf = (plot, line, point) => ({
  x: plot.x.pixel(point.x),
  y: plot.y.pixel(point.y),
  onLine: clamp(plot.y.pixel(predict(line, point.x)), -1e4, 1e4),
});

/** A dot's square, in pixels. It stands on the side away from the line, so that the line does not cut it.
 * @param {Plot} plot @param {Line} line @param {Point} point @param {number} grown The share of its width. */
export function squareOf(plot, line, point, grown = 1) {
  const { x, y, onLine } = stickOf(plot, line, point);
  const side = Math.abs(y - onLine);
  return { left: y < onLine === line.slope >= 0 ? x - grown * side : x, top: Math.min(y, onLine), side };
}

/** Draws the residuals. Returns a note that says when they are only a sample.
 * @param {Model} model @param {Plot} plot @param {() => ErrorStyle} style */
export function drawErrors(model, plot, style) {
  const growth = arrival(model, () => style() === "squares", GROW_MS);
  plot.canvas(
    () => [model.line, model.points, style(), growth.share],
    (context) => {
      if (style() === "none") return;
      const points = thinned(model.points, MOST_DRAWN);
      const crowded = points.length > 60;
      context.strokeStyle = context.fillStyle = model.data.colours.residual;
      context.lineWidth = crowded ? 1 : plot.em / 10;
      for (const point of points) {
        if (style() === "squares") {
          const { left, top, side } = squareOf(plot, model.line, point, growth.share);
          context.globalAlpha = crowded ? 0.025 : 0.11;
          context.fillRect(left, top, growth.share * side, side);
          context.globalAlpha = crowded ? 0.3 : 0.6;
          context.strokeRect(left, top, growth.share * side, side);
        } else {
          const { x, y, onLine } = stickOf(plot, model.line, point);
          context.globalAlpha = crowded ? 0.55 : 1;
          context.setLineDash(style() === "signed" && y > onLine ? [3, 3] : []);
          context.beginPath();
          context.moveTo(x, y);
          context.lineTo(x, onLine);
          context.stroke();
        }
      }
    },
    "residual",
  );
  return sampleNote(model, () => (style() === "none" ? Number.POSITIVE_INFINITY : MOST_DRAWN));
}

/** One point's stick, drawn boldly. @param {Model} model @param {Plot} plot @param {() => Point | undefined} chosen */
export function drawOneResidual(model, plot, chosen) {
  const stick = plot.layer().appendChild(svg("path", { class: "one-residual", "data-thing": "residual" }));
  plot.watch(
    () => [model.line, chosen()],
    () => {
      const point = chosen();
      show(stick, Boolean(point));
      if (!point) return;
      const { x, y, onLine } = stickOf(plot, model.line, point);
      set(stick, { d: `M${x},${y}V${onLine}` });
    },
  );
}

/** @param {Model} model @param {() => number} mostErrors */
export function sampleNote(model, mostErrors = () => Number.POSITIVE_INFINITY) {
  const note = html("p", { class: "quiet" });
  model.watch(
    () => [model.points.length, model.bowl.n, mostErrors()],
    () => {
      const [drawn, rows] = [model.points.length, model.bowl.n].map((count) => count.toLocaleString("en"));
      const parts = [
        model.points.length < model.bowl.n && `The plot shows a sample of ${drawn} rows, extremes included.`,
        model.points.length > mostErrors() && `Residuals are drawn for ${mostErrors()} of the dots.`,
      ].filter(Boolean);
      show(note, parts.length > 0);
      write(note, `${parts.join(" ")} The numbers use all ${rows} rows.`);
    },
  );
  return note;
}
