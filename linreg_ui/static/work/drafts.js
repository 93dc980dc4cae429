// Text boxes whose words are saved at every keystroke. Streamlit's own keep them only once they lose the focus.

import { sync } from "./sync.js";

/** Returns a function that stops it. @param {HTMLInputElement | HTMLTextAreaElement} box @param {string} name */
export function keepDraft(box, name) {
  box.oninput = () => sync.setDraft(name, box.value);
  /** @type {string | null} */ let seen = null;
  // The Carry on button loads other saved work, with its own text.
  return sync.watch(() => {
    const text = sync.tab.entry.drafts[name] ?? "";
    if (text !== seen && box.value !== text) box.value = text;
    seen = text;
  });
}
