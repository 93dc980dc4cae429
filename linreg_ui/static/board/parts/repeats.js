// What shuffling and resampling share: their buttons, and the picture of the latest repeat.

import { button, div, legend, set } from "../../common/dom.js";
import { number } from "../../common/format.js";
import { fixedLine } from "./lines.js";
import { numberReadout, onlyWhen } from "./readouts.js";
import { dotsPlot } from "./scatter.js";
import { partWay, transition } from "./transition.js";

/** What linreg_ui/lessons/inference/boards.py sends. `slopes` runs ahead of the count, and `pictures` goes by count.
 * A step sends a `count` that cannot change, or else the `batch` that its larger button adds.
 * @typedef {{line: Line, y?: number[], times?: number[]}} Picture
 * @typedef {import("./scatter.js").Dots & {slopes: number[], most: number, pictures: Record<string, Picture>,
 *   scale: import("./dot-plot.js").Scale, count?: number, batch?: number, edges?: import("./edges.js").Edge[]}} Sent */

const MOVE_MS = 700;

/** @type {(count: number) => string} */
export const counted = (count) => count.toLocaleString("en");

export class Repeats {
  /** The latest that Python has sent, which may be a few presses old. @type {Picture | null} */
  picture = null;

  /** @param {Model} model @param {"shuffles" | "resamples"} name Of the count, in the trial. */
  constructor(model, name) {
    this.model = model;
    this.name = name;
    let shown = "";
    const take = () => {
      const picture = this.count ? (this.sent.pictures[this.count] ?? this.picture) : null;
      // Each reply holds a new copy of the same picture, which must not move again.
      if (JSON.stringify(picture) !== shown) [this.picture, shown] = [picture, JSON.stringify(picture)];
    };
    take();
    model.watch(() => [this.count, model.data], take);
    this.move = transition(model, () => this.picture, MOVE_MS);
  }

  /** @returns {Sent} */
  get sent() {
    return this.model.data.extras;
  }

  get asked() {
    return this.sent.count ?? this.model.whole(this.name, 0, this.sent.most);
  }

  get count() {
    return Math.min(this.asked, this.sent.slopes.length);
  }

  /** @param {string} verb */
  buttons(verb) {
    const { model } = this;
    const all = this.sent.batch ? [1, this.sent.batch] : [1, 10, Math.min(1000, this.sent.most)];
    const buttons = [...new Set(all)].map((more) => {
      const label = `${verb} ${more === 1 ? "once" : counted(more)}`;
      const element = button(label, () =>
        model.settle({ [this.name]: Math.min(this.asked + more, this.sent.most) }),
      );
      element.classList.toggle("primary", model.isExplore && more === all.at(-1));
      model.follow(
        () => this.asked >= this.sent.most,
        (isFull) => set(element, { "aria-disabled": isFull }),
      );
      return element;
    });
    const again = button("Start again", () => model.settle({ [this.name]: 0 }));
    return div("buttons", ...buttons, ...(model.isExplore ? [again] : []));
  }

  /** What is said under the plots. */
  get note() {
    const { most, note } = this.sent;
    return this.asked < most ? note : `That makes ${counted(most)}, which is the most allowed here. ${note}`;
  }

  /** The scatter plot, with the data's best line and the latest repeat's.
   * @param {string} about @param {(plot: Plot, context: CanvasRenderingContext2D) => void} paintDots */
  plot(about, paintDots) {
    const { model, move } = this;
    const [plot, best] = [dotsPlot(model, about), /** @type {Line} */ (model.bowl.best)];
    const inputs = () => [this.picture, move.share()];
    plot.canvas(inputs, (context) => paintDots(plot, context), "data");
    /** @type {Line | null} */
    let line = null;
    model.watch(inputs, () => {
      const [from, to] = [move.from()?.line ?? best, this.picture?.line];
      /** @type {(part: keyof Line) => number} */
      const now = (part) => partWay(from[part], (to ?? best)[part], move.share());
      line = to ? { slope: now("slope"), intercept: now("intercept") } : null;
    });
    fixedLine(plot, "best-line", () => best);
    fixedLine(plot, "repeat-line", () => line);
    return plot;
  }

  /** The data's own slope, and that of the latest repeat. @param {string} label */
  slopeReadouts(label) {
    const { model } = this;
    const latest = () => this.sent.slopes[this.count - 1];
    return [
      numberReadout(
        model,
        "real-slope",
        legend("best-line", "The data's slope"),
        () => this.sent.scale.observed,
        number,
      ),
      onlyWhen(
        model,
        () => this.count > 0,
        numberReadout(model, "latest-slope", legend("my-line", label), latest, number),
      ),
    ];
  }
}
