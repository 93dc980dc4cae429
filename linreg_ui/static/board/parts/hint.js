// A hint on which way to move the line, for the score that is on screen.

import { button, html } from "../../common/dom.js";
import { TIE } from "../../common/rounding.js";
import {
  absoluteErrorSum,
  explainMiss,
  lineThrough,
  negligibleExcess,
  predict,
  residual,
  signedErrorSum,
} from "../arithmetic.js";
import { liveText } from "./readouts.js";

/** @typedef {"signed" | "absolute" | "squared"} Score */

const CLOSE = "You are very close.";
/** @type {(rise: number) => string} */
const shift = (rise) => `Move the whole line ${rise > 0 ? "up" : "down"}.`;
/** @type {(steeper: number) => string} */
const turn = (steeper) =>
  `Turn the line: ${steeper > 0 ? "right end up, left end down" : "right end down, left end up"}.`;

/** @type {Record<Score, (model: Model) => string>} */
const ADVICE = {
  squared({ bowl, line }) {
    const { tilt, height, excess, slopeError, heightError } = explainMiss(bowl, line);
    if (excess <= 10 * negligibleExcess(bowl)) return CLOSE;
    return height > tilt ? shift(-heightError) : turn(-slopeError);
  },
  signed({ bowl, line }) {
    const isNearZero = explainMiss(bowl, line).height <= negligibleExcess(bowl) / 2;
    return isNearZero
      ? "The sum is 0, or nearly. Now turn the line about the marked point."
      : shift(signedErrorSum(bowl, line));
  },
  absolute({ points, line, bowl, data }) {
    /** @type {Line | null} */
    const best = bowl === data.bowl ? data.extras.leastAbsolute : null;
    if (!best) return "";
    const [mine, least] = [absoluteErrorSum(points, line), absoluteErrorSum(points, best)];
    if (mine - least <= TIE * Math.sqrt(bowl.syy)) return "No line has a smaller sum of absolute errors.";
    if (mine <= 1.01 * least) return CLOSE;
    // With its slope held, the line does best when it is moved by the median residual.
    const rise = points.map((point) => residual(line, point)).sort((a, b) => a - b)[points.length >> 1];
    const gain = mine - absoluteErrorSum(points, { ...line, intercept: line.intercept + rise });
    if (gain > (mine - least) / 2) return shift(rise);
    const steeper = best.slope - line.slope;
    const turned = lineThrough(bowl.meanX, predict(line, bowl.meanX), line.slope + steeper / 4);
    if (absoluteErrorSum(points, turned) < mine) return turn(steeper);
    const higher = predict(best, bowl.meanX) - predict(line, bowl.meanX);
    return `Here it takes two moves together. ${turn(steeper)} ${shift(higher)}`;
  },
};

/** A button, and the advice that it shows until the line next moves. @param {Model} model @param {() => Score} score */
export function hint(model, score) {
  /** @type {Line | null} */
  let askedAbout = null;
  const advice = () => {
    if (askedAbout?.slope !== model.line.slope || askedAbout.intercept !== model.line.intercept) return "";
    return model.bowl.best ? ADVICE[score()](model) : model.data.noBestLine;
  };
  const ask = button("Hint", () => {
    askedAbout = model.line;
    model.redraw();
  });
  return {
    ask,
    advice: html(
      "div",
      { role: "status" },
      liveText(model, advice, { class: "answer", "data-testid": "hint" }),
    ),
  };
}
