// Mouse, touch and arrow keys, all turned into "move this thing to that pixel".

/** @typedef {{x: number, y: number}} Pixel */
/** @typedef {{from: Pixel, move: (to: Pixel) => void}} Grip */
/** @typedef {{begin: () => void, end: () => void, endSoon: () => void}} Session */

/** @type {Record<string, Pixel | undefined>} */
export const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/**
 * @param {SVGElement} element
 * @param {(event: MouseEvent) => Pixel} locate
 * @param {Session} session
 * @param {(pointer: Pixel | null) => Grip} grab Takes hold of the thing; `pointer` is null for the keyboard.
 */
export function draggable(element, locate, session, grab) {
  // Not every browser honours touch-action inside an SVG, and a scroll would cancel the drag.
  element.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });

  /** @type {{id: number, start: Pixel, grip: Grip} | null} */
  let held = null;
  element.addEventListener("pointerdown", (event) => {
    if (held || event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    session.begin();
    held = { id: event.pointerId, start: locate(event), grip: grab(locate(event)) };
  });
  element.addEventListener("pointermove", (event) => {
    if (held?.id !== event.pointerId) return;
    const [{ start, grip }, now] = [held, locate(event)];
    grip.move({ x: grip.from.x + (now.x - start.x), y: grip.from.y + (now.y - start.y) });
  });
  for (const ending of /** @type {const} */ (["pointerup", "lostpointercapture"])) {
    element.addEventListener(ending, (event) => {
      if (held?.id !== event.pointerId) return;
      held = null;
      session.end();
    });
  }

  element.addEventListener("keydown", (event) => {
    const arrow = ARROWS[event.key];
    if (!arrow || event.altKey || event.metaKey || event.ctrlKey) return;
    event.preventDefault();
    const distance = event.shiftKey ? 0.5 : 4;
    session.begin();
    const { from, move } = grab(null);
    move({ x: from.x + arrow.x * distance, y: from.y + arrow.y * distance });
    session.endSoon();
  });
}
