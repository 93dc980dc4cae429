// Ridge and the lasso: each predictor's slope, as the penalty grows.

import { div, html, polyline, set, svg, write } from "../../common/dom.js";
import { number } from "../../common/format.js";
import { savedChoice } from "../parts/controls.js";
import { stackedLayout } from "../parts/layout.js";
import { numberReadout, onlyWhen, textReadout } from "../parts/readouts.js";
import { plainSlider } from "../parts/sliders.js";
import { Plot } from "../plot.js";

/** What linreg_ui/lessons/overfitting/boards.py sends. `slopes` goes by the slider's position, and then by term.
 * @typedef {{labels: string[], ticks: [number, string][], slopes: number[][], errors: number[]}} Path
 * @typedef {{terms: string[], colours: string[], range: [number, number], methods: Record<string, Path>}} Sent */

const METHODS = ["ridge", "lasso"];

/** Builds the board for one set of terms. Other terms need a new board. @param {Model} model */
export function pathsBoard(model) {
  /** @returns {Sent} */
  const sent = () => model.data.extras;
  // A step has only the lasso, until it offers ridge for comparison.
  const hasMethods = () => model.isExplore || model.has("methods");
  const chosen = () => (hasMethods() ? model.whole("method", 0, 1, model.isExplore ? 0 : 1) : 1);
  const errorName = model.isExplore ? "Test error" : "Validation error";
  const path = () => sent().methods[METHODS[chosen()]];
  const last = path().labels.length - 1;
  const position = () => model.whole(METHODS[chosen()], 0, last);
  const slopes = () => path().slopes[position()];
  const quantity = {
    name: () => "Penalty",
    value: position,
    change: (/** @type {number} */ value) => model.try({ [METHODS[chosen()]]: value }),
    text: () => path().labels[position()],
  };

  const plot = new Plot(model, "paths", () => ({
    x: [-1, last + 1],
    y: sent().range,
    xTitle: "Penalty",
    yTitle: "Standardised slope",
    xTicks: path().ticks,
  }));
  set(plot.front, { "aria-label": "Plot of each predictor's slope against the penalty" });
  const guide = svg("path", { class: "mean", "data-thing": "mean" });
  plot.layer(guide);
  plot.watch(
    () => [position()],
    () => set(guide, { d: `M${plot.x.pixel(position())},${plot.box.top}V${plot.box.bottom}` }),
  );
  const lines = plot.layer();
  const rows = sent().terms.map((term, index) => {
    const style = `--tone: ${sent().colours[index]}`;
    const line = lines.appendChild(
      svg("path", { class: "series", style, "data-thing": `group${index + 1}` }),
    );
    const badge = svg(
      "g",
      { class: "badge", style, "data-thing": `group${index + 1}` },
      svg("circle", { r: "0.62em" }),
      svg("text", { y: "0.33em" }, String(index + 1)),
    );
    plot.front.append(badge);
    plot.watch(
      () => [path()],
      () =>
        set(line, {
          d: polyline(path().slopes.map((each, at) => [plot.x.pixel(at), plot.y.pixel(each[index])])),
        }),
    );
    plot.watch(
      () => [slopes()],
      () =>
        set(badge, { transform: `translate(${plot.x.pixel(position())},${plot.y.pixel(slopes()[index])})` }),
    );
    const value = html("td", { "data-testid": "path-slope" });
    const row = html(
      "tr",
      {},
      html("td", {}, html("i", { class: "badge", style }, String(index + 1)), term),
      value,
    );
    model.follow(
      () => slopes()[index],
      (slope) => {
        write(set(value, { "data-value": slope }), slope ? number(slope, 3) : "exactly 0");
        row.classList.toggle("dropped", slope === 0);
      },
    );
    return row;
  });
  const head = html("tr", {}, ...["Predictor", "Slope"].map((text) => html("th", { scope: "col" }, text)));
  const table = html(
    "table",
    { "aria-label": "The slopes at this penalty" },
    html("thead", {}, head),
    html("tbody", {}, ...rows),
  );
  const zeros = () => `${slopes().filter((slope) => slope === 0).length} of ${rows.length}`;
  const error = () => path().errors[position()];
  return stackedLayout(model, {
    readouts: [
      textReadout(model, "zeros", html("span", { class: "label" }, "Slopes that are exactly 0"), zeros),
      numberReadout(model, "test-error", errorName, error, number),
    ],
    plots: [plot.element],
    controls: [
      onlyWhen(
        model,
        hasMethods,
        savedChoice(model, "Method", "method", ["Ridge", "Lasso"].entries(), chosen),
      ),
      plainSlider(model, quantity, () => ({ range: [0, last], step: 1 })),
    ],
    below: [div("tables slopes", div("table", table))],
    summary: () =>
      `Penalty ${quantity.text()}. ${zeros()} slopes are exactly 0. ${errorName} ${number(error())}.`,
  });
}
