// A slider that runs through pictures worked out by Python. Between two frames, every number is interpolated.

import { div, html, polyline, set, show, svg } from "../../common/dom.js";
import { coordinate, number } from "../../common/format.js";
import { savedChoice } from "../parts/controls.js";
import { stackedLayout } from "../parts/layout.js";
import { numberReadout, onlyWhen } from "../parts/readouts.js";
import { pointRadius } from "../parts/scatter.js";
import { plainSlider } from "../parts/sliders.js";
import { Plot } from "../plot.js";
import { clamp } from "../scales.js";

/** What linreg_ui/boards/frames.py sends.
 * @typedef {Record<"x" | "y" | "slopes" | "intercepts" | "emphasis", number[]>} Numbers
 * @typedef {Numbers & {axes: import("../plot.js").Layout | null, trend: number[][] | null}} Frame
 * @typedef {{axes: import("../plot.js").Layout, strokes: string[], features: string[], groups: number[], frames: Frame[]}} Panel
 * @typedef {{slider: {name: string, low: number, high: number, step: number, suffix: string, options: string[]}, panels: Panel[],
 *   readouts: Record<string, number[]>, groups: {name: string, colour: string}[]}} Frames */

const SYMBOLS = ["●", "■", "▲"];
/** What each class of line shows, unless it is a best line. @type {Record<string, string | undefined>} */
const THINGS = { "my-line": "mine", "mean-line": "mean", "earlier-line": "mean" };

/** @template T @param {T[]} frames @param {number} share From 0 to 1. @param {(frame: T) => number[]} numbers */
function between(frames, share, numbers) {
  const at = Number((share * (frames.length - 1)).toFixed(9));
  const [before, after] = [Math.floor(at), Math.ceil(at)].map((index) => numbers(frames[index]));
  return before.map((value, index) => value + (at % 1) * (after[index] - value));
}

/** @param {Model} model */
export function framesBoard(model) {
  /** @returns {Frames} */
  const data = () => model.data.extras;
  const { low, high, step, options } = data().slider;
  const position = () => clamp(model.trial.position ?? low, low, high);
  const share = () => (position() - low) / (high - low);
  const text = () => options[position()] ?? coordinate(position(), [low, high]) + data().slider.suffix;
  const change = (/** @type {number} */ value) => model.try({ position: value });
  const quantity = { name: () => data().slider.name, value: position, change, text };
  const names = Object.keys(data().readouts);
  const reading = (/** @type {string} */ name) =>
    between(data().readouts[name], share(), (value) => [value])[0];
  const keys = data().groups.map(({ name, colour }, group) =>
    html("span", { class: "label" }, html("span", { style: `color: ${colour}` }, SYMBOLS[group]), name),
  );
  return stackedLayout(model, {
    readouts: [
      ...names.map((name) => numberReadout(model, "frame-readout", name, () => reading(name), number)),
      keys.length > 0 && onlyWhen(model, () => !model.has("ungrouped"), div("keys", ...keys)),
    ],
    plots: data().panels.map((_, index) => panelPlot(model, () => data().panels[index], share).element),
    controls: [
      options.length > 0
        ? savedChoice(model, quantity.name(), "position", options.entries(), position)
        : plainSlider(model, quantity, () => ({ range: [low, high], step })),
    ],
    summary: () =>
      [`${quantity.name()}: ${text()}.`, ...names.map((name) => `${name}: ${number(reading(name))}.`)].join(
        " ",
      ),
  });
}

/** @param {Model} model @param {() => Panel} panel @param {() => number} share */
function panelPlot(model, panel, share) {
  const nearest = () => panel().frames[Math.round(share() * (panel().frames.length - 1))];
  const axes = () => nearest().axes ?? panel().axes;
  const plot = new Plot(model, "frame", axes);
  /** @type {(part: keyof Numbers) => number[]} */
  const now = (part) => between(panel().frames, share(), (frame) => frame[part]);
  /** @returns {Line[]} */
  const lines = () => now("slopes").map((slope, index) => ({ slope, intercept: now("intercepts")[index] }));
  /** @type {(group: number | undefined) => string} */
  const colourOf = (group) => model.data.extras.groups[group ?? -1]?.colour ?? model.data.colours.data;
  const groupsShown = () => (model.has("ungrouped") ? [] : panel().groups);
  const inputs = () => [panel(), share()];

  /** @type {(group: number | undefined) => string} */
  const thingOf = (group) => (group === undefined ? "data" : `group${group + 1}`);
  const dots = () => {
    const ys = now("y");
    return now("x").map((x, row) => ({ x: plot.x.pixel(x), y: plot.y.pixel(ys[row]) }));
  };

  /** @param {CanvasRenderingContext2D} context */
  function paintEarlierLines(context) {
    const [{ frames }, { left, right }] = [panel(), plot.box];
    for (const { slopes, intercepts } of frames.slice(0, Math.round(share() * (frames.length - 1)))) {
      const line = { slope: slopes[0], intercept: intercepts[0] };
      const [from, to] = [left, right].map((x) => ({ x, y: plot.rowOf(line, x) }));
      paintStroke(context, model.data.colours.best, 0.4, from, to);
    }
  }
  /** @param {CanvasRenderingContext2D} context */
  function paintSticks(context) {
    const [line] = lines();
    for (const dot of dots())
      paintStroke(context, model.data.colours.residual, 0.5, dot, { x: dot.x, y: plot.rowOf(line, dot.x) });
  }
  /** @param {CanvasRenderingContext2D} context @param {number | undefined} group */
  function paintDots(context, group) {
    const [all, groups, emphasis] = [dots(), groupsShown(), now("emphasis")];
    const [radius, isJoined] = [pointRadius(plot, all.length), panel().features.includes("joined")];
    context.fillStyle = colourOf(group);
    all.forEach((dot, row) => {
      if (groups[row] !== group) return;
      if (isJoined && row > 0 && groups[row - 1] === group)
        paintStroke(context, colourOf(group), 0.7, all[row - 1], dot);
      context.globalAlpha = emphasis.length ? 0.2 + 0.8 * emphasis[row] : all.length > 60 ? 0.75 : 1;
      paintSymbol(context, group ?? 0, dot.x, dot.y, radius * (1 + 0.4 * (emphasis[row] ?? 0)));
    });
  }
  if (panel().features.includes("earlier-lines")) plot.canvas(inputs, paintEarlierLines, "best");
  if (panel().features.includes("sticks")) plot.canvas(inputs, paintSticks, "residual");
  for (const group of [undefined, ...new Set(panel().groups)])
    plot.canvas(inputs, (context) => paintDots(context, group), thingOf(group));

  const lineShapes = panel().strokes.map((stroke, group) => {
    const thing = stroke === "group-line" ? thingOf(group) : (THINGS[stroke] ?? "best");
    return svg("line", { class: stroke, "data-testid": "frame-line", "data-thing": thing });
  });
  const trend = svg("path", { class: "trend", "data-thing": "residual" });
  plot.layer(...lineShapes, trend);
  plot.watch(inputs, () => {
    set(trend, { d: polyline((nearest().trend ?? []).map(([x, y]) => [plot.x.pixel(x), plot.y.pixel(y)])) });
    const { xTitle, yTitle } = axes();
    set(plot.front, { "aria-label": `Plot of ${yTitle} against ${xTitle}` });
    lines().forEach((line, group) => {
      plot.placeLine(lineShapes[group], line);
      if (panel().strokes[group] !== "group-line") return;
      lineShapes[group].style.stroke = colourOf(group);
      show(lineShapes[group], share() > 0 || !panel().features.includes("lines-hidden-at-first"));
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
