// The error bowl seen from above: every line is one dot, and each ring joins lines of equal SSE.

import { polyline, set, svg } from "../../common/dom.js";
import { number } from "../../common/format.js";
import { contour, lineThrough, predict } from "../arithmetic.js";
import { Plot } from "../plot.js";
import { clamp } from "../scales.js";
import { handle, place } from "./lines.js";
import { heightName } from "./sliders.js";

const RINGS = [1, 0.72, 0.5, 0.33, 0.2, 0.1, 0.04];
const LONGEST_TRAIL = 600;

export class ErrorMap {
  /** If set, the rings are labelled with a loss and not the SSE: this share of the MSE. */
  lossShare = 0;
  hasLabels = true;

  /** @param {Model} model
   * @param {(plot: Plot) => Axes & {pivot: number, yTitle?: string}} view Slopes across; heights at the pivot up. */
  constructor(
    model,
    view = () => ({ x: model.ranges.slope.range, y: model.ranges.height.range, pivot: model.ranges.pivot }),
  ) {
    this.model = model;
    this.pivot = () => view(this.plot).pivot;
    /** @type {Plot} */
    this.plot = new Plot(model, "error-map", (plot) => {
      const { x, y, pivot, yTitle = heightName(pivot) } = view(plot);
      return { x, y, xTitle: "Slope", yTitle };
    });
    set(this.plot.front, {
      "aria-label": "Error map: rings of equal SSE around the best slope and intercept",
    });
    this.rings = this.plot.layer();
    this.plot.watch(
      () => [JSON.stringify(model.bowl), this.pivot()],
      () => this.rings.replaceChildren(...this.#contours()),
    );
  }

  /** @param {Line} line @returns {Pixel} */
  pixelOf(line) {
    const [x, y] = [this.plot.x.pixel(line.slope), this.plot.y.pixel(predict(line, this.pivot()))];
    return { x: clamp(x, -1e5, 1e5), y: clamp(y, -1e5, 1e5) };
  }

  /** @param {Pixel} pixel @returns {Line} */
  lineAt({ x, y }) {
    return lineThrough(this.pivot(), this.plot.y.value(y), this.plot.x.value(x));
  }

  /** @param {Line[]} lines */
  #path(lines) {
    return polyline(lines.map((line) => Object.values(this.pixelOf(line))));
  }

  #contours() {
    const { bowl } = this.model;
    const { x, box, em } = this.plot;
    if (!bowl.best) {
      return [
        svg("text", { class: "note", x: (box.left + box.right) / 2, y: 3 * em }, "No single lowest point"),
      ];
    }
    const widest = Math.max(...x.domain.map((slope) => Math.abs(slope - (bowl.best?.slope ?? 0))));
    const excesses = RINGS.map((share) => bowl.sxx * (share * widest) ** 2);
    const labels = (this.hasLabels ? [1, 3] : []).flatMap((index) => {
      const spot = contour(bowl, excesses[index])
        .map((line) => this.pixelOf(line))
        .filter(
          (p) =>
            p.x > box.left + 3 * em && p.x < box.right - 3 * em && p.y > box.top + em && p.y < box.bottom,
        )
        .sort((a, b) => (index === 1 ? a.y - b.y : b.y - a.y))[0];
      const height = (bowl.leastSse + excesses[index]) * (this.lossShare / bowl.n || 1);
      const text = `${this.lossShare ? "loss" : "SSE"} ${number(height, 3)}`;
      return spot ? [svg("text", { class: "note tick", ...spot }, text)] : [];
    });
    const { x: bestX, y: bestY } = this.pixelOf(bowl.best);
    return [
      ...excesses.map((excess) =>
        svg("path", { class: "ring", "data-thing": "residual", d: this.#path(contour(bowl, excess)) }),
      ),
      ...labels,
      svg("path", {
        class: "lowest",
        "data-thing": "best",
        d: `M${bestX - 5},${bestY - 5}l10,10m0,-10l-10,10`,
      }),
    ];
  }

  /** A dot to drag, or to send somewhere with a tap.
   * @param {string} name @param {() => Line} line @param {(line: Line) => void} move */
  dot(name, line, move) {
    const { plot } = this;
    const shape = handle({
      role: "button",
      "aria-label": `${name}. Arrow keys move it.`,
      "data-testid": "map-dot",
      "data-thing": "mine",
    });
    plot.front.append(shape);
    const pixel = () => plot.inside(this.pixelOf(line()));
    plot.drag(shape, () => ({ from: pixel(), move: (to) => move(this.lineAt(to)) }));
    plot.onTap((at) => {
      move(this.lineAt(at));
      this.model.end();
    });
    plot.watch(
      () => [line()],
      () => place(shape, pixel()),
    );
  }

  /** A dot that only shows where a line is. @param {() => Line} line */
  fixedDot(line) {
    const shape = this.plot.front.appendChild(
      svg("circle", { class: "now", r: 7, "data-testid": "map-dot", "data-thing": "mine" }),
    );
    this.plot.watch(
      () => [line()],
      () => place(shape, this.plot.inside(this.pixelOf(line()))),
    );
  }

  /** Draws the way that the dot has come. @param {() => unknown[]} inputs @param {() => Line[]} lines */
  trail(inputs, lines, { showsStops = false } = {}) {
    const shape = svg("path", { class: "trail", "data-testid": "trail", "data-thing": "mine" });
    const stops = svg("path", { class: "trail stops" });
    this.plot.layer(shape, stops);
    this.plot.watch(inputs, () => {
      set(shape, { d: this.#path(lines()) });
      if (showsStops)
        set(stops, {
          d: lines()
            .map((line) => `${this.#path([line])}h0`)
            .join(""),
        });
    });
  }
}

/** The student's line as a dot with its trail. Returns a function that wipes the trail.
 * @param {Model} model @param {ErrorMap} map */
export function myLineOnMap(model, map) {
  /** @type {Line[]} */
  let visited = [];
  model.watch(
    () => [model.line],
    () => {
      visited = [...visited.slice(-LONGEST_TRAIL), model.line];
    },
  );
  map.trail(
    () => [visited],
    () => visited,
  );
  map.dot(
    "Your line on the error map",
    () => model.line,
    (line) => model.setLine(line),
  );
  return () => {
    visited = [];
  };
}
