// The component that brings each reply from Python to work/sync.js.

import { backgroundClass } from "../classroom/background.js";
import { sync } from "../work/sync.js";

backgroundClass.connect();

/** @param {{data: import("../work/sync.js").Reply}} component */
export default async function render({ data }) {
  await sync.ready;
  sync.receive(data);
}
