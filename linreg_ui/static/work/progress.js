// Ticks and marks belong to the browser, and not to one tab's work, so a student who returns still has them.

import { slot } from "./storage.js";

/** @typedef {{ticks: string[], marks: Record<string, boolean>}} Progress */

const stored = slot("progress");

/** @returns {Progress} */
export function storedProgress() {
  try {
    const { ticks, marks } = JSON.parse(stored.get() ?? "");
    return { ticks: [...ticks].map(String), marks: { ...marks } };
  } catch {
    return { ticks: [], marks: {} };
  }
}

/** @type {(progress: Progress) => number} */
const size = ({ ticks, marks }) => ticks.length + Object.keys(marks).length;

/** Adds what Python has. Returns whether the browser has more. @param {Progress} progress */
export function keepProgress(progress) {
  const before = storedProgress();
  const both = {
    ticks: [...new Set([...before.ticks, ...progress.ticks])],
    marks: { ...progress.marks, ...before.marks },
  };
  if (size(both) > size(before)) stored.set(JSON.stringify(both));
  return size(both) > size(progress);
}
