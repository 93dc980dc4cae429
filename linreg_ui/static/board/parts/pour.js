// When the squares appear, a copy of each flies into the SSE's bar, where it takes its share of the length.

import { set, svg } from "../../common/dom.js";
import { GROW_MS, MOST_DRAWN, squareOf } from "./errors.js";
import { thinned } from "./scatter.js";
import { arrival, eased, partWay } from "./transition.js";

const POUR_MS = 1500;
/** The share of the pouring that one square's flight takes. */
const FLIGHT = 0.5;

/** @param {Model} model @param {Plot} plot @param {HTMLElement} readout The one that holds the bar.
 * @param {() => boolean} hasSquares */
export function pourSquares(model, plot, readout, hasSquares) {
  const fill = /** @type {HTMLElement} */ (readout.querySelector(".fill"));
  const flying = plot.front.appendChild(svg("path", { class: "poured", "data-testid": "poured" }));
  const motion = arrival(model, hasSquares, GROW_MS + POUR_MS);
  // A student who takes hold of the line must see the true bar at once.
  model.follow(
    () => model.busy,
    (isBusy) => isBusy && motion.stop(),
  );
  plot.watch(
    () => [motion.time],
    () => {
      fill.classList.toggle("filling", motion.time < 1);
      const time = (motion.time * motion.milliseconds - GROW_MS) / POUR_MS;
      set(flying, { d: motion.time < 1 && time > 0 ? inFlight(model, plot, fill, time) : "" });
    },
  );
}

/** The outlines of the squares that have set off, the largest first.
 * @param {Model} model @param {Plot} plot @param {HTMLElement} fill @param {number} time From 0 to 1. */
function inFlight(model, plot, fill, time) {
  const [origin, bar] = [plot.element, fill].map((element) => element.getBoundingClientRect());
  const squares = thinned(model.points, MOST_DRAWN)
    .map((point) => squareOf(plot, model.line, point))
    .sort((a, b) => b.side - a.side);
  const area = squares.reduce((total, { side }) => total + side ** 2, 0) || 1;
  let place = bar.left - origin.left;
  const outlines = squares.map(({ left, top, side }, at) => {
    const share = eased((time - ((1 - FLIGHT) * at) / squares.length) / FLIGHT);
    const length = (bar.width * side ** 2) / area;
    const [x, y] = [partWay(left, place, share), partWay(top, bar.top - origin.top, share)];
    const [width, height] = [partWay(side, length, share), partWay(side, bar.height, share)];
    place += length;
    return share > 0 ? `M${x},${y}h${width}v${height}h${-width}z` : "";
  });
  return outlines.join("");
}
