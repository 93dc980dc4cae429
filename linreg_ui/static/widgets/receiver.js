// The component that brings each reply from Python to work/sync.js.

import { instructorKey } from "../classroom/keys.js";
import { sync } from "../work/sync.js";

// Only an instructor with a class under way needs this module.
if (instructorKey.get()) import("../classroom/results.js").then((results) => results.recordInBackground());

/** @param {{data: import("../work/sync.js").Reply}} component */
export default async function render({ data }) {
  await sync.ready;
  sync.receive(data);
}
