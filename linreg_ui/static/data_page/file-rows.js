// Rows of a file as it was saved.

import { html } from "../common/dom.js";

/** What linreg_ui/data_page/file_view.py sends. `markedCells` are positions in `cells`.
 * @typedef {{line: number, cells: string[], role: "" | "names" | "used" | "out", reason: string,
 *   markedCells: number[]}} Row */

/** @param {Row} row @param {"mark" | "del"} tag The element that marks a cell. */
export const cellsOf = ({ cells, markedCells }, tag) =>
  cells.map((cell, at) => html("td", {}, markedCells.includes(at) && cell ? html(tag, {}, cell) : cell));

/** It can be scrolled by keyboard too. @param {string} label @param {HTMLElement} body */
export const scrolling = (label, body) =>
  html(
    "div",
    { class: "grid file", role: "region", "aria-label": label, tabindex: 0 },
    html("table", {}, body),
  );
