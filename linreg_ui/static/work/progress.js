// Ticks and marks belong to the browser, and not to one tab's work, so a student who returns still has them.

import { slot } from "./storage.js";

/** `students` has digests that stand for all who have started homework here.
 * @typedef {{ticks: string[], marks: Record<string, boolean>, students: string[]}} Progress */

const stored = slot("progress");

/** @returns {Progress} */
export function storedProgress() {
  try {
    const { ticks, marks, students = [] } = JSON.parse(stored.get() ?? "");
    return { ticks: [...ticks].map(String), marks: { ...marks }, students: [...students].map(String) };
  } catch {
    return { ticks: [], marks: {}, students: [] };
  }
}

/** @type {(progress: Progress) => number} */
const size = ({ ticks, marks, students }) => ticks.length + students.length + Object.keys(marks).length;

/** Adds what Python has. Returns whether the browser has more. @param {Progress} progress */
export function keepProgress(progress) {
  const before = storedProgress();
  const both = {
    ticks: [...new Set([...before.ticks, ...progress.ticks])],
    marks: { ...progress.marks, ...before.marks },
    students: [...new Set([...before.students, ...progress.students])],
  };
  if (size(both) > size(before)) stored.set(JSON.stringify(both));
  return size(both) > size(progress);
}
