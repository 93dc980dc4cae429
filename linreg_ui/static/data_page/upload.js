// The Upload tab: choose a file, or drop one.

import { button, div, html, write } from "../common/dom.js";
import { sendFile } from "./send-file.js";

/** @param {{parentElement: HTMLElement, data: {mostBytes: number}}} component */
export default function render({ parentElement, data }) {
  if (parentElement.querySelector(".drop-zone")) return;
  const problem = html("p", { class: "problem", role: "status" });
  /** @param {FileList | null | undefined} files */
  async function take(files) {
    write(problem, "");
    for (const file of [...(files ?? [])]) {
      await sendFile(file.name, file, data.mostBytes).catch(() =>
        write(problem, `This browser could not open ${file.name}. Check that it is a file, and try again.`),
      );
    }
  }

  const input = html("input", { type: "file", hidden: "" });
  input.onchange = async () => {
    await take(input.files);
    input.value = ""; // Or choosing the same file again, after saving it anew, would do nothing.
  };
  const zone = div(
    "controls drop-zone",
    input,
    button("Choose a file", () => input.click()),
    html("p", {}, "or drop it here. It can be CSV, TSV, text or a workbook (.xlsx, .xls or .ods)."),
    problem,
  );
  zone.ondragover = (event) => {
    event.preventDefault();
    zone.classList.add("over");
  };
  zone.ondragleave = () => zone.classList.remove("over");
  zone.ondrop = (event) => {
    event.preventDefault();
    zone.classList.remove("over");
    take(event.dataTransfer?.files);
  };
  parentElement.append(zone);
}
