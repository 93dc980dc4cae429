// The pairs of words that describe a scatterplot, each with a small picture of what it means.

import { div, html, svg } from "../../common/dom.js";
import { savedChoice } from "./controls.js";

/** What `features` in linreg_ui/lessons/correlation/boards.py sends.
 * @typedef {Record<string, {label: string, heights: number[]}[]>} Features */

/** @param {number[]} heights */
function picture(heights) {
  const dots = heights.map((height, at) => svg("circle", { cx: 4 + 4 * at, cy: 20 - 17 * height, r: 1.6 }));
  const drawn = svg("svg", { viewBox: "0 0 40 24", fill: "currentColor", "aria-hidden": true }, ...dots);
  drawn.style.cssText = "position:static;display:block;width:2.4em;height:1.45em;margin:auto";
  return drawn;
}

/** @param {Model} model */
export function featureChoices(model) {
  const pairs = Object.entries(/** @type {Features} */ (model.data.extras.features)).map(([name, words]) => {
    const title = name[0].toUpperCase() + name.slice(1);
    const labels = words.map((word) => word.label);
    const pair = savedChoice(model, title, name, labels.entries(), () => model.trial[name]);
    pair.querySelectorAll("button").forEach((button, at) => {
      button.prepend(picture(words[at].heights));
      button.style.cssText = "flex:1 1 0;padding:0.15em 0";
    });
    return div("", html("span", { class: "label" }, title), pair);
  });
  const all = div("", ...pairs);
  all.style.cssText =
    "flex:1;display:grid;gap:0 0.5em;grid-template-columns:repeat(auto-fit,minmax(9.5em,1fr))";
  return all;
}
