// How many of the class chose each option, as a bar behind its words.

import { html } from "../common/dom.js";

/** @import {Poll} from "./socket.js" */

/** Adds the count to an option's element. With no tally, it takes the count away.
 * @param {HTMLElement} option @param {number[] | null} tally @param {number} position */
export function showCount(option, tally, position) {
  option.querySelector(".count")?.remove();
  option.classList.toggle("tallied", tally !== null);
  if (!tally) return;
  const [count, total] = [tally[position], tally.reduce((sum, each) => sum + each)];
  option.style.setProperty("--share", `${total && (100 * count) / total}%`);
  const words = `${count.toLocaleString("en")} ${count === 1 ? "vote" : "votes"}`;
  option.append(html("b", { class: "count", "data-testid": "votes" }, words));
}

/** The options of a poll whose voting has ended. @param {Poll} poll */
export function tallyList({ options, tally, right, vote, late }) {
  const rows = options.map((words, position) => {
    const notes = [
      position === right && "the right answer",
      position === vote && (late === undefined ? "your answer" : "your earlier answer"),
      position === late && "your late answer",
    ].filter(Boolean);
    const label = html(
      "span",
      {},
      words,
      notes.length ? html("small", {}, ` (${notes.join(", and ")})`) : "",
    );
    const row = html("li", { class: position === right ? "right" : "" }, label);
    showCount(row, tally, position);
    return row;
  });
  return html("ul", { class: "tally", "aria-label": "The class's votes" }, ...rows);
}
