// The component that brings each reply from Python to the keeper.

import { hostKey } from "../classroom/seats.js";
import { keeper } from "./keeper.js";

// Only an instructor with a class under way needs this module.
if (hostKey.get()) import("../classroom/results.js").then((results) => results.recordInBackground());

/** @param {{data: import("./keeper.js").Reply}} component */
export default async function render({ data }) {
  await keeper.ready;
  keeper.receive(data);
}
