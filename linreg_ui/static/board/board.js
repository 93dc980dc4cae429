// Mounts a board in a Streamlit component, and passes it each reply from Python.

import { styleSheet } from "../common/styles.js";
import { sync } from "../work/sync.js";
import { correlationBoard } from "./lessons/correlation.js";
import { degreesBoard, foldsBoard, penaltiesBoard } from "./lessons/curves.js";
import { descentBoard } from "./lessons/descent.js";
import { fitBoard } from "./lessons/fit.js";
import { framesBoard } from "./lessons/frames.js";
import { guessBoard } from "./lessons/guess.js";
import { leastSquaresBoard } from "./lessons/least-squares.js";
import { leverageBoard } from "./lessons/leverage.js";
import { likelihoodBoard } from "./lessons/likelihood.js";
import { lineBoard } from "./lessons/line.js";
import { pathsBoard } from "./lessons/paths.js";
import { predictionBoard } from "./lessons/prediction.js";
import { rSquaredBoard } from "./lessons/r-squared.js";
import { resamplesBoard } from "./lessons/resamples.js";
import { shufflesBoard } from "./lessons/shuffles.js";
import { Model } from "./model.js";
import { showBoard } from "./show.js";

/** @import {Data} from "./model.js" */

/** @type {Record<string, (model: Model) => HTMLElement>} */
const BOARDS = {
  correlation: correlationBoard,
  degrees: degreesBoard,
  descent: descentBoard,
  fit: fitBoard,
  folds: foldsBoard,
  frames: framesBoard,
  guess: guessBoard,
  "least-squares": leastSquaresBoard,
  leverage: leverageBoard,
  likelihood: likelihoodBoard,
  line: lineBoard,
  paths: pathsBoard,
  penalties: penaltiesBoard,
  prediction: predictionBoard,
  "r-squared": rSquaredBoard,
  resamples: resamplesBoard,
  shuffles: shufflesBoard,
};

const sheets = ["board.css", "stacked.css", "simulation.css"].map((name) =>
  styleSheet(new URL(name, import.meta.url)),
);
export const styles = sheets.map(([sheet]) => sheet);
export const stylesLoaded = () => Promise.all(sheets.map(([, loaded]) => loaded()));

/** @type {WeakMap<ParentNode, Model>} */
const mounted = new WeakMap();

/** Sorts a board's change into the student's own work, the step's trial and Guess r. Returns its number.
 * @param {Data} data @param {Record<string, unknown>} change */
function send({ study, columns, kind, step, keeps }, { game, ...change }) {
  const fields = Object.entries(change);
  const own = fields.filter(([name]) => keeps.includes(name));
  const trial = fields.filter(([name]) => !keeps.includes(name) && name !== "record");
  const changes = [
    ...(game ? [{ kind: "guess", ...game }] : []),
    ...(own.length ? [{ kind: "board", board: kind, study, columns, ...Object.fromEntries(own) }] : []),
    ...(trial.length ? [{ kind: "step", step, study, columns, trial: Object.fromEntries(trial) }] : []),
  ];
  return Math.max(0, ...changes.map((each) => sync.send(each)));
}

/** @type {(data: Data) => string} */
const subjectOf = ({ study, columns, step, kind, points, bowl }) =>
  JSON.stringify([study, columns, step, kind, points, bowl]);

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
  showBoard(parent, model, BOARDS[data.kind]);
  return model;
}

/** @param {{parentElement: ShadowRoot, data: Data}} component */
export default async function render({ parentElement, data }) {
  await Promise.all([sync.ready, stylesLoaded()]);
  parentElement.adoptedStyleSheets = styles;
  const before = mounted.get(parentElement);
  const model = presentBoard(parentElement, data);
  // The button that brought other data may be far below the plot.
  const isOtherData = before && model !== before && before.data.builtFor === data.builtFor;
  if (isOtherData) parentElement.querySelector(".plot")?.scrollIntoView({ block: "nearest" });
  return () => model.flush();
}
