// The top bar's buttons, Menu and Tools. Each shows a panel that the host has drawn and panels.css hides.

import { button, div, html, set, svg } from "../common/dom.js";
import { ignoreOpenLink, keyClass, mendPageLinks, scroller } from "../workarounds/page.js";
import { savingWarning } from "./saved-status.js";

const MENU_ICON = "M3 5h14M3 10h14M3 15h14";
const TOOLS_ICON = "M3 6h7m4 0h3M3 14h3m4 0h7M14 6a2 2 0 1 0 0 .01M10 14a2 2 0 1 0 0 .01";

/** The panel that is open, and its button. @type {{panel: HTMLElement, opener: HTMLElement} | null} */
let open = null;

/** The focus goes back to the panel's button, unless it has already gone elsewhere. */
export function closePanel() {
  if (!open) return;
  const { panel, opener } = open;
  open = null;
  const focused = document.activeElement;
  if (focused === document.body || panel.contains(focused)) opener.focus({ preventScroll: true });
  for (const box of panel.querySelectorAll("[popover]"))
    if (box instanceof HTMLElement) box.togglePopover(false);
  set(opener, { "aria-expanded": false });
  document.documentElement.removeAttribute("data-panel");
}

/** @param {string} label @param {string} icon */
function panelButton(label, icon) {
  const key = label.toLowerCase();
  function toggle() {
    const wasOpen = open?.opener === opener;
    closePanel();
    const panel = document.querySelector(`.${keyClass(key)}`);
    if (wasOpen || !(panel instanceof HTMLElement)) return;
    open = { panel, opener };
    set(opener, { "aria-expanded": true });
    set(document.documentElement, { "data-panel": key });
    mendPageLinks();
    set(panel, { role: "dialog", "aria-label": label, tabindex: -1 }).focus({ preventScroll: true });
  }
  const opener = button(label, toggle, {
    class: "opener",
    "aria-haspopup": "dialog",
    "aria-expanded": false,
  });
  opener.prepend(svg("svg", { viewBox: "0 0 20 20", "aria-hidden": true }, svg("path", { d: icon })));
  return opener;
}

const [menu, tools] = [panelButton("Menu", MENU_ICON), panelButton("Tools", TOOLS_ICON)];
const logo = html("img", { src: new URL("../logo.svg", import.meta.url).href, alt: "Linreg Lab" });
// On a phone it lies over the page while a panel is open, so that the tap that closes one presses nothing else.
const shade = div("shade");
shade.onclick = closePanel;
const bar = div("top-bar", shade, menu, logo, savingWarning(), tools);

/** Streamlit draws a panel's lists and boxes outside the page's own element, and they count as inside.
 * @param {Event} event */
function closeIfOutside({ target }) {
  if (!open || !(target instanceof Element) || !scroller().contains(target)) return;
  if (![open.panel, open.opener, shade].some((part) => part.contains(target))) closePanel();
}
addEventListener("pointerdown", closeIfOutside, true);
// A press on a part that takes no focus gives it to the element that scrolls, and Safari's buttons take none.
addEventListener("focusin", (event) => event.target === scroller() || closeIfOutside(event), true);
addEventListener("popstate", closePanel);
ignoreOpenLink();
addEventListener(
  "keydown",
  ({ key }) => {
    const hasOpenPart = open?.panel.querySelector("[aria-expanded=true], dialog[open]");
    if (key === "Escape" && !hasOpenPart) closePanel();
  },
  true,
);
addEventListener(
  "click",
  ({ target }) => {
    if (!(target instanceof Element)) return;
    if (target.closest(`.${keyClass("pages")} a`)) closePanel();
    else if (target.closest(`.${keyClass("title-row")} p`)) menu.click(); // The line that names the data.
  },
  true,
);

/** @param {HTMLElement} parent */
export function mountBar(parent) {
  if (bar.parentElement !== parent) parent.append(bar);
}

/** @param {{parentElement: HTMLElement}} component */
export default function render({ parentElement }) {
  mountBar(parentElement);
}
