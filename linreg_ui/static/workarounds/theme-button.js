// Streamlit's own menu has the light and dark themes, and Print. Its button is hidden, and this one presses it.

import { button, div } from "../common/dom.js";
import { closePanel } from "../widgets/top-bar.js";

function open() {
  closePanel();
  /** @type {HTMLElement | null} */ (document.querySelector("[data-testid=stMainMenuButton]"))?.click();
}

/** @param {{parentElement: HTMLElement}} component */
export default function render({ parentElement }) {
  if (parentElement.querySelector("button")) return;
  parentElement.append(div("tool", button("Theme and printing", open, { "aria-haspopup": "menu" })));
}
