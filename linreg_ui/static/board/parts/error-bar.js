// A bar of the error that a line leaves, against a tick at SST.

import { div, html, write } from "../../common/dom.js";
import { sumOfSquares } from "../../common/format.js";
import { sse } from "../arithmetic.js";

/** The bar's whole length, in SSTs. */
const LENGTH = 1.5;

/** @param {Model} model @param {() => Line} line */
export function errorBar(model, line) {
  const left = html("div", { class: "left", "data-thing": "residual" });
  const removed = html("div", { class: "removed", "data-thing": "explained" });
  const label = html("span");
  const track = div("track", left, removed);
  model.watch(
    () => [line(), model.bowl],
    () => {
      const share = sse(model.bowl, line()) / model.bowl.syy || 0;
      left.style.width = `${(100 * Math.min(share, LENGTH)) / LENGTH}%`;
      removed.style.width = `${(100 * Math.max(1 - share, 0)) / LENGTH}%`;
      left.classList.toggle("cut", share > LENGTH);
      write(left, share > 0.3 ? "error left" : "");
      write(removed, share < 0.6 ? "removed" : "");
      write(label, `SST ${sumOfSquares(model.bowl.syy)}`);
    },
  );
  const limit = html("div", { class: "limit", "data-thing": "mean" }, label);
  limit.style.left = `${100 / LENGTH}%`;
  return html("div", { class: "error-bar", "aria-hidden": true, "data-testid": "error-bar" }, track, limit);
}
