// The same people in several views: split into groups with a line each, or given their x by another rule.

import { div, html, polyline, set, show, svg } from "../../common/dom.js";
import { number } from "../../common/format.js";
import { predict } from "../arithmetic.js";
import { savedChoice } from "../parts/controls.js";
import { stackedLayout } from "../parts/layout.js";
import { liveText } from "../parts/readouts.js";
import { scatterPlot } from "../parts/scatter.js";
import { partWay, transition } from "../parts/transition.js";

/** What linreg_ui/lessons/cautions/causes.py sends. A view that is not split has the same line three times.
 * @typedef {{label: string, about: string, x: number[], levels: number[], names: string[], isSplit: boolean,
 *   lines: (Line & {from: number, to: number})[], r: number[]}} View
 * @typedef {{name: string, title: string, views: View[]}} Causes */

/** Each group's symbol, and its outline round a pixel.
 * @type {[string, (x: number, y: number, size: number) => string][]} */
const SYMBOLS = [
  ["●", (x, y, size) => `M${x - size},${y}a${size},${size} 0 1 0 0,-0.01z`],
  ["■", (x, y, size) => `M${x - 0.9 * size},${y - 0.9 * size}h${1.8 * size}v${1.8 * size}h${-1.8 * size}z`],
  ["▲", (x, y, size) => `M${x},${y - 1.3 * size}l${1.2 * size},${2.2 * size}h${-2.4 * size}z`],
];

/** @param {Model} model */
export function causesBoard(model) {
  /** @type {Causes} */
  const { name, title, views } = model.data.extras;
  const chosen = () => model.whole(name, 0, views.length - 1);
  const view = () => views[chosen()];
  const { from, share } = transition(model, chosen, 900);
  /** @type {(value: (view: View) => number) => number} */
  const now = (value) => partWay(value(views[from()]), value(view()), share());

  const plot = scatterPlot(model);
  const people = plot.layer();
  set(people, { "data-thing": "data" });
  const whole = svg("path", { class: "best-line", "data-thing": "best" });
  plot.layer(whole);
  SYMBOLS.forEach(([, outline], level) => {
    const thing = `group${level + 1}`;
    const [dots, line] = [svg("path"), svg("path")];
    line.style.cssText = `stroke:var(--${thing});stroke-width:0.2em;stroke-linecap:round`;
    people.append(svg("g", { "data-thing": thing }, dots, line));
    plot.watch(
      () => [chosen(), share()],
      () => {
        const { levels, names, isSplit } = view();
        const marks = model.points.map(({ y }, row) =>
          levels[row] === level
            ? outline(plot.x.pixel(now((each) => each.x[row])), plot.y.pixel(y), 0.27 * plot.em)
            : "",
        );
        dots.style.cssText = `fill:var(--${names.length ? thing : "data"});fill-opacity:0.85`;
        set(dots, { d: marks.join("") });
        const ends = /** @type {const} */ (["from", "to"]).map((end) => [
          plot.x.pixel(now(({ lines }) => lines[level][end])),
          plot.y.pixel(now(({ lines }) => predict(lines[level], lines[level][end]))),
        ]);
        show(set(line, { d: polyline(ends) }), isSplit);
        show(set(whole, { d: polyline(ends) }), !isSplit);
      },
    );
  });

  const keys = div("keys");
  model.follow(view, ({ names }) => {
    const labels = names.map((words, level) =>
      html(
        "span",
        { class: "label" },
        html("span", { style: `color:var(--group${level + 1})` }, SYMBOLS[level][0]),
        words,
      ),
    );
    keys.replaceChildren(
      ...(labels.length ? labels : [html("span", { class: "label" }, "Each dot is one person.")]),
    );
  });
  const r = (level = 0) => number(Math.round(100 * view().r[level]) / 100);
  const summary = () => {
    const { names, isSplit, about } = view();
    if (!isSplit) return `${about} For all the people, r is ${r()}.`;
    return names.map((words, level) => `${words}: r is ${r(level)}.`).join(" ");
  };
  const labels = views.map(({ label }) => label);
  return stackedLayout(model, {
    readouts: [
      div(
        "keys",
        keys,
        liveText(model, () => (view().isSplit ? "" : `r = ${r()}`), { class: "label" }),
      ),
    ],
    plots: [plot.element],
    controls: [
      savedChoice(model, title, name, labels.entries(), chosen),
      liveText(model, () => view().about, { class: "quiet" }),
    ],
    summary,
  });
}
