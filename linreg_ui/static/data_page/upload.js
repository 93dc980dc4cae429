// The Upload tab: choose a file, or drop one.

import { dropZone } from "../common/drop-zone.js";
import { sendFile } from "./send-file.js";

/** @param {{parentElement: HTMLElement, data: {mostBytes: number}}} component */
export default function render({ parentElement, data }) {
  if (parentElement.querySelector(".drop-zone")) return;
  /** @param {File[]} files */
  async function take(files) {
    let problem;
    for (const file of files) {
      await sendFile(file.name, file, data.mostBytes).catch(() => {
        problem = `This browser could not open ${file.name}. Check that it is a file, and try again.`;
      });
    }
    return problem;
  }
  const words = "or drop it here. It can be CSV, TSV, text, a web table or a workbook (.xlsx, .xls or .ods).";
  parentElement.append(dropZone("Choose a file", words, take));
}
