// The instructor's and the student's secret keys, in the browser's storage, and the class's code, in the address.

import { slot } from "../work/storage.js";

export const instructorKey = slot("instructor");

/** The same, whether the code was scanned or typed. @param {string} code */
const plain = (code) => code.toUpperCase().replace(/[^0-9A-Z]/g, "");

/** Browsers already hold keys under this name, so it must not change. @param {string} code */
export const studentKeyIn = (code) => slot(`seat ${plain(code)}`);

/** The student's line with its round, as JSON, until the server has answered for it. @param {string} code */
export const unsentLineIn = (code) => slot(`line ${plain(code)}`);

export const codeInAddress = () =>
  new URLSearchParams(location.hash.slice(1)).get("class")?.slice(0, 40) ?? "";

/** The rest of the address is the student's own data and line, and stays. @param {string} code */
export function putCodeInAddress(code) {
  const address = new URL(location.href);
  const fragment = new URLSearchParams(address.hash.slice(1));
  address.searchParams.set("join", "1");
  fragment.set("class", code);
  address.hash = String(fragment);
  history.replaceState(history.state, "", address);
}
