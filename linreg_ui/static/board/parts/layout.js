// The usual arrangement of a board: the plot, a panel beside it, and tools below it.

import { div } from "../../common/dom.js";
import { announcer } from "./readouts.js";

/** @param {Model} model @param {Plot} plot @param {HTMLElement} panel @param {HTMLElement[]} tools
 * @param {() => string} summary What a screen reader hears after each move. */
export function boardLayout(model, plot, panel, tools, summary) {
  const [plots, below] = [div("plots", plot.element), div("tools", ...tools)];
  return div("layout", plots, panel, below, announcer(model, summary));
}
