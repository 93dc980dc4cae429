// Hands a file or pasted text to Python, by way of the keeper.

import { keeper } from "./keeper.js";

/** A file that is too large is neither read nor saved. Python is told its size, and gives the reason.
 * @param {string} name @param {Blob} content @param {number} mostBytes */
export async function bring(name, content, mostBytes) {
  await keeper.ready;
  const file = content.size > mostBytes ? "" : keeper.tab.hold(await content.arrayBuffer());
  keeper.send({ kind: "upload", name, file, size: content.size });
}
