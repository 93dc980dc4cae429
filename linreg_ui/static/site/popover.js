// A row of a panel that opens a box beside itself.

import { div, html, set } from "../common/dom.js";

const MARGIN = 8;

/** @param {string} label */
export function popover(label) {
  const box = html("div", { class: "blocks tool-box", popover: "auto", role: "dialog", "aria-label": label });
  const opener = html("button", { type: "button", "aria-haspopup": "dialog", "aria-expanded": false }, label);
  opener.popoverTargetElement = box;
  box.addEventListener("beforetoggle", (event) => {
    set(opener, { "aria-expanded": /** @type {ToggleEvent} */ (event).newState === "open" });
    const { top, bottom, right } = opener.getBoundingClientRect();
    const isBelow = top < innerHeight / 2;
    box.style.top = isBelow ? `${bottom + MARGIN}px` : "auto";
    box.style.bottom = isBelow ? "auto" : `${innerHeight - top + MARGIN}px`;
    box.style.maxHeight = `${(isBelow ? innerHeight - bottom : top) - 2 * MARGIN}px`;
    box.style.setProperty("--opener-right", `${right}px`);
  });
  return { element: div("tool", opener, box), box };
}
