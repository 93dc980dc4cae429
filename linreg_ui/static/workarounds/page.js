// Finds the parts of Streamlit's page that boards and steps need. Each function also works without Streamlit.

/** The element that scrolls. In Streamlit it is not the document. */
export const scroller = () => document.querySelector("[data-testid=stMain]") ?? document.documentElement;

export const scrollToTop = () => scroller().scrollTo({ top: 0 });

/** The class that Streamlit gives an element with this key. The style sheets find it by that in both hosts.
 * @param {string} key */
export const keyClass = (key) => `st-key-${key}`;

/** The lesson's heading, which stands above a board. */
export const headings = () => [...document.querySelectorAll(".st-key-heading")];

/** The element that gives a component its size on the page. @param {ShadowRoot} component */
export const containerOf = ({ host }) =>
  /** @type {HTMLElement} */ (host.closest(".stElementContainer") ?? host);

/** The Menu's link to the open page, which linreg_ui/navigation.py puts in a container of its own. */
const OPEN_LINK = ".st-key-open-page a";

/** Streamlit tells a screen reader nothing of which link that is, and gives the first page's link no address. */
export function mendPageLinks() {
  document.querySelector(OPEN_LINK)?.setAttribute("aria-current", "page");
  document.querySelector('[data-testid=stPageLink-NavLink][href=""]')?.setAttribute("href", "./");
}

/** @param {Event} event */
const isOnOpenLink = ({ target }) => target instanceof Element && target.closest(OPEN_LINK);

/** Calls the action when the Menu's link to the open page is pressed. @param {() => void} action */
export function whenOpenPageIsChosen(action) {
  document.addEventListener("click", (event) => isOnOpenLink(event) && action(), true);
}

/** Streamlit would open that page anew, and add a step to the browser's history. */
export function ignoreOpenLink() {
  /** @param {Event} event */
  function ignore(event) {
    if (!isOnOpenLink(event)) return;
    event.preventDefault();
    event.stopPropagation();
  }
  document.addEventListener("click", ignore, true);
}
