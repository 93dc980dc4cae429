// Text boxes whose words are saved at every keystroke. Streamlit's own keep them only once they lose the focus.

import { sync } from "./sync.js";

/** Returns the way to stop. @param {HTMLInputElement | HTMLTextAreaElement} box @param {string} name */
export function keepDraft(box, name) {
  box.oninput = () => sync.setDraft(name, box.value);
  /** @type {string | null} */ let seen = null;
  // Carry on brings other drafts.
  return sync.watch(() => {
    const text = sync.tab.entry.drafts[name] ?? "";
    if (text !== seen && box.value !== text) box.value = text;
    seen = text;
  });
}
