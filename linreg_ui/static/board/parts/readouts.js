// Numbers and words that follow the gesture.

import { div, html, legend, set, show, write } from "../../common/dom.js";
import { equation, sumOfSquares } from "../../common/format.js";
import { sse } from "../arithmetic.js";
import { fullSse, withBar } from "./bars.js";
import { thingOf } from "./things.js";

/** Text that is always what `text` returns, and hidden when that is empty.
 * @param {Model} model @param {() => string} text @param {Attributes} attributes */
export function liveText(model, text, attributes = {}) {
  const element = html("p", attributes);
  model.follow(text, (words) => {
    write(element, words);
    show(element, words !== "");
  });
  return element;
}

/** @template {Element} E @param {Model} model @param {() => boolean} shown @param {E} element */
export function onlyWhen(model, shown, element) {
  model.follow(shown, (isShown) => show(element, isShown));
  return element;
}

/** @param {Model} model @param {string} stroke @param {string | (() => string)} name @param {() => Line | null} line */
export function equationReadout(model, stroke, name, line) {
  const text = () => {
    const current = line();
    return current ? equation(current, model.ranges.extent, model.data.notation) : "";
  };
  const label = legend(stroke, "");
  const words = label.appendChild(html("span"));
  model.follow(typeof name === "string" ? () => name : name, (now) => write(words, now));
  const readout = html("div", thingOf(stroke), label, liveText(model, text, { class: "equation" }));
  return onlyWhen(model, () => line() !== null, readout);
}

/** The equation of the student's line, under the name that it has now. @param {Model} model */
export function myLineReadout(model) {
  return equationReadout(
    model,
    "my-line",
    () => model.lineName,
    () => model.line,
  );
}

/** A figure under its label. It belongs to the thing whose key leads the label, if one does.
 * @param {Node} label @param {HTMLElement} figure */
function readout(label, figure) {
  const element = div("readout", label, figure);
  const stroke = element.querySelector(".key")?.classList[1];
  return stroke ? set(element, thingOf(stroke)) : element;
}

/** A labelled number, with its full precision in `data-value`.
 * @param {Model} model @param {string} id @param {Node | string} label @param {() => number} value
 * @param {(value: number) => string} format */
export function numberReadout(model, id, label, value, format) {
  const figure = html("p", { class: "figure", "data-testid": id });
  model.follow(value, (now) => write(set(figure, { "data-value": now }), format(now)));
  return readout(typeof label === "string" ? html("span", { class: "label" }, label) : label, figure);
}

/** Like `numberReadout`, for what is more than one number.
 * @param {Model} model @param {string} id @param {Node} label @param {() => string} text */
export const textReadout = (model, id, label, text) =>
  readout(label, liveText(model, text, { class: "figure", "data-testid": id }));

/** The SSE as a number and as a bar. @param {Model} model */
export function sseReadout(model, label = model.isExplore ? "Sum of squared errors (SSE)" : "Error (SSE)") {
  const full = fullSse(model);
  const now = () => sse(model.bowl, model.line);
  const number = numberReadout(model, "sse", legend("residual", label), now, sumOfSquares);
  return withBar(model, number, "sse-bar", () => now() / full());
}

/** @type {(model: Model) => string} */
export const lineSummary = (model) =>
  `Your line: ${equation(model.line, model.ranges.extent, model.data.notation)}. SSE ${sumOfSquares(sse(model.bowl, model.line))}.`;

/** Speaks to a screen reader after each move, not during it. @param {Model} model @param {() => string} summary */
export function announcer(model, summary) {
  const region = html("p", { class: "unseen", role: "status" });
  model.watch(
    () => [model.releases, model.data, model.isGliding],
    () => model.releases > 0 && !model.isGliding && write(region, summary()),
  );
  return region;
}
