// On a phone the sidebar covers most of the page.

const isPhone = () => matchMedia("(width < 768px)").matches;

// Streamlit leaves it open after a page has been chosen in it.
document.addEventListener("click", ({ target }) => {
  const isPageLink = target instanceof Element && target.closest("[data-testid=stSidebarNavLink]");
  const close = document.querySelector("[data-testid=stSidebarCollapseButton] button");
  if (isPageLink && isPhone() && close instanceof HTMLElement) close.click();
});

// A tap beside it closes it, and must not also press what is under the finger.
let isClosingTap = false;
document.addEventListener(
  "pointerdown",
  ({ target }) => {
    const isOpen = document.querySelector("[data-testid=stSidebar][data-collapsed=false]")?.checkVisibility();
    const isOnPage = target instanceof Element && target.closest("[data-testid=stMain]");
    isClosingTap = Boolean(isPhone() && isOpen && isOnPage);
  },
  true,
);
document.addEventListener(
  "click",
  (event) => {
    if (isClosingTap && event.detail > 0) {
      event.stopPropagation();
      event.preventDefault();
    }
    isClosingTap = false;
  },
  true,
);

export default function render() {}
