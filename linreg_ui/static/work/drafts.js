// Text boxes whose words are saved at every keystroke. Streamlit's own keep them only once they lose the focus.

import { keeper } from "./keeper.js";

/** Returns the way to stop. @param {HTMLInputElement | HTMLTextAreaElement} box @param {string} name */
export function keepDraft(box, name) {
  box.oninput = () => keeper.setDraft(name, box.value);
  /** @type {string | null} */ let seen = null;
  // Carry on brings other drafts.
  return keeper.watch(() => {
    const text = keeper.tab.entry.drafts[name] ?? "";
    if (text !== seen && box.value !== text) box.value = text;
    seen = text;
  });
}
