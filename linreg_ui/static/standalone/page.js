// The two parts of a page that linreg_ui/standalone/page.py has written.

/** The place for the board, emptied of its notice, and the page's data. */
export function pageParts() {
  const place = /** @type {HTMLElement} */ (document.getElementById("board"));
  place.replaceChildren();
  return { place, data: JSON.parse(document.getElementById("data")?.textContent ?? "") };
}
