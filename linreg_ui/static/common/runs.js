// Shows a sentence that Python has split into runs of text. A term in it opens its definition.

import { button, html } from "./dom.js";

/** What linreg_ui/wording/runs.py sends. @typedef {{text: string, isBold: boolean, term: string | null, thing?: string}} Run */

/** The event that asks widgets/glossary.js to show a definition. */
export const DEFINE_EVENT = "linreg-define";

/** @param {string} text @param {string} term */
function termButton(text, term) {
  const ask = () =>
    element.dispatchEvent(new CustomEvent(DEFINE_EVENT, { detail: term, bubbles: true, composed: true }));
  const element = button(text, ask, { class: "term", "aria-haspopup": "dialog" });
  return element;
}

/** Keeps a sum, or a point such as (2, 5), on one line. A long sum may break before a sign, since it would
 * otherwise break inside a number. @param {string} text */
const unbroken = (text) =>
  text
    .replace(/ ([=×/÷−+]) /g, "\u00a0$1\u00a0")
    .replace(/(\(−?[\d.]+,) /g, "$1\u00a0")
    .replace(/[^ ]{25,}/g, (sum) => sum.replace(/\u00a0([=+−])\u00a0/g, " $1\u00a0"));

/** Gives words the colour of the thing that they name. @param {HTMLElement} words @param {string} [thing] */
function coloured(words, thing) {
  if (!thing) return words;
  words.classList.add("named");
  words.dataset.thing = thing;
  words.style.setProperty("--tone", `var(--${thing}, var(--ink))`);
  return words;
}

/** @param {Run[]} runs @returns {(Node | string)[]} */
export const nodesOf = (runs) =>
  runs.map(({ text, isBold, term, thing }, position) => {
    // A line can break after a button, so the punctuation that follows a term is kept with it.
    const closing = (/** @type {number} */ at) =>
      (runs[at]?.term && runs[at + 1]?.text.match(/^[.,:]/)?.[0]) || "";
    if (term) {
      return html("span", { class: "unbroken" }, coloured(termButton(text, term), thing), closing(position));
    }
    const rest = unbroken(text.slice(closing(position - 1).length));
    return isBold || thing ? coloured(html(isBold ? "b" : "span", {}, rest), thing) : rest;
  });

/** @param {Run[]} runs */
export const textOf = (runs) => runs.map(({ text }) => text).join("");
