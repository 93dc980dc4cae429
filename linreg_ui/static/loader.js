// What Streamlit runs for every component. linreg_ui/session/component.py puts MODULE before it.
// Safari can crash on a module with a top-level await, so neither this nor any that it loads has one.

/** Shared by every call, since two imports of one module can finish in either order. @type {Promise<any>} */
let loading;

/** @param {{parentElement: HTMLElement | ShadowRoot}} component */
export default async function render(component) {
  const { parentElement } = component;
  try {
    // @ts-expect-error See above.
    loading ??= import(new URL(`app/static/${MODULE}.js`, document.baseURI).href);
    const module = await loading;
    const cleanUp = await module.default(component);
    parentElement.querySelector(".not-loaded")?.remove();
    return cleanUp;
  } catch (error) {
    reportError(error);
    if (parentElement.querySelector(".not-loaded")) return;
    // A browser never asks again for a module that failed to load, until the page is reloaded.
    const retry = Object.assign(document.createElement("button"), { textContent: "Try again" });
    retry.onclick = () => location.reload();
    retry.style.cssText = "min-height: 44px; margin-left: 1em; padding-inline: 1em; font: inherit";
    const notice = Object.assign(document.createElement("p"), { className: "not-loaded", role: "alert" });
    notice.style.cssText = "padding: 0.5em; background: var(--st-background-color); pointer-events: auto";
    notice.append("Part of this page did not load.", retry);
    parentElement.append(notice);
  }
}
