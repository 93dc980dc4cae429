// The Share box: a link, a choice of whether it carries the student's data, and a button that copies it.

import { button, div, html, show, write } from "../common/dom.js";

/** What linreg_ui/widgets/share.py sends. `withData` is there if the plain link lacks a file or edits.
 * @typedef {{link: string, carriesData: boolean, onlyLocal: boolean, lacksMovedDots: boolean,
 *   withData: {columns: string, link: string, problem: string} | null}} Data */

const WARNING = "Whoever holds this link holds the data.";
const MOVED_DOTS = "A dot that you moved in this step will be back where it started.";
const ONLY_LOCAL =
  "This address leads to the reader's own computer, so it works only where Linreg Lab is running.";

/** @param {{parentElement: HTMLElement, data: Data}} component */
export default function render({ parentElement, data }) {
  const { withData } = data;
  const before = /** @type {HTMLInputElement | null} */ (parentElement.querySelector("input"));
  const tick = html("input", { type: "checkbox", "data-columns": withData?.columns ?? "" });
  // The student agreed to share these columns, and no others.
  tick.checked = Boolean(before?.checked && before.dataset.columns === withData?.columns);
  const about = html("p");
  const box = html("textarea", { rows: 3, readonly: "", spellcheck: false, "aria-label": "Link" });
  const outcome = html("p", { role: "status" });

  function copyLink() {
    box.focus();
    box.setSelectionRange(0, box.value.length);
    // navigator.clipboard is missing on the plain http of a classroom's network.
    const isCopied = document.execCommand("copy");
    write(outcome, isCopied ? "Copied." : "This browser would not copy it. Copy the selected text yourself.");
    if (isCopied) copy.focus();
  }
  const copy = button("Copy link", copyLink, { class: "primary" });

  function describe() {
    if (!withData)
      return data.carriesData ? WARNING : "This link opens the same lesson, data, columns and line.";
    if (tick.checked)
      return withData.problem || `It carries the rows in use of ${withData.columns}. ${WARNING}`;
    return `As it is, this link opens the lesson without your file or your edits. It can carry ${withData.columns}.`;
  }
  tick.onchange = () => {
    box.value = withData && tick.checked ? withData.link : data.link;
    for (const part of [box, copy]) show(part, Boolean(box.value));
    write(about, data.lacksMovedDots ? `${describe()} ${MOVED_DOTS}` : describe());
    write(outcome, "");
  };
  tick.onchange(new Event("change"));

  parentElement.querySelector(".controls")?.remove();
  parentElement.append(
    div(
      "controls form",
      ...(withData ? [html("label", { class: "tick" }, tick, "Put the data in the link")] : []),
      about,
      box,
      div("buttons", copy, outcome),
      html("p", { class: "quiet" }, data.onlyLocal ? ONLY_LOCAL : ""),
    ),
  );
}
