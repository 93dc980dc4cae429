// One plot of the frames board. Between two frames, every number is interpolated.

import { polyline, set, show, svg } from "../../common/dom.js";
import { Plot } from "../plot.js";
import { linearScale } from "../scales.js";
import { pointRadius } from "./scatter.js";
import { partWay } from "./transition.js";

/** What `Panel` in linreg_ui/boards/frames.py sends.
 * @typedef {import("../plot.js").Layout} Layout
 * @typedef {Record<"x" | "y" | "slopes" | "intercepts" | "emphasis", number[]>} Numbers
 * @typedef {Numbers & {axes: Layout | null, trend: number[][] | null}} Frame
 * @typedef {{axes: Layout, strokes: string[], features: string[], groups: (number | null)[], frames: Frame[]}} Panel */
/** The picture is this share of the way from one frame to another.
 * @typedef {{from: number, to: number, share: number}} Mix */

export const SYMBOLS = ["●", "■", "▲"];
/** What each class of line shows, unless it is a best line. @type {Record<string, string | undefined>} */
const THINGS = { "my-line": "mine", "mean-line": "mean", "earlier-line": "mean" };

/** @type {(group: number | null) => string} */
export const thingOf = (group) => (group === null ? "data" : `group${group + 1}`);

/** The numbers that put a frame's dots and lines at the same pixels on other axes.
 * @param {Frame} frame @param {Layout | null} axes @returns {Numbers} */
function onAxes(frame, axes) {
  if (!frame.axes || !axes || frame.axes === axes) return frame;
  const [x, y] = [linearScale(frame.axes.x, axes.x), linearScale(frame.axes.y, axes.y)];
  const [left, right] = axes.x;
  /** @type {(line: number, at: number) => number} */
  const height = (line, at) => y.pixel(frame.slopes[line] * x.value(at) + frame.intercepts[line]);
  const slopes = frame.slopes.map((_, line) => (height(line, right) - height(line, left)) / (right - left));
  const intercepts = slopes.map((slope, line) => height(line, left) - slope * left);
  return { ...frame, x: frame.x.map(x.pixel), y: frame.y.map(y.pixel), slopes, intercepts };
}

/** @param {Model} model @param {() => Panel} panel @param {() => Mix} mix */
export function framePlot(model, panel, mix) {
  const target = () => panel().frames[mix().to];
  const axes = () => target().axes ?? panel().axes;
  const plot = new Plot(model, "frame", axes);
  /** @param {keyof Numbers} part */
  function now(part) {
    const { from, share } = mix();
    const before = onAxes(panel().frames[from], target().axes)[part];
    return target()[part].map((value, index) => partWay(before[index] ?? value, value, share));
  }
  const position = () => partWay(mix().from, mix().to, mix().share);
  /** @returns {Line[]} */
  const lines = () => now("slopes").map((slope, index) => ({ slope, intercept: now("intercepts")[index] }));
  const dots = () => {
    const ys = now("y");
    return now("x").map((x, row) => ({ x: plot.x.pixel(x), y: plot.y.pixel(ys[row]) }));
  };
  const inputs = () => [panel(), mix().from, mix().to, mix().share];
  const { colours } = model.data;

  /** @param {CanvasRenderingContext2D} context */
  function paintEarlierLines(context) {
    for (const { slopes, intercepts } of panel().frames.slice(0, Math.round(position()))) {
      const line = { slope: slopes[0], intercept: intercepts[0] };
      const [from, to] = [plot.box.left, plot.box.right].map((x) => ({ x, y: plot.rowOf(line, x) }));
      paintStroke(context, colours.best, 0.4, from, to);
    }
  }
  /** @param {CanvasRenderingContext2D} context */
  function paintSticks(context) {
    const [line] = lines();
    for (const dot of dots())
      paintStroke(context, colours.residual, 0.5, dot, { x: dot.x, y: plot.rowOf(line, dot.x) });
  }
  /** @param {CanvasRenderingContext2D} context @param {number | null} group */
  function paintDots(context, group) {
    const [all, { groups, features }, emphasis] = [dots(), panel(), now("emphasis")];
    const [radius, colour] = [pointRadius(plot, all.length), colours[thingOf(group)]];
    context.fillStyle = colour;
    all.forEach((dot, row) => {
      if ((groups[row] ?? null) !== group) return;
      if (features.includes("joined") && row > 0 && groups[row - 1] === groups[row])
        paintStroke(context, colour, 0.7, all[row - 1], dot);
      context.globalAlpha = emphasis.length ? 0.2 + 0.8 * emphasis[row] : all.length > 60 ? 0.75 : 1;
      paintSymbol(context, group ?? 0, dot.x, dot.y, radius * (1 + 0.4 * (emphasis[row] ?? 0)));
    });
  }
  if (panel().features.includes("earlier-lines")) plot.canvas(inputs, paintEarlierLines, "best");
  if (panel().features.includes("sticks")) plot.canvas(inputs, paintSticks, "residual");
  for (const group of new Set([null, ...panel().groups]))
    plot.canvas(inputs, (context) => paintDots(context, group), thingOf(group));

  const lineShapes = panel().strokes.map((stroke, group) => {
    const thing = stroke === "group-line" ? thingOf(group) : (THINGS[stroke] ?? "best");
    return svg("line", { class: stroke, "data-testid": "frame-line", "data-thing": thing });
  });
  const trend = svg("path", { class: "trend", "data-thing": "residual" });
  plot.layer(...lineShapes, trend);
  plot.watch(inputs, () => {
    const curve = mix().share === 1 ? (target().trend ?? []) : [];
    set(trend, { d: polyline(curve.map(([x, y]) => [plot.x.pixel(x), plot.y.pixel(y)])) });
    const { xTitle, yTitle } = axes();
    set(plot.front, { "aria-label": `Plot of ${yTitle} against ${xTitle}` });
    lines().forEach((line, group) => {
      plot.placeLine(lineShapes[group], line);
      if (panel().strokes[group] !== "group-line") return;
      lineShapes[group].style.stroke = colours[thingOf(group)];
      show(lineShapes[group], position() > 0 || !panel().features.includes("lines-hidden-at-first"));
    });
  });
  return plot;
}

/** @param {CanvasRenderingContext2D} context @param {string} colour @param {number} alpha
 * @param {Pixel} from @param {Pixel} to */
function paintStroke(context, colour, alpha, from, to) {
  [context.strokeStyle, context.globalAlpha] = [colour, alpha];
  context.beginPath();
  context.moveTo(from.x, from.y);
  context.lineTo(to.x, to.y);
  context.stroke();
}

/** Paints the group's symbol, which is one of SYMBOLS. @param {CanvasRenderingContext2D} context
 * @param {number} group @param {number} x @param {number} y @param {number} radius */
function paintSymbol(context, group, x, y, radius) {
  context.beginPath();
  if (group === 0) context.arc(x, y, radius, 0, 2 * Math.PI);
  else if (group === 1) context.rect(x - radius, y - radius, 2 * radius, 2 * radius);
  else for (const side of [-1, 0, 1]) context.lineTo(x + 1.2 * side * radius, y + (side ? 1 : -1.3) * radius);
  context.fill();
}
