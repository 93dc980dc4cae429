// Where a card has more words than room, it scrolls by itself, and keeps the newest in view.

/** Returns the way to bring them into view. @param {import("./card.js").Card} card */
export function followNewest({ element, outcome }) {
  const markEdges = () => {
    const below = element.scrollHeight - element.clientHeight - element.scrollTop;
    element.classList.toggle("more-above", element.scrollTop > 1);
    element.classList.toggle("more-below", below > 1);
    // The keys can scroll only what can have the focus.
    if (element.scrollTop + below > 1) element.tabIndex = 0;
    else if (!element.matches(":focus")) element.removeAttribute("tabindex");
  };
  function follow() {
    const { newest } = outcome;
    const top = newest?.getBoundingClientRect().top ?? 0;
    const height = newest ? outcome.element.getBoundingClientRect().bottom - top : 0;
    element.style.setProperty("--newest", `${Math.ceil(height)}px`);
    const margin = Number.parseFloat(getComputedStyle(element).scrollPaddingTop) || 0;
    element.scrollTop = newest ? newest.offsetTop - margin : 0;
    markEdges();
  }
  element.addEventListener("scroll", markEdges);
  // A change of size in the observer's own callback would be reported as an error.
  const watcher = new ResizeObserver(() => requestAnimationFrame(follow));
  for (const each of [element, outcome.element]) watcher.observe(each);
  return follow;
}
