// A locked picture can be seen and read, but nothing in it can be moved.

const MOVES = ["pointerdown", "touchstart", "click", "dblclick", "keydown"];

/** Returns the way to lock the picture or to free it. @param {HTMLElement} picture */
export function lockable(picture) {
  const stop = (/** @type {Event} */ event) => picture.matches(".locked") && event.stopPropagation();
  for (const name of MOVES) picture.addEventListener(name, stop, { capture: true, passive: true });
  return (/** @type {boolean} */ isLocked) => {
    picture.classList.toggle("locked", isLocked);
    const controls = isLocked ? ":is(input, button):enabled" : "[data-locked]";
    for (const control of picture.querySelectorAll(controls)) {
      control.toggleAttribute("disabled", isLocked);
      control.toggleAttribute("data-locked", isLocked);
    }
    for (const handle of picture.querySelectorAll(`svg [tabindex="0"], svg [aria-disabled]`)) {
      handle.setAttribute("tabindex", isLocked ? "-1" : "0");
      handle.ariaDisabled = isLocked ? "true" : null;
    }
  };
}
