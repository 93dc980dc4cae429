// Check yourself in Explore: the cards of all a lesson's questions, one below another.

import { styles, stylesLoaded } from "../board/board.js";
import { div, set } from "../common/dom.js";
import { textOf } from "../common/runs.js";
import { styleSheet } from "../common/styles.js";
import { sync } from "../work/sync.js";
import { Card, cardStyles, cardStylesLoaded } from "./card.js";

/** What linreg_ui/lessons/check_yourself.py sends.
 * @typedef {{cards: (import("./card.js").Data & {id: string})[]}} Data */

const [ownStyles, ownStylesLoaded] = styleSheet(new URL("check-yourself.css", import.meta.url));

/** @type {WeakMap<ShadowRoot, Map<string, Card>>} */
const mounted = new WeakMap();

/** @type {Record<string, number | undefined>} */
const ARROWS = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

/** @param {KeyboardEvent} event */
function chooseByArrow(event) {
  const [step, from] = [ARROWS[event.key], /** @type {HTMLElement} */ (event.target)];
  if (!step || event.altKey || event.metaKey || event.ctrlKey) return;
  event.preventDefault();
  const options = /** @type {HTMLElement[]} */ ([...(from.parentElement?.children ?? [])]);
  const next = options.at((options.indexOf(from) + step) % options.length);
  next?.focus();
  next?.click();
}

/** Shows a card with its options as radio buttons, of which Tab stops at one. @param {Card} card @param {Data["cards"][0]} sent */
function show(card, sent) {
  const options = () => /** @type {HTMLElement[]} */ ([...card.options.children]);
  const focused = options().findIndex((option) => option.matches(":focus"));
  card.show(sent, false);
  set(card.options, { role: "radiogroup", "aria-label": textOf(sent.task) });
  const chosen = sent.options.findIndex(({ look }) => look);
  for (const [at, option] of options().entries()) {
    set(option, {
      role: "radio",
      "aria-checked": at === chosen,
      tabindex: at === Math.max(chosen, 0) ? 0 : -1,
    });
  }
  options()[focused]?.focus({ preventScroll: true });
}

/** @param {ShadowRoot} root @param {string[]} ids */
function mount(root, ids) {
  const cards = new Map(ids.map((id) => [id, new Card()]));
  const questions = [...cards.values()].map((card) => div("question", card.element));
  for (const { options } of cards.values()) options.addEventListener("keydown", chooseByArrow);
  root.adoptedStyleSheets = [...styles, cardStyles, ownStyles];
  root.querySelector(".sheet")?.remove();
  root.append(div("sheet board", div("check-yourself", ...questions)));
  mounted.set(root, cards);
  return cards;
}

/** @param {{parentElement: ShadowRoot, data: Data}} component */
export default async function render({ parentElement, data }) {
  await Promise.all([sync.ready, stylesLoaded(), cardStylesLoaded(), ownStylesLoaded()]);
  const [ids, shown] = [data.cards.map(({ id }) => id), mounted.get(parentElement)];
  const cards = shown && [...shown.keys()].join() === ids.join() ? shown : mount(parentElement, ids);
  for (const sent of data.cards) show(/** @type {Card} */ (cards.get(sent.id)), sent);
}
