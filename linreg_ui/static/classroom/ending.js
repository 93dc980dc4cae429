// What the instructor's browser does when its class ends, on whichever page is open.

import { endedUnasked, endRequestedFor, instructorKey } from "./keys.js";
import { recordEnd } from "./results.js";

const ENDED = "Your class has ended.";
const UNASKED =
  "Your class has ended, because the server was restarted or the class sat idle. The Class page lists the " +
  "results that were saved. To carry on, start a new class and have the students join it.";

/** Why the class is over, in every tab, unless the instructor ended it or has dismissed this. */
export const unaskedEnd = () => (endedUnasked.get() ? UNASKED : "");

/** Saves the last results, gives up the class's key, and returns what to tell the instructor.
 * @param {string} key @param {import("./socket.js").Closing} closing */
export function classEnded(key, { code, rounds }) {
  // Another tab may have done this already, or started a class since.
  if (instructorKey.get() === key) {
    if (code && rounds) recordEnd(code, rounds);
    if (endRequestedFor.get() !== key) endedUnasked.set("yes");
    endRequestedFor.forget();
    instructorKey.forget();
  }
  return unaskedEnd() || ENDED;
}
