// Why the student's line is off: the exact split of its extra SSE, shown with the best line.

import { div, html, legend } from "../../common/dom.js";
import { number, score, sumOfSquares } from "../../common/format.js";
import { closeExcess, correlation, explainMiss, lineFaults, negligibleExcess } from "../arithmetic.js";
import { equationReadout, liveText, onlyWhen } from "./readouts.js";

/** @param {Model} model */
export function faults({ bowl, line, data }) {
  const [tilt, height] = lineFaults(bowl, line).map((fault) => data.missWords[fault]);
  return { tilt: `Tilt: ${tilt}`, height: `Height: ${height}` };
}

/** @param {Model} model */
export function closeness({ isMoved, bowl, line, data: { missWords } }) {
  if (!isMoved) return "You have not moved your line, so there is nothing to compare.";
  const [{ leastSse }, { excess }] = [bowl, explainMiss(bowl, line)];
  if (excess <= negligibleExcess(bowl)) return `You found it${leastSse ? ", to within 0.1%" : ""}.`;
  const size =
    leastSse === 0
      ? missWords.perfect
      : excess < leastSse
        ? missWords.near.replace("{}", number((100 * excess) / leastSse, 3))
        : missWords.far.replace("{}", number(1 + excess / leastSse, 3));
  return `${size} ${missWords.extra.replace("{}", sumOfSquares(excess))}`;
}

/** Says when the student has come close, while the best line is still hidden. @param {Model} model */
export function praise({ isMoved, revealed, bowl, line }) {
  if (!isMoved || revealed || !bowl.best) return "";
  const { excess } = explainMiss(bowl, line);
  if (excess <= negligibleExcess(bowl)) return "You have found the best line.";
  return excess <= closeExcess(bowl) ? "You are very close to the smallest possible SSE." : "";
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
  /** @type {(part: "tilt" | "height") => HTMLElement} */
  const row = (part) =>
    html(
      "div",
      { class: "part", "data-testid": `miss-${part}` },
      legend(part, ""),
      liveText(model, () => faults(model)[part]),
      liveText(model, () => sumOfSquares(miss()[part])),
    );
  const scores = () => {
    const r = correlation(model.bowl);
    const fit = Number.isNaN(r)
      ? "r and R² are undefined: y never varies"
      : `r = ${score(r)} · R² = ${score(r * r)}`;
    return `SSE ${sumOfSquares(model.bowl.leastSse)} · ${fit}`;
  };
  const split = div("", div("split", ...bars), row("tilt"), row("height"));
  const found = div(
    "stack",
    div(
      "",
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
    ? `${closeness(model)} ${faults(model).tilt}, ${faults(model).height}.`
    : "";
