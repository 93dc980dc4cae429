// Says whose homework is open, with a button for the next student at a shared computer.

import { div, html } from "../common/dom.js";
import { sendAll } from "../steps/actions.js";
import { sync } from "../work/sync.js";

/** What linreg_ui/homework_page/doing.py sends.
 * @typedef {{name: string, id: string, change: {kind: string}}} Data */

/** @param {{parentElement: HTMLElement, data: Data}} component */
export default async function render({ parentElement, data: { name, id, change } }) {
  await sync.ready;
  const button = html("button", { type: "button", class: "quiet" }, "Not you?");
  button.onclick = () => sendAll([change]);
  const who = html("p", { "data-testid": "student" }, html("bdi", {}, name), " (", html("bdi", {}, id), ")");
  parentElement.querySelector(".student")?.remove();
  parentElement.append(div("controls student", who, button));
}
