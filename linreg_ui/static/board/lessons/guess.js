// Guess r: a simulated plot, small examples to compare it with, and the true r once the guess is in.

import { button, div, html, set, singleClickButton, svg } from "../../common/dom.js";
import { number } from "../../common/format.js";
import { stackedLayout } from "../parts/layout.js";
import { liveText } from "../parts/readouts.js";
import { drawPoints, scatterPlot } from "../parts/scatter.js";
import { plainSlider } from "../parts/sliders.js";
import { axesAround } from "../ranges.js";

/** What `guess_r` in linreg_ui/lessons/correlation/boards.py sends.
 * @typedef {{r: number, x: number[], y: number[]}} Example
 * @typedef {{seed: number, guess: number | null, r: number | null, close: number, examples: Example[],
 *   counts?: Record<string, number>}} Game In a step, `counts` makes this round a part of the student's try. */

/** @type {(value: number) => string} */
const twoPlaces = (value) => number(Number(value.toFixed(2)));

/** @param {Example} example */
function examplePlot({ r, x, y }) {
  const dots = x.map((across, row) => svg("circle", { cx: across, cy: -y[row], r: 0.17 }));
  const picture = svg(
    "svg",
    { viewBox: "-3 -3 6 6", role: "img", "aria-label": `Example of r = ${r}` },
    ...dots,
  );
  return div("example", picture, html("span", { class: "label" }, `r = ${number(r)}`));
}

/** @param {Model} model @param {string} name @param {() => number} value @param {(value: number) => void} change */
function rSlider(model, name, value, change) {
  const quantity = { name: () => name, value, change, text: () => twoPlaces(value()) };
  return html(
    "fieldset",
    {},
    plainSlider(model, quantity, () => ({ range: [-1, 1], step: 0.05 })),
  );
}

/** @param {Model} model @param {Plot} plot @param {() => string} text */
function showVerdict(model, plot, text) {
  const answer = liveText(model, text, { class: "answer", "data-testid": "guess-verdict" });
  plot.element.append(html("div", { class: "banner", role: "status" }, answer));
}

/** @param {Model} model */
export function guessBoard(model) {
  const plot = scatterPlot(model, () => axesAround(model.points));
  drawPoints(model, plot);
  const controls = model.has("worked") ? worked : model.has("estimate") ? estimate : rounds;
  return stackedLayout(model, {
    readouts: [div("examples", ...model.data.extras.examples.map(examplePlot))],
    plots: [plot.element],
    controls: controls(model, plot),
    summary: () => "",
  });
}

/** A plot whose r is given, with the slider at it. @param {Model} model @param {Plot} plot */
function worked(model, plot) {
  const r = () => model.data.extras.r;
  showVerdict(model, plot, () => `r = ${twoPlaces(r())}`);
  return [
    set(
      rSlider(model, "r", r, () => {}),
      { disabled: "" },
    ),
  ];
}

/** One guess, which a problem marks. @param {Model} model */
function estimate(model) {
  const value = () => model.trial.estimate ?? 0;
  return [rSlider(model, "Your estimate", value, (estimate) => model.try({ estimate }))];
}

/** @param {Model} model @param {Plot} plot */
function rounds(model, plot) {
  /** @returns {Game} */
  const game = () => model.data.extras;
  let { guess } = game();
  let isEarly = false;
  model.onData(() => {
    ({ guess } = game());
    isEarly &&= guess === null;
  });
  const isAnswered = () => game().r !== null;
  /** @param {object} fields */
  const tell = (fields) => model.note({ game: { seed: game().seed, ...fields } });

  const change = (/** @type {number} */ value) => {
    [guess, isEarly] = [value, false];
    tell({ guess });
  };
  const slider = rSlider(model, "Your guess", () => guess ?? 0, change);
  // Two buttons that stay where they are, so that a double click cannot press one and then the other.
  const reveal = singleClickButton("Reveal r", () => {
    if (isEarly) guess = 0;
    isEarly = guess === null;
    if (!isEarly && !isAnswered()) {
      tell({ guess, reveal: true });
      model.try(game().counts ?? {});
    }
    model.end();
  });
  const next = button("Next plot", () => {
    if (isAnswered()) tell({ next: true });
    model.end();
  });
  model.follow(isAnswered, (now) => {
    slider.disabled = now;
    set(reveal, { "aria-disabled": now, class: now ? "" : "primary" });
    set(next, { "aria-disabled": !now, class: now ? "primary" : "" });
  });

  const verdict = () => {
    const { r, close } = game();
    if (r === null) return isEarly ? "Move the slider first. To guess 0, press Reveal r again." : "";
    const off = Math.abs(Number(r.toFixed(2)) - (guess ?? 0));
    const words =
      off < 0.005
        ? "Exactly right."
        : `${off < close + 0.005 ? "Close. " : ""}Your guess was ${twoPlaces(off)} away.`;
    return `r = ${twoPlaces(r)}. ${words}`;
  };
  showVerdict(model, plot, verdict);
  return [slider, div("buttons", reveal, next)];
}
