// Mounts a board in a component of the page, and passes it each reply from Python.

import { styleSheet } from "../common/styles.js";
import { sync } from "../work/sync.js";
import { containerOf } from "../workarounds/page.js";
import { measureHeightAbove } from "./height-above.js";
import { correlationBoard } from "./lessons/correlation.js";
import { fitBoard } from "./lessons/fit.js";
import { guessBoard } from "./lessons/guess.js";
import { leastSquaresBoard } from "./lessons/least-squares.js";
import { lineBoard } from "./lessons/line.js";
import { predictionBoard } from "./lessons/prediction.js";
import { rSquaredBoard } from "./lessons/r-squared.js";
import { Model } from "./model.js";
import { drawMarker } from "./parts/marker.js";
import { drawShapes } from "./parts/shapes.js";
import { showBoard } from "./show.js";

/** @import {Data} from "./model.js" */

/** @typedef {(model: Model) => HTMLElement} Builder */

/** @type {Record<string, Builder>} */
const boards = {
  correlation: correlationBoard,
  fit: fitBoard,
  guess: guessBoard,
  "least-squares": leastSquaresBoard,
  line: lineBoard,
  prediction: predictionBoard,
  "r-squared": rSquaredBoard,
};

/** The boards of the later lessons are fetched when first shown, which keeps a first visit small.
 * @type {Record<string, () => Promise<Builder>>} */
const LATER = {
  beyond: async () => (await import("./lessons/beyond.js")).beyondBoard,
  causes: async () => (await import("./lessons/causes.js")).causesBoard,
  crop: async () => (await import("./lessons/crop.js")).cropBoard,
  degrees: async () => (await import("./lessons/curves.js")).degreesBoard,
  descent: async () => (await import("./lessons/descent.js")).descentBoard,
  families: async () => (await import("./lessons/families.js")).familiesBoard,
  folds: async () => (await import("./lessons/curves.js")).foldsBoard,
  frames: async () => (await import("./lessons/frames.js")).framesBoard,
  leverage: async () => (await import("./lessons/leverage.js")).leverageBoard,
  likelihood: async () => (await import("./lessons/likelihood.js")).likelihoodBoard,
  paths: async () => (await import("./lessons/paths.js")).pathsBoard,
  penalties: async () => (await import("./lessons/curves.js")).penaltiesBoard,
  resamples: async () => (await import("./lessons/resamples.js")).resamplesBoard,
  shuffles: async () => (await import("./lessons/shuffles.js")).shufflesBoard,
};

const sheets = ["board.css", "stacked.css", "simulation.css"].map((name) =>
  styleSheet(new URL(name, import.meta.url)),
);
export const styles = sheets.map(([sheet]) => sheet);
export const stylesLoaded = () => Promise.all(sheets.map(([, loaded]) => loaded()));

/** @type {WeakMap<ParentNode, Model>} */
const mounted = new WeakMap();

/** @type {WeakMap<ParentNode, Data>} */
const latest = new WeakMap();

/** Waits until this board can be shown. False if newer data has come to the component meanwhile.
 * @param {ParentNode} component @param {Data} data @param {Promise<unknown>[]} more What else it needs. */
export async function isReadyFor(component, data, ...more) {
  latest.set(component, data);
  const builder = boards[data.kind] ?? LATER[data.kind]();
  [boards[data.kind]] = await Promise.all([builder, sync.ready, stylesLoaded(), ...more]);
  return latest.get(component) === data;
}

/** Sorts a board's change into the student's own work, the step's trial and Guess r.
 * Returns the last change's number.
 * In a problem, what was moved is the answer, and goes with the change that `sendsAs` gives.
 * @param {Data} data @param {Record<string, unknown>} change */
function send({ study, columns, kind, step, keeps, sendsAs }, { game, ...change }) {
  if (sendsAs) return sync.send({ ...sendsAs, line: change.line, trial: change });
  const fields = Object.entries(change);
  const own = fields.filter(([name]) => keeps.includes(name));
  const trial = fields.filter(([name]) => !keeps.includes(name) && name !== "record");
  const changes = [
    ...(game ? [{ kind: "guess", ...game }] : []),
    ...(own.length ? [{ kind: "board", board: kind, step, study, columns, ...Object.fromEntries(own) }] : []),
    ...(trial.length ? [{ kind: "step", step, study, columns, trial: Object.fromEntries(trial) }] : []),
  ];
  return Math.max(0, ...changes.map((each) => sync.send(each)));
}

/** The site's first board comes from another computer, whose sums can differ in their last digits.
 * @type {(name: string, value: unknown) => unknown} */
const rounded = (_, value) => (typeof value === "number" ? value.toPrecision(10) : value);

/** @type {(data: Data) => string} */
const subjectOf = ({ study, columns, step, kind, points, bowl, xLabel, yLabel }) =>
  JSON.stringify([study, columns, step, kind, points, xLabel, yLabel]) + JSON.stringify(bowl, rounded);

/** Adds what Python can ask for on any kind of board. @type {(build: Builder) => Builder} */
const withOverlays = (build) => (model) => {
  const element = build(model);
  for (const plot of model.plots) drawShapes(model, plot);
  if (model.data.marker) drawMarker(model, model.plots[0], model.data.marker);
  return element;
};

/** Gives the data to the parent's board, or to a new board if it is about something else.
 * @param {ParentNode} parent @param {Data} data */
export function presentBoard(parent, data) {
  const current = mounted.get(parent);
  // A new session gives the same data a new key. The board stays, with whatever is being typed or dragged.
  const isSame = current && (current.data.key === data.key || subjectOf(current.data) === subjectOf(data));
  if (isSame && current.data.builtFor === data.builtFor) {
    current.receive(data);
    return current;
  }
  if (current?.busy) current.end();
  /** @type {Model} */
  const model = new Model(data, (change) => send(model.data, change));
  mounted.set(parent, model);
  showBoard(parent, model, withOverlays(boards[data.kind]));
  return model;
}

/** @param {{parentElement: ShadowRoot, data: Data}} component */
export default async function render({ parentElement, data }) {
  if (!(await isReadyFor(parentElement, data))) return;
  parentElement.adoptedStyleSheets = styles;
  const before = mounted.get(parentElement);
  if (!before) measureHeightAbove(containerOf(parentElement));
  const model = presentBoard(parentElement, data);
  // The button that brought other data may be far below the plot.
  const isOtherData = before && model !== before && before.data.builtFor === data.builtFor;
  if (isOtherData) parentElement.querySelector(".plot")?.scrollIntoView({ block: "nearest" });
  return () => model.flush();
}
