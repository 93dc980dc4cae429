// Puts a board on the page. The app, the join page and the applet all use it.

import { div } from "../common/dom.js";

/** Makes each thing's colour a CSS variable. @param {HTMLElement} element @param {Record<string, string>} colours */
export function giveColours(element, colours) {
  for (const [thing, colour] of Object.entries(colours)) element.style.setProperty(`--${thing}`, colour);
}

/** Replaces whatever board the parent holds with a new one.
 * @param {ParentNode} parent @param {Model} model @param {(model: Model) => HTMLElement} build */
export function showBoard(parent, model, build) {
  const board = div("board", build(model));
  giveColours(board, model.data.colours);
  // The student may be about to follow a link, so a move by the keys is sent now.
  board.addEventListener("focusout", () => model.flush());
  parent.querySelector(".board")?.remove();
  parent.append(board);
  // The first pass settles which plots show, and so their sizes. The board is whole before any frame.
  model.redraw();
  for (const plot of model.plots) plot.measure();
  board.querySelector(".plot:not([hidden]) > [role=group]")?.setAttribute("data-testid", "plot");
  model.redraw();
}
