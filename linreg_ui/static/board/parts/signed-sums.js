// The positive and the negative residuals, each added up, so that they can be seen to cancel.

import { div, legend } from "../../common/dom.js";
import { number } from "../../common/format.js";
import { withoutRounding } from "../../common/rounding.js";
import { absoluteErrorSum, signedErrorSum } from "../arithmetic.js";
import { ROOM, withBar } from "./bars.js";
import { numberReadout } from "./readouts.js";

/** @type {(value: number) => string} */
const signed = (value) => `${value > 0 ? "+" : ""}${number(value, 3)}`;

/** @param {Model} model */
export function signedSums(model) {
  const sum = () => signedErrorSum(model.bowl, model.line);
  const size = () => absoluteErrorSum(model.points, model.line);
  const full = ROOM * absoluteErrorSum(model.points, model.data.start);
  const sums = div("signed-sums");
  let longest = 0;
  /** The totals' column only ever widens, so that the bars hold still. @param {number} value */
  function inColumn(value) {
    const text = signed(value);
    if (text.length > longest) {
      longest = text.length;
      sums.style.setProperty("--characters", String(longest));
    }
    return text;
  }
  /** @type {(sign: number, name: string, label: string) => HTMLElement} */
  const side = (sign, name, label) => {
    const total = () => withoutRounding((sum() + sign * size()) / 2, size());
    const readout = numberReadout(model, name, legend(`residual ${name}`, label), total, inColumn);
    return withBar(model, readout, `${name}-bar`, () => Math.abs(total()) / full);
  };
  // The two totals need every row, and a large table sends only a sample.
  const sides =
    model.points.length < model.bowl.n
      ? []
      : [side(1, "above", "Above the line"), side(-1, "below", "Below the line")];
  const total = numberReadout(model, "signed-sum", legend("residual", "Sum of residuals"), sum, signed);
  sums.append(total, ...sides);
  return sums;
}
