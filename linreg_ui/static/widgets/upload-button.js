// The Menu's way to upload a file. It leads to Your data, which says how the file was read.

import { button, div, html } from "../common/dom.js";
import { sendFile } from "../data_page/send-file.js";
import { sync } from "../work/sync.js";
import { closePanel } from "./top-bar.js";

/** @param {{parentElement: HTMLElement,
 *   data: {mostBytes: number, toPage: import("../steps/actions.js").Change}}} component */
export default function render({ parentElement, data }) {
  if (parentElement.querySelector("button")) return;
  const problem = html("p", { class: "problem", role: "status" });
  const input = html("input", { type: "file", hidden: "" });
  input.oncancel = () => input.remove();
  input.onchange = async () => {
    const [file] = input.files ?? [];
    input.value = ""; // Otherwise, choosing the same file again would fire no event.
    input.remove();
    if (!file) return;
    try {
      await sendFile(file.name, file, data.mostBytes);
    } catch {
      problem.textContent = `This browser could not open ${file.name}. Check that it is a file, and try again.`;
      return;
    }
    sync.send(data.toPage);
    closePanel();
  };
  function choose() {
    problem.textContent = "";
    parentElement.append(input); // Safari reports a choice only to an input that is on the page.
    input.click();
  }
  parentElement.append(div("controls form", button("Upload a file", choose), problem));
}
