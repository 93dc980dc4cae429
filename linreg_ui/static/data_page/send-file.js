// Hands a file or pasted text to Python.

import { sync } from "../work/sync.js";

/** A file that is too large is neither read nor saved. Python is told its size, and gives the reason.
 * @param {string} name @param {Blob} content @param {number} mostBytes */
export async function sendFile(name, content, mostBytes) {
  await sync.ready;
  const file = content.size > mostBytes ? "" : sync.tab.hold(await content.arrayBuffer());
  sync.send({ kind: "upload", name, file, size: content.size });
}
