// The two arrangements of a board.

import { div } from "../../common/dom.js";
import { announcer } from "./readouts.js";

/** The plot, a panel beside it, and tools below it.
 * @param {Model} model @param {Plot} plot @param {HTMLElement} panel @param {HTMLElement[]} tools
 * @param {() => string} summary What a screen reader hears after each move. */
export function boardLayout(model, plot, panel, tools, summary) {
  const [plots, below] = [div("plots", plot.element), div("tools", ...tools)];
  return div("layout", plots, panel, below, announcer(model, summary));
}

/** @typedef {(HTMLElement | false)[]} Row False is for a part that this step does not have. */

/** Numbers above the plots and controls below them, which leaves room for a step's words beside it.
 * @param {Model} model
 * @param {{readouts: Row, plots: Row, controls: Row, below?: Row, summary: () => string}} parts */
export function stackedLayout(model, { readouts, plots, controls, below = [], summary }) {
  /** @type {(className: string, row: Row) => HTMLElement} */
  const group = (className, row) => div(className, ...row.filter((part) => part !== false));
  const main = div(
    "stacked-main",
    group("stacked-readouts", readouts),
    group("stacked-plots", plots),
    group("stacked-controls", controls),
  );
  return div(`stacked ${model.data.kind}`, main, group("stacked-below", below), announcer(model, summary));
}
