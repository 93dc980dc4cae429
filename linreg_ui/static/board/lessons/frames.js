// Pictures worked out by Python, and a slider or buttons that run through them.

import { div, html, set, svg } from "../../common/dom.js";
import { coordinate, number } from "../../common/format.js";
import { choice } from "../parts/controls.js";
import { framePlot, SYMBOLS, thingOf } from "../parts/frame-plot.js";
import { stackedLayout } from "../parts/layout.js";
import { myLine } from "../parts/lines.js";
import { lineSummary, numberReadout } from "../parts/readouts.js";
import { plainSlider } from "../parts/sliders.js";
import { partWay, transition } from "../parts/transition.js";
import { clamp } from "../scales.js";

/** @import {Mix, Panel} from "../parts/frame-plot.js" */

/** What linreg_ui/boards/frames.py sends.
 * @typedef {{name: string, low: number, high: number, step: number, suffix: string, stops: string[], key: string,
 *   start: number | null}} Slider
 * @typedef {{name: string, key: string, labels: [string, string][]}} Buttons
 * @typedef {{slider: Slider | null, buttons: Buttons | null, shown: number, panels: Panel[],
 *   readouts: Record<string, number[]>, groups: string[]}} Frames */
/** @typedef {{element: HTMLElement | false, mix: () => Mix, words: () => string}} Control */

const GLIDE_MS = 600;

/** @param {Model} model @param {() => number} frame @returns {() => Mix} */
function gliding(model, frame) {
  const { from, share } = transition(model, frame, GLIDE_MS);
  return () => ({ from: from(), to: frame(), share: share() });
}

/** @param {Model} model @param {() => Slider} slider @param {number} frames How many. @returns {Control} */
function sliderControl(model, slider, frames) {
  const { low, high, step, stops, key, start } = slider();
  const value = () => clamp(model.trial[key] ?? start ?? low, low, high);
  const at = () => Number((((value() - low) / (high - low)) * (frames - 1)).toFixed(9));
  const text = () => stops[Math.round(at())] ?? coordinate(value(), [low, high]) + slider().suffix;
  const change = (/** @type {number} */ to) => model.try({ [key]: to });
  const between = () => ({ from: Math.floor(at()), to: Math.ceil(at()), share: at() % 1 || 1 });
  const quantity = { name: () => slider().name, value, change, text };
  return {
    mix: stops.length > 0 ? gliding(model, () => Math.round(at())) : between,
    element: plainSlider(model, quantity, () => ({ range: [low, high], step })),
    words: () => `${slider().name}: ${text()}.`,
  };
}

/** @param {Model} model @param {Buttons} buttons @returns {Control} */
function buttonsControl(model, { name, key, labels }) {
  let pressed = model.data.extras.shown;
  model.onData(() => {
    pressed = model.data.extras.shown;
  });
  /** @param {string} position */
  function press(position) {
    pressed = Number(position);
    model.note({ choices: { [key]: labels[pressed][0] } });
    model.end();
  }
  const byPosition = Object.fromEntries(labels.map(([, label], position) => [position, label]));
  return {
    mix: gliding(model, () => pressed),
    element: choice(model, name, byPosition, () => String(pressed), press),
    words: () => `${name}: ${labels[pressed][1]}.`,
  };
}

/** An upright line that shows where the marker is along x. @param {Model} model @param {Plot} plot */
function markerGuide(model, plot) {
  const guide = svg("line", { class: "my-line", "data-thing": "mine" });
  const x = () => model.trial.marker_x ?? model.data.marker?.x ?? 0;
  plot.layer(guide);
  plot.watch(
    () => [x()],
    () => set(guide, { x1: plot.x.pixel(x()), x2: plot.x.pixel(x()), y1: plot.box.top, y2: plot.box.bottom }),
  );
}

/** @param {Model} model */
export function framesBoard(model) {
  /** @returns {Frames} */
  const data = () => model.data.extras;
  const { slider, buttons, panels, readouts, groups } = data();
  /** @type {Control} */
  const { element, mix, words } = slider
    ? sliderControl(model, () => data().slider ?? slider, panels[0].frames.length)
    : buttons
      ? buttonsControl(model, buttons)
      : { element: false, mix: gliding(model, () => data().shown), words: () => "" };
  /** @param {string} name */
  function reading(name) {
    const [values, { from, to, share }] = [data().readouts[name], mix()];
    return partWay(values[from], values[to], slider ? share : 1);
  }
  const plots = panels.map((_, index) => framePlot(model, () => data().panels[index], mix));
  if (model.has("my-line")) myLine(model, plots[0]);
  if (model.data.marker?.moves === "x") for (const plot of plots) markerGuide(model, plot);
  const keys = groups.map((name, group) => {
    const symbol = html("span", { style: `color: ${model.data.colours[thingOf(group)]}` }, SYMBOLS[group]);
    return html("span", { class: "label" }, symbol, name);
  });
  const names = Object.keys(readouts);
  return stackedLayout(model, {
    readouts: [
      ...names.map((name) => numberReadout(model, "frame-readout", name, () => reading(name), number)),
      keys.length > 0 && div("keys", ...keys),
    ],
    plots: plots.map((plot) => plot.element),
    controls: [element],
    summary: () =>
      [
        model.has("my-line") ? lineSummary(model) : words(),
        ...names.map((name) => `${name}: ${number(reading(name))}.`),
      ].join(" "),
  });
}
