// The button that copies the results table.

import { copyText } from "../common/clipboard.js";
import { button, div, html, write } from "../common/dom.js";

/** @param {{parentElement: HTMLElement, data: {text: string}}} component */
export default function render({ parentElement, data }) {
  const outcome = html("p", { role: "status" });
  const copy = button("Copy the table", () =>
    write(
      outcome,
      copyText(data.text)
        ? "Copied. You can paste it into a spreadsheet or a document."
        : "This browser would not copy it. Select the table and copy it yourself.",
    ),
  );
  parentElement.querySelector(".controls")?.remove();
  parentElement.append(div("controls form", div("buttons", copy, outcome)));
}
