// The Menu's links to the pages, which linreg_ui/site/page.py has written.

/** @param {string} id */
export const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const LINKS = "#menu a";

/** @param {(address: string) => void} action Called in place of following one of the menu's links. */
export function whenPageIsChosen(action) {
  addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest(LINKS);
    if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    markOpenPage(link.href);
    action(link.href);
  });
}

const folderOf = (/** @type {string} */ address) => address.replace(/index\.html$/, "");

/** @param {string} address The page's, with no query. */
export function markOpenPage(address) {
  for (const link of document.querySelectorAll(LINKS)) {
    link.ariaCurrent =
      folderOf(/** @type {HTMLAnchorElement} */ (link).href) === folderOf(address) ? "page" : null;
  }
}
