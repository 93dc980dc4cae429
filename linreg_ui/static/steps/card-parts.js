// The pieces of a card: its skills, options, blanks and reply.

import { div, html, set } from "../common/dom.js";
import { nodesOf, textOf } from "../common/runs.js";
import { drawSketch } from "../common/shapes.js";
import { actionButton } from "./actions.js";

/** @import {Action} from "./actions.js" */
/** @typedef {{opening: Action, rights: number, needed: number, isOpen: boolean}} Skill
 * @typedef {{words: Run[], sketches: {caption: string, sketch: import("../common/shapes.js").Sketch}[]}} Reply
 * @typedef {(Run[] | Action)[]} Sentence */

/** An element that is filled again only when its content changes, so that it keeps the focus until then.
 * @template T @param {HTMLElement} element @param {(content: T) => (Node | string)[]} build */
export function filled(element, build) {
  let shown = "";
  return (/** @type {T} */ content) => {
    if (shown === JSON.stringify(content)) return;
    shown = JSON.stringify(content);
    element.replaceChildren(...build(content));
  };
}

/** One mark for each right answer that a skill needs. @type {(rights: number, needed: number) => HTMLElement} */
export const marks = (rights, needed) =>
  html(
    "span",
    { class: "marks", role: "img", "aria-label": `${rights} of ${needed}` },
    ...Array.from({ length: needed }, (_, at) => html("i", at < rights ? { class: "won" } : {})),
  );

/** @param {Skill} skill */
export function skillButton({ opening, rights, needed, isOpen }) {
  const element = set(actionButton(opening), { "aria-current": isOpen, title: textOf(opening.label) });
  element.append(marks(rights, needed));
  return element;
}

/** What a screen reader is told of each look. @type {Record<string, string | undefined>} */
const LOOKS = { empty: "Empty blank", filled: "Filled blank", right: "Right", wrong: "Wrong" };

/** @param {Action} action */
function describedButton(action) {
  const words = action.look.split(" ").flatMap((look) => LOOKS[look] ?? []);
  return set(actionButton(action), words.length ? { "aria-description": words.join(". ") } : {});
}

/** @param {Action} option */
export const optionButton = (option) =>
  set(describedButton(option), option.look ? { "aria-current": true } : {});

/** @param {Sentence} parts */
export const sentenceNodes = (parts) =>
  parts.flatMap((part) => {
    if (Array.isArray(part))
      return textOf(part) === "." ? [html("span", { class: "stop" }, ".")] : nodesOf(part);
    const blank = describedButton(part);
    if (!blank.disabled) set(blank, { "aria-expanded": blank.classList.contains("open") });
    return [blank];
  });

/** The sentence as it is read aloud. @param {Sentence} parts */
export const sentenceText = (parts) =>
  parts
    .map((part) => {
      if (Array.isArray(part)) return textOf(part);
      return part.look.includes("empty") ? `(blank: ${textOf(part.label)})` : textOf(part.label);
    })
    .join("");

/** @param {Reply | null} reply */
export function replyNodes(reply) {
  if (!reply) return [];
  const figures = reply.sketches.map(({ caption, sketch }) =>
    html("figure", {}, drawSketch(sketch), html("figcaption", {}, caption)),
  );
  return [html("p", {}, ...nodesOf(reply.words)), div("sketches", ...figures)];
}
