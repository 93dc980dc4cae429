// Pointing at a coloured word lights the thing that it names in the picture, and dims the rest.

const WORD = ".named:not(button *)";
const MARKS = ".plot :is(canvas, line, path, circle, ellipse, rect, polygon, polyline, text):not(.axes *)";

export class Lighting {
  /** A rule, unlike a class, also reaches the shapes that are drawn while the word is pointed at. */
  sheet = new CSSStyleSheet();
  /** @type {HTMLElement | null} */ #hovered = null;
  /** @type {HTMLElement | null} */ #focused = null;

  /** @param {HTMLElement} words @param {HTMLElement} picture */
  constructor(words, picture) {
    this.words = words;
    this.picture = picture;
    /** @type {(event: Event) => HTMLElement | null} */
    const wordOf = ({ target }) => /** @type {Element} */ (target).closest(WORD);
    /** @type {(hovered: HTMLElement | null, focused: HTMLElement | null) => void} */
    const point = (hovered, focused) => {
      [this.#hovered, this.#focused] = [hovered, focused];
      this.#light();
    };
    // Words that arrive under a resting pointer are not being pointed at.
    words.addEventListener("pointermove", (event) => point(wordOf(event), this.#focused));
    words.addEventListener("pointerleave", () => point(null, this.#focused));
    words.addEventListener("focusin", (event) => point(null, wordOf(event)));
    words.addEventListener("focusout", () => point(this.#hovered, null));
    words.addEventListener("click", (event) => point(this.#hovered, wordOf(event)));
    picture.addEventListener("pointerdown", () => point(null, null), true);
  }

  /** For after the words have changed. Tab stops once for each thing, and not in words that have been read. */
  update() {
    const stops = new Set();
    for (const word of /** @type {NodeListOf<HTMLElement>} */ (this.words.querySelectorAll(WORD))) {
      const isRead = word.closest(".earlier, .over .task");
      if (!word.matches("button")) word.tabIndex = isRead || stops.has(word.dataset.thing) ? -1 : 0;
      if (!isRead) stops.add(word.dataset.thing);
    }
    this.#light();
  }

  #light() {
    const thing = [this.#hovered, this.#focused].find((word) => word?.isConnected)?.dataset.thing ?? "";
    const named = `[data-thing~="${thing}"]`;
    const lit = this.picture.querySelector(named) ? thing : "";
    if (lit === this.picture.dataset.lit) return;
    this.picture.dataset.lit = lit;
    const others = `:is(${MARKS}, [data-thing]:not(.plot *, [data-thing] *)):not(${named}, ${named} *, :has(${named}))`;
    this.sheet.replaceSync(
      lit &&
        `.picture ${others} { opacity: 0.22; }
        .picture .plot ${named}:not(${named} *) { filter: drop-shadow(0 0 0.18em var(--${lit})); }`,
    );
  }
}
