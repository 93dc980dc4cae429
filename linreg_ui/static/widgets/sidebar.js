// On a phone the sidebar covers the page, and Streamlit leaves it open after a page has been chosen in it.

document.addEventListener("click", ({ target }) => {
  const isPageLink = target instanceof Element && target.closest("[data-testid=stSidebarNavLink]");
  const close = document.querySelector("[data-testid=stSidebarCollapseButton] button");
  if (isPageLink && matchMedia("(width < 768px)").matches && close instanceof HTMLElement) close.click();
});

export default function render() {}
