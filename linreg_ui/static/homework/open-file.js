// Opens an assignment's file.

import { dropZone } from "../common/drop-zone.js";
import { sync } from "../work/sync.js";

const LARGEST = 1_000_000;

/** @param {{parentElement: HTMLElement, data: {kind: string}}} component `data` is the change to send. */
export default async function render({ parentElement, data }) {
  await sync.ready;
  if (parentElement.querySelector(".drop-zone")) return;
  /** @param {File[]} files */
  async function take([file]) {
    if (file.size > LARGEST) return `${file.name} is too large to be an assignment.`;
    const text = await file.text().catch(() => null);
    if (text === null) return `This browser could not open ${file.name}.`;
    sync.send({ ...data, text });
  }
  parentElement.append(dropZone("Open an assignment's file", "or drop it here.", take));
}
