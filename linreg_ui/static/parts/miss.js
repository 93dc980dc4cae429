// Why the student's line is off: the exact split of its extra SSE, shown with the best line.

import { correlation, explainMiss, negligibleExcess } from "../arithmetic.js";
import { html, legend } from "../dom.js";
import { denoised, number, score, sumOfSquares } from "../format.js";
import { equationReadout, liveText, onlyWhen } from "./readouts.js";

/** @import {Model} from "../model.js" */

/** @type {(model: Model) => string} */
function tiltWords(model) {
  if (explainMiss(model.bowl, model.line).tilt <= negligibleExcess(model.bowl) / 2) return "Tilt: spot on";
  const [mine, best] = [model.line.slope, model.bowl.best?.slope ?? 0];
  if (mine * best < 0) return "Tilt: the wrong way";
  return Math.abs(mine) > Math.abs(best) ? "Tilt: too steep" : "Tilt: too flat";
}

/** @type {(model: Model) => string} */
function heightWords(model) {
  const { height, heightError } = explainMiss(model.bowl, model.line);
  if (height <= negligibleExcess(model.bowl) / 2) return "Height: spot on";
  return `Height: too ${heightError > 0 ? "high" : "low"} at the mean`;
}

/** @type {(model: Model) => string} */
function closeness(model) {
  if (!model.isMoved) return "You have not moved your line, so there is nothing to compare.";
  const { leastSse } = model.bowl;
  const { excess } = explainMiss(model.bowl, model.line);
  if (excess <= negligibleExcess(model.bowl)) return `You found it${leastSse ? ", to within 0.1%" : ""}.`;
  const lead =
    leastSse === 0
      ? "A perfect line has SSE 0. "
      : excess < leastSse
        ? `Your SSE is ${number((100 * excess) / leastSse, 3)}% above the least. `
        : `Your SSE is ${number(1 + excess / leastSse, 3)} times the least. `;
  return `${lead}The extra ${sumOfSquares(excess)} comes from:`;
}

/** @param {Model} model */
export function missPanel(model) {
  const miss = () => explainMiss(model.bowl, model.line);
  const bars = [html("i", { class: "key tilt" }), html("i", { class: "key height" })];
  model.watch(
    () => [model.line, model.bowl, model.revealed],
    () => {
      bars[0].style.flexGrow = String(miss().tilt / miss().excess || 0);
      bars[1].style.flexGrow = String(miss().height / miss().excess || 0);
    },
  );
  /** @type {(part: "tilt" | "height", words: (model: Model) => string) => HTMLElement} */
  const row = (part, words) =>
    html(
      "div",
      { class: "part", "data-testid": `miss-${part}` },
      legend(part, ""),
      liveText(model, () => words(model)),
      liveText(model, () => sumOfSquares(denoised(miss()[part], miss().excess))),
    );
  const scores = () => {
    const r = correlation(model.bowl);
    const fit = Number.isNaN(r)
      ? "r and R² are undefined: y never varies"
      : `r = ${score(r)} · R² = ${score(r * r)}`;
    return `SSE ${sumOfSquares(model.bowl.leastSse)} · ${fit}`;
  };
  const split = html(
    "div",
    {},
    html("div", { class: "split" }, ...bars),
    row("tilt", tiltWords),
    row("height", heightWords),
  );
  const found = html(
    "div",
    { class: "stack" },
    html(
      "div",
      {},
      equationReadout(model, "best-line", "Best line", () => model.bowl.best),
      liveText(model, scores, { class: "quiet", "data-testid": "best-scores" }),
    ),
    liveText(model, () => closeness(model)),
    onlyWhen(model, () => model.isMoved && miss().excess > negligibleExcess(model.bowl), split),
  );
  const panel = html(
    "div",
    { class: "answer", "data-testid": "miss" },
    onlyWhen(model, () => model.bowl.best !== null, found),
    liveText(model, () => (model.bowl.best ? "" : model.data.noBestLine || "There is no best line yet.")),
  );
  return onlyWhen(model, () => model.revealed, panel);
}

/** What a screen reader hears of the panel. @type {(model: Model) => string} */
export const missSummary = (model) =>
  model.revealed && model.bowl.best && model.isMoved
    ? `${closeness(model)} ${tiltWords(model)}, ${heightWords(model)}.`
    : "";
