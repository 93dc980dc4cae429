// Runs the applet: the board of Fit by hand, with this module answering its changes in Python's place.

import { errorBowl } from "../board/arithmetic.js";
import { fitBoard } from "../board/lessons/fit.js";
import { Model } from "../board/model.js";
import { liveText, onlyWhen } from "../board/parts/readouts.js";
import { showBoard } from "../board/show.js";
import { button, div } from "../common/dom.js";
import { leastAbsolute } from "./least-absolute.js";
import { pageParts } from "./page.js";

/** `points` is null until one is moved. `takenBack` is for the Undo after Original data.
 * @typedef {{line: Line, record: Line, recordRestarted: boolean, revealed: boolean, points: Point[] | null,
 *   takenBack: Point[] | null}} Work */

const { place, data: given } = pageParts();
/** @type {Point[]} */
const original = given.points.x.map((/** @type {number} */ x, /** @type {number} */ id) => ({
  id,
  x,
  y: given.points.y[id],
}));
/** It outlasts a reload, but not the tab, so the next student at this computer starts afresh. */
const STORED_AS = `linreg-lab applet 1 ${given.key}`;

/** @type {Work} */
let work = {
  line: given.start,
  record: given.start,
  recordRestarted: false,
  revealed: false,
  points: null,
  takenBack: null,
};
try {
  work = JSON.parse(sessionStorage.getItem(STORED_AS) ?? "null") ?? work;
} catch {} // A sandboxed iframe has no storage.

/** An empty plot has no points of its own to go back to. */
const isChanged = () => work.points !== null && original.length > 0;

/** @returns {import("../board/model.js").Data} */
function boardData() {
  const points = work.points ?? original;
  const bowl = work.points ? errorBowl(points) : given.bowl;
  /** @type {(name: "id" | "x" | "y") => number[]} */
  const column = (name) => points.map((point) => point[name]);
  return {
    ...given,
    ...work,
    ...{ kind: "fit", confirmed: 0, step: "", keeps: [], parts: [], trial: {}, bowl },
    points: { id: column("id"), x: column("x"), y: column("y"), label: null },
    noBestLine: "There is no best line. It needs at least two dots with different x values.",
    extras: {
      ...given.extras,
      nextId: Math.max(original.length - 1, ...column("id")) + 1,
      canRestore: isChanged(),
      canUndoRestore: work.takenBack !== null,
      leastAbsolute: bowl.best && bowl.n <= given.extras.mostRows ? leastAbsolute(points) : null,
    },
  };
}

/** @param {Record<string, unknown>} change */
function apply(change) {
  const { line, record, recordRestarted, revealed } = model;
  work = { ...work, line, record, recordRestarted, revealed };
  if (change.points) work = { ...work, points: model.points, takenBack: null };
  if ("original" in change) {
    const [points, takenBack] = change.original ? [null, work.points] : [work.takenBack, null];
    work = { ...work, points, takenBack, record: line, recordRestarted: model.isMoved };
  }
  try {
    sessionStorage.setItem(STORED_AS, JSON.stringify(work));
  } catch {}
  if (change.points || "original" in change) queueMicrotask(() => model.receive(boardData()));
  return 0;
}

const model = new Model(boardData(), apply);
const restore = button("Restore them", () => {
  model.history.earlier.length = 0;
  model.note({ original: true });
  model.end();
});
const count = liveText(model, () => `You have changed the points, and now have ${model.points.length}.`);
document.querySelector("header")?.append(onlyWhen(model, isChanged, div("buttons quiet", count, restore)));
showBoard(place, model, fitBoard);
