// Mounts a board in a Streamlit component, and passes it each reply from Python.

import { div } from "../common/dom.js";
import { styleSheet } from "../common/styles.js";
import { sync } from "../work/sync.js";
import { descentBoard } from "./lessons/descent.js";
import { fitBoard } from "./lessons/fit.js";
import { likelihoodBoard } from "./lessons/likelihood.js";
import { predictionBoard } from "./lessons/prediction.js";
import { Model } from "./model.js";

/** @import {Data} from "./model.js" */

/** @type {Record<string, (model: Model) => HTMLElement>} */
const BOARDS = {
  fit: fitBoard,
  descent: descentBoard,
  likelihood: likelihoodBoard,
  prediction: predictionBoard,
};

export const [styles, stylesLoaded] = styleSheet(new URL("board.css", import.meta.url));

/** @type {WeakMap<ShadowRoot, Model>} */
const mounted = new WeakMap();

/** Replaces whatever the root shows with a new board.
 * @param {ShadowRoot} root @param {Model} model @param {(model: Model) => HTMLElement} build */
export function showBoard(root, model, build) {
  const board = div("board", build(model));
  for (const [meaning, colour] of Object.entries(model.data.colours)) {
    board.style.setProperty(`--${meaning}`, colour);
  }
  // A link elsewhere may be next, so a line nudged by the keys is not left waiting.
  board.addEventListener("focusout", () => model.flush());
  root.adoptedStyleSheets = [styles];
  root.querySelector(".board")?.remove();
  root.append(board);
  // The first pass settles which plots show, and so their sizes. The board is whole before any frame.
  model.redraw();
  for (const plot of model.plots) plot.measure();
  model.redraw();
}

/** @type {(data: Data) => string} */
const subjectOf = ({ study, columns, points, bowl }) => JSON.stringify([study, columns, points, bowl]);

/** @param {{parentElement: ShadowRoot, data: Data}} component */
export default async function render({ parentElement, data }) {
  await Promise.all([sync.ready, stylesLoaded()]);
  const current = mounted.get(parentElement);
  // A new session gives the same data a new key. The board stays, with whatever is being typed or dragged.
  if (current && (current.data.key === data.key || subjectOf(current.data) === subjectOf(data))) {
    current.receive(data);
  } else {
    if (current?.busy) current.end();
    const { study, columns, kind } = data;
    const model = new Model(data, (change) =>
      sync.send({ ...change, kind: "board", board: kind, study, columns }),
    );
    mounted.set(parentElement, model);
    showBoard(parentElement, model, BOARDS[data.kind]);
    // The button that brought other data may be far below the plot.
    if (current) parentElement.querySelector(".plot")?.scrollIntoView({ block: "nearest" });
  }
  return () => mounted.get(parentElement)?.flush();
}
