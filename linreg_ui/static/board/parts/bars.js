// A total of residuals as a bar, on a scale that holds still while the line moves.

import { html } from "../../common/dom.js";
import { sse } from "../arithmetic.js";

/** A whole bar is this much more than the total that the board opens with. */
export const ROOM = 1.15;

/** Adds a bar under a readout's number. A bar that is too long for its track ends in a point.
 * @param {Model} model @param {HTMLElement} readout @param {string} id @param {() => number} share Of the track. */
export function withBar(model, readout, id, share) {
  const fill = html("div", { class: "fill", "data-testid": id });
  model.follow(share, (now) => {
    fill.style.width = `${100 * Math.min(now || 0, 1)}%`;
    fill.classList.toggle("cut", now > 1);
  });
  readout.classList.add("with-bar");
  readout.append(html("div", { class: "gauge", "aria-hidden": true }, fill));
  return readout;
}

/** The SSE of a whole bar, which changes only with the points. It holds the starting line's SSE, and that of
 * the line that the board opens with, unless that line is far off. @param {Model} model */
export function fullSse(model) {
  const opening = model.line;
  return () => {
    const { bowl, start } = model.data;
    const usual = sse(bowl, start);
    return ROOM * Math.max(usual, Math.min(sse(bowl, opening), 3 * usual));
  };
}
