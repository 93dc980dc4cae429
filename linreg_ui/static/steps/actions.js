// Buttons that send the changes that Python has given them.

import { html } from "../common/dom.js";
import { nodesOf } from "../common/runs.js";
import { drawSketch } from "../common/shapes.js";
import { sync } from "../work/sync.js";
import { sendTyped } from "../work/typing.js";

/** What linreg_ui/lessons/card.py sends.
 * @typedef {{kind: string} & Record<string, unknown>} Change
 * @typedef {{label: Run[], changes: Change[], look: string, sketch?: import("../common/shapes.js").Sketch}} Action */

/** @param {Change[]} changes */
export function sendAll(changes) {
  sendTyped();
  for (const change of changes) sync.send(change);
}

/** A button for the action. It ignores a second click and a held key, which were meant for the button that
 * it replaced. @param {Action} action */
export function actionButton({ label, changes, look, sketch }) {
  const words = label.map((run) => ({ ...run, term: null }));
  const element = html("button", { type: "button", class: look }, html("span", {}, ...nodesOf(words)));
  if (sketch) element.prepend(drawSketch(sketch));
  element.disabled = changes.length === 0;
  element.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
  element.addEventListener("click", ({ detail }) => {
    if (detail > 1) return;
    element.classList.add("pressed");
    sendAll(changes);
  });
  return element;
}
