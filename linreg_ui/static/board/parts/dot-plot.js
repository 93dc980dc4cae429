// One dot for each repeat, stacked above its value. With many repeats, the stacks become bars.

import { polyline, set, show, svg, write } from "../../common/dom.js";
import { Plot } from "../plot.js";
import { clamp } from "../scales.js";
import { paintDot } from "./scatter.js";
import { partWay } from "./transition.js";

/** The axis runs `half` each way from its centre, where two bins meet.
 * @typedef {{centre: number, half: number, bin: number, observed: number}} Scale */
/** `highlighted` says which values take the `tone`.
 * `shaded` are ranges of the axis, and `label` names the observed value, which is not drawn without one.
 * @typedef {{scale: Scale, title: string, label: string, values: number[], highlighted: boolean[],
 *   shaded: number[][], marksLatest: boolean, curve: {x: number[], density: number[]} | null}} View */

/** Each bin's counts, of the plain values and of the highlighted ones. @param {View} view */
function binned({ scale: { centre, half, bin }, values, highlighted }) {
  const outermost = Math.max(Math.floor(half / bin) - 1, 0);
  // A value on an edge goes to the outer bin, as a tie with the observed slope goes to the tail.
  /** @type {(value: number) => number} */
  const middleOf = (value) =>
    centre +
    Math.sign(value - centre || 1) *
      (Math.min(Math.floor(Math.abs(value - centre) / bin + 1e-6), outermost) + 0.5) *
      bin;
  /** @type {Map<number, number[]>} */
  const bins = new Map();
  values.forEach((value, row) => {
    const counts = bins.get(middleOf(value)) ?? [0, 0];
    counts[Number(highlighted[row] ?? false)] += 1;
    bins.set(middleOf(value), counts);
  });
  const tallest = Math.max(0, ...[...bins.values()].map(([plain, toned]) => plain + toned));
  return { bins, tallest, latest: values.length ? middleOf(values[values.length - 1]) : null };
}

/** @param {Model} model @param {"residual" | "best"} tone @param {() => unknown[]} inputs What `viewOf` depends on.
 * @param {() => View} viewOf @param {() => number} fallen How far the latest dot has dropped, from 0 to 1. */
export function dotPlot(model, tone, inputs, viewOf, fallen) {
  let view = viewOf();
  let stacks = binned(view);
  model.watch(inputs, () => {
    view = viewOf();
    stacks = binned(view);
  });
  /** @type {(density: number) => number} */
  const countAt = (density) => density * view.values.length * view.scale.bin;
  const plot = new Plot(model, "dot-plot", () => {
    const { centre, half } = view.scale;
    const highest = Math.max(stacks.tallest, countAt(Math.max(0, ...(view.curve?.density ?? []))));
    return {
      x: [centre - half, centre + half],
      y: [0, Math.max(1.2 * highest, 10)],
      xTitle: view.title,
      yTitle: "Count",
    };
  });

  const shade = svg("path", { class: `shaded ${tone}`, "data-thing": tone });
  plot.grid.after(svg("svg", { "aria-hidden": true }, shade));
  /** Paints the plain values, or else the highlighted ones, which stand on them.
   * @param {CanvasRenderingContext2D} context @param {boolean} isToned */
  function paint(context, isToned) {
    const { colours } = model.data;
    const colour = isToned ? colours[tone] : colours.data;
    const width = plot.x.pixel(view.scale.centre + view.scale.bin) - plot.x.pixel(view.scale.centre);
    const height = plot.y.pixel(0) - plot.y.pixel(1);
    const radius = clamp(Math.min(height / 2, Math.max(width / 2, 0.3 * plot.em)), 1.5, 0.4 * plot.em);
    for (const [middle, [plain, toned]] of stacks.bins) {
      const [x, from, count] = [plot.x.pixel(middle), isToned ? plain : 0, isToned ? toned : plain];
      if (height < Math.min(0.7 * width, 7)) {
        const tall = count && Math.max(count * height, 2);
        context.fillStyle = colour;
        context.fillRect(x - 0.44 * width, plot.y.pixel(from) - tall, 0.88 * width, tall);
        continue;
      }
      for (let row = from; row < from + count; row++) {
        const isLatest = view.marksLatest && middle === stacks.latest && row === plain + toned - 1;
        const y = partWay(plot.box.top, plot.y.pixel(row + 0.5), isLatest ? fallen() : 1);
        paintDot(context, { x, y }, radius, isLatest && !toned ? colours.mine : colour);
      }
    }
  }
  for (const thing of ["data", tone]) {
    plot.canvas(
      () => [view, fallen()],
      (context) => paint(context, thing === tone),
      thing,
    );
  }

  const curve = svg("path", { class: "t-curve", "data-testid": "t-curve", "data-thing": "explained" });
  const [observedLine, label] = [
    svg("line", { class: "best-line", "data-thing": "best" }),
    svg("text", { "data-testid": "observed" }),
  ];
  plot.layer(curve, observedLine, label);
  plot.watch(
    () => [view],
    () => {
      const { left, right, top, bottom } = plot.box;
      set(plot.front, { "aria-label": `Dot plot: ${view.title}, for ${view.values.length} repeats` });
      const boxes = view.shaded.map((ends) => ends.map((end) => clamp(plot.x.pixel(end), left, right)));
      set(shade, { d: boxes.map(([from, to]) => `M${from},${top}H${to}V${bottom}H${from}Z`).join("") });
      const { x, density } = view.curve ?? { x: [], density: [] };
      set(curve, {
        d: polyline(x.map((at, row) => [plot.x.pixel(at), plot.y.pixel(countAt(density[row]))])),
      });
      show(curve, x.length > 0);
      const at = plot.x.pixel(view.scale.observed);
      const isOnRight = at > (left + right) / 2;
      const column = clamp(at, left, right);
      show(
        set(observedLine, { x1: column, x2: column, y1: top, y2: bottom }),
        at === column && view.label !== "",
      );
      show(label, view.label !== "");
      write(label, at === column ? view.label : isOnRight ? `${view.label} →` : `← ${view.label}`);
      const side = isOnRight
        ? { class: "note end", x: column - 0.4 * plot.em }
        : { class: "note start", x: column + 0.4 * plot.em };
      set(label, { ...side, y: top + 1.1 * plot.em });
    },
  );
  return plot;
}
