// The button that copies the results table.

import { button, div, html, write } from "../common/dom.js";

/** navigator.clipboard is missing on the plain http of a classroom's network. @param {string} text */
function copyText(text) {
  const [box, focused] = [html("textarea", { readonly: "" }, text), document.activeElement];
  box.style.cssText = "position: fixed; opacity: 0";
  document.body.append(box);
  box.focus();
  box.setSelectionRange(0, text.length);
  const isCopied = document.execCommand("copy");
  box.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return isCopied;
}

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
