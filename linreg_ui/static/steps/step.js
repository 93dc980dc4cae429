// One step of a lesson: its words beside its board.

import { isReadyFor, presentBoard, styles } from "../board/board.js";
import { measureHeightAbove } from "../board/height-above.js";
import { giveColours } from "../board/show.js";
import { div } from "../common/dom.js";
import { styleSheet } from "../common/styles.js";
import { Card, cardStyles, cardStylesLoaded } from "./card.js";
import { setClickerTarget } from "./clicker.js";
import { Lighting } from "./lighting.js";
import { lockable } from "./lock.js";
import { followNewest } from "./newest-words.js";

/** What linreg_ui/lessons/runner.py sends.
 * @typedef {{card: import("./card.js").Data, board: import("../board/model.js").Data,
 *   backward: import("./actions.js").Change[], isPresenting: boolean}} Data */

const [stepStyles, stepStylesLoaded] = styleSheet(new URL("steps.css", import.meta.url));
const [pollStyles, pollStylesLoaded] = styleSheet(new URL("../classroom/poll.css", import.meta.url));

const BUTTONS = ":is(.actions, .options) *";

/** @type {WeakMap<ShadowRoot, ReturnType<typeof mount>>} */
const mounted = new WeakMap();

/** On a phone, words that arrive during a drag must not move the plot under the finger.
 * @param {HTMLElement} picture @param {HTMLElement} words */
function holdDuringDrags(picture, words) {
  const hold = () => words.style.setProperty("--held", `${words.getBoundingClientRect().height}px`);
  picture.addEventListener("pointerdown", hold, true);
  for (const ending of ["pointerup", "pointercancel", "pointerleave"]) {
    picture.addEventListener(ending, () => words.style.removeProperty("--held"));
  }
}

/** A button's answer may bring other words under the pointer, and the second half of a double click is not
 * meant for them. @param {HTMLElement} frame */
function ignoreSecondClicks(frame) {
  let beganOnButton = false;
  /** @param {MouseEvent} event */
  function ignore(event) {
    if (event.detail === 1) beganOnButton = event.target instanceof Element && event.target.matches(BUTTONS);
    if (event.detail < 2 || !beganOnButton) return;
    event.preventDefault();
    event.stopPropagation();
  }
  frame.addEventListener("mousedown", ignore, true);
  frame.addEventListener("click", (event) => event.detail > 1 && ignore(event), true);
}

/** @param {ShadowRoot} root */
function mount(root) {
  const [card, picture] = [new Card(), div("picture")];
  const frame = div("sheet", div("step", card.skills, card.element, picture, card.note, card.foot));
  const lighting = new Lighting(card.element, picture);
  root.adoptedStyleSheets = [...styles, cardStyles, stepStyles, pollStyles, lighting.sheet];
  root.append(frame);
  measureHeightAbove(frame);
  holdDuringDrags(picture, card.element);
  ignoreSecondClicks(frame);
  return { card, picture, frame, lighting, lock: lockable(picture), follow: followNewest(card), step: "" };
}

/** @param {{parentElement: ShadowRoot, data: Data}} component */
export default async function render({ parentElement, data }) {
  const sheets = [cardStylesLoaded(), stepStylesLoaded(), pollStylesLoaded()];
  if (!(await isReadyFor(parentElement, data.board, ...sheets))) return;
  const shown = mounted.get(parentElement) ?? mount(parentElement);
  const { card, picture, frame } = shown;
  mounted.set(parentElement, { ...shown, step: data.board.step });
  frame.dataset.step = data.board.step;
  giveColours(frame, data.board.colours);
  frame.classList.toggle("predicting", data.card.state === "predicting");
  frame.classList.toggle("problem", data.card.skills.length > 0);
  frame.classList.toggle("over", data.card.result.length > 0);
  // The words come first, since the picture has the room that they leave.
  card.show(data.card, data.board.step !== shown.step);
  shown.follow();
  shown.lock(false); // The board decides which of its controls are disabled when it is free.
  const model = presentBoard(picture, data.board);
  shown.lock(data.card.isLocked);
  shown.lighting.update();
  const isShown = () => data.isPresenting && frame.isConnected;
  const first = () => card.askClass.endVoting();
  setClickerTarget({ forward: data.card.forward, backward: data.backward, isShown, first });
  return () => model.flush();
}
