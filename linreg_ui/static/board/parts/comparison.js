// Both lines with their SSEs, and why the student's line has the larger one.

import { div, legend } from "../../common/dom.js";
import { number, sumOfSquares } from "../../common/format.js";
import { explainMiss, lineFaults, negligibleExcess, sse } from "../arithmetic.js";
import { fullSse, withBar } from "./bars.js";
import { equationReadout, liveText, numberReadout, onlyWhen } from "./readouts.js";
import { arrival, GLIDE_MS, partWay } from "./transition.js";

/** @type {(model: Model) => boolean} */
export const showsBest = (model) => model.revealed || model.has("best") || model.has("best-only");

/** Says why the student's line has the larger SSE. Empty until the best line is shown.
 * @param {Model} model @param {string} lineName */
export function reasonForMiss(model, lineName) {
  const { bowl, line, data } = model;
  if (!showsBest(model)) return "";
  if (!bowl.best) return data.noBestLine;
  const [{ leastSse }, { excess }] = [bowl, explainMiss(bowl, line)];
  const faults = lineFaults(bowl, line).flatMap((fault) => data.extras.faults[fault] ?? []);
  if (excess <= negligibleExcess(bowl) || !faults.length) return `${lineName} is as good as the best line.`;
  const cause = `${lineName} is ${faults.join(" and ")}`;
  if (leastSse === 0) return `${cause}. The best line passes through every dot.`;
  return excess < leastSse
    ? `${cause}, so its SSE is ${number((100 * excess) / leastSse, 2)}% above the smallest.`
    : `${cause}, so its SSE is ${number(1 + excess / leastSse, 2)} times the smallest.`;
}

/** @param {Model} model @param {() => string} name Of the student's line.
 * @param {HTMLElement} score Its SSE. */
export function comparison(model, name, score) {
  const full = fullSse(model);
  const best = () => (showsBest(model) ? model.bowl.best : null);
  const least = () => model.bowl.leastSse;
  const coming = arrival(model, () => best() !== null, GLIDE_MS);
  const smallest = numberReadout(
    model,
    "least-sse",
    legend("best-line", "Smallest SSE"),
    least,
    sumOfSquares,
  );
  const length = () => partWay(sse(model.bowl, model.line), least(), coming.share) / full();
  return div(
    "comparison",
    equationReadout(model, "my-line", name, () => model.line),
    score,
    equationReadout(model, "best-line", "Best line", best),
    onlyWhen(model, () => best() !== null, withBar(model, smallest, "least-sse-bar", length)),
    liveText(model, () => reasonForMiss(model, name()), { class: "reason", "data-testid": "reason" }),
  );
}
