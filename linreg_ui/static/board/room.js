// A board fills the window below the heading, whose height depends on the data's name and on any warning.

/** Keeps the element's `--above` equal to its distance from the top of the page.
 * @param {HTMLElement} element @param {Element[]} neighbours What may stand above it, apart from the heading. */
export function measureRoomAbove(element, ...neighbours) {
  const page = document.querySelector("[data-testid=stMain]");
  const measure = () => {
    if (!element.isConnected) return watcher.disconnect();
    const above = element.getBoundingClientRect().top + (page?.scrollTop ?? 0);
    element.style.setProperty("--above", `${Math.round(above)}px`);
  };
  const watcher = new ResizeObserver(measure);
  for (const each of [...document.querySelectorAll(".st-key-heading"), ...neighbours]) watcher.observe(each);
  measure();
}
