// The link that an instructor gives to students.

import { copyText } from "../common/clipboard.js";
import { button, div, html, write } from "../common/dom.js";
import { sync } from "../work/sync.js";
import { sendTyped } from "../work/typing.js";

/** What linreg_ui/homework_page/setting.py sends.
 * @typedef {{link: string, needsFile: boolean, onlyLocal: boolean, holds: string, change: {kind: string}}} Data */

const NEEDS_FILE =
  "This data is too large for a link. Press Download as a file, and send students that file with this link.";
const ONLY_LOCAL =
  "This link works only on a computer that is running Linreg Lab. Put the app on a server first, or have " +
  "your students install it.";

/** @type {WeakMap<HTMLElement, (data: Data) => void>} */
const mounted = new WeakMap();

/** @param {HTMLElement} parent */
function mount(parent) {
  const link = html("a", { target: "_blank", rel: "noopener" }, "Student link");
  const [outcome, about, notes] = [html("p", { role: "status" }), html("p"), html("p", { class: "quiet" })];
  /** @type {Data | undefined} */ let shown;
  // Once students may have the link, the assignment is saved even if it was never edited, and so keeps its id.
  const noteSent = () => shown && sync.send(shown.change);
  for (const name of ["click", "pointerdown", "contextmenu"]) link.addEventListener(name, noteSent);
  function copy() {
    sendTyped();
    // A copy is allowed only during the click, and the link would be that of the assignment before the edit.
    const { changes } = sync.tab.entry;
    if (changes.length ? changes.some((change) => change.do !== "sent") : !sync.isSettled)
      return write(outcome, "Your last change is not in the link yet. Press Copy link again.");
    write(
      outcome,
      copyText(link.href) ? "Copied." : "This browser would not copy it. Copy the link by hand.",
    );
    noteSent();
  }
  const buttons = div("buttons", button("Copy link", copy, { class: "primary" }), link, outcome);
  parent.append(div("controls form", buttons, about, notes));
  return (/** @type {Data} */ data) => {
    if (outcome.textContent === "Copied." && link.href !== data.link)
      write(outcome, "The link has changed. Copy it again.");
    [link.href, shown] = [data.link, data];
    write(about, `${data.needsFile ? NEEDS_FILE : ""} ${data.holds}`.trim());
    write(notes, data.onlyLocal ? ONLY_LOCAL : "");
  };
}

/** @param {{parentElement: HTMLElement, data: Data}} component */
export default async function render({ parentElement, data }) {
  await sync.ready;
  const show = mounted.get(parentElement) ?? mount(parentElement);
  mounted.set(parentElement, show);
  show(data);
}
