// One step of a lesson: its words beside its board.

import { isReadyFor, presentBoard, styles } from "../board/board.js";
import { measureHeightAbove } from "../board/height-above.js";
import { div } from "../common/dom.js";
import { styleSheet } from "../common/styles.js";
import { Card } from "./card.js";
import { setClickerTarget } from "./clicker.js";

/** What linreg_ui/lessons/runner.py sends.
 * @typedef {{card: import("./card.js").Data, board: import("../board/model.js").Data,
 *   backward: import("./actions.js").Change[], isPresenting: boolean}} Data */

const [stepStyles, stepStylesLoaded] = styleSheet(new URL("steps.css", import.meta.url));
const [pollStyles, pollStylesLoaded] = styleSheet(new URL("../classroom/poll.css", import.meta.url));

/** @type {WeakMap<ShadowRoot, {card: Card, picture: HTMLElement, frame: HTMLElement, step: string}>} */
const mounted = new WeakMap();

/** @param {ShadowRoot} root */
function mount(root) {
  const [card, picture] = [new Card(), div("picture")];
  const frame = div("sheet", div("step", card.before, card.options, card.boxes, picture, card.after));
  root.adoptedStyleSheets = [...styles, stepStyles, pollStyles];
  root.append(frame);
  measureHeightAbove(picture, card.before);
  return { card, picture, frame, step: "" };
}

/** @param {{parentElement: ShadowRoot, data: Data}} component */
export default async function render({ parentElement, data }) {
  if (!(await isReadyFor(parentElement, data.board, stepStylesLoaded(), pollStylesLoaded()))) return;
  const shown = mounted.get(parentElement) ?? mount(parentElement);
  const { card, picture, frame } = shown;
  mounted.set(parentElement, { ...shown, step: data.board.step });
  const isPredicting = data.card.state === "predicting";
  picture.inert = data.card.isLocked;
  for (const [thing, colour] of Object.entries(data.board.colours))
    frame.style.setProperty(`--${thing}`, colour);
  frame.classList.toggle("predicting", isPredicting);
  frame.classList.toggle("asking", data.card.options.length + data.card.boxes.length > 0 && !isPredicting);
  frame.classList.toggle("pointing", Boolean(data.board.extras.asked));
  const model = presentBoard(picture, data.board);
  card.show(data.card, data.board.step !== shown.step);
  const isShown = () => data.isPresenting && frame.isConnected;
  const first = () => card.askClass.endVoting();
  setClickerTarget({ forward: data.card.forward, backward: data.backward, isShown, first });
  return () => model.flush();
}
