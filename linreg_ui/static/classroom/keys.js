// The instructor's and the student's secret keys, and a student's unsent messages, in the browser's storage.

import { slot } from "../work/storage.js";

export const instructorKey = slot("instructor");

/** The same, whether the code was scanned or typed. @param {string} code */
const plain = (code) => code.toUpperCase().replace(/[^0-9A-Z]/g, "");

/** Browsers already hold keys under this name, so it must not change. @param {string} code */
export const studentKeyIn = (code) => slot(`seat ${plain(code)}`);

/** A student's line or vote, as JSON, until the server has answered for it.
 * @param {"line" | "vote"} kind @param {string} code */
export const unsentIn = (kind, code) => slot(`${kind} ${plain(code)}`);
