// A class's written answers to one question, side by side, each with a box for its mark.

import { div, html, set, show } from "../common/dom.js";
import { sync } from "../work/sync.js";
import { typedBox } from "../work/typing.js";

/** What linreg_ui/homework_page/marking.py sends.
 * @typedef {{name: string, asked: string, words: string, box: import("../work/typing.js").Box, isRefused: boolean}} Answer */

/** @type {WeakMap<HTMLElement, {subject: string, updates: ((answer: Answer) => void)[]}>} */
const mounted = new WeakMap();

/** @param {Answer} answer */
function card({ name, asked, words, box }) {
  const { input, update } = typedBox(box);
  set(input, { "aria-label": box.label, inputmode: "decimal" });
  const refusal = html("p", { class: "problem", role: "status" }, "Type a number from 0 to 1.");
  const element = html(
    "li",
    {},
    html("b", { dir: "auto" }, name),
    ...(asked ? [html("p", { class: "quiet", dir: "auto" }, asked)] : []),
    html("p", { class: "words", dir: "auto" }, words),
    html("label", {}, "Mark", input),
    refusal,
  );
  /** @param {Answer} answer */
  function take(answer) {
    update(answer.box.text);
    show(refusal, answer.isRefused);
  }
  return { element, take };
}

/** @param {{parentElement: HTMLElement, data: {answers: Answer[]}}} component */
export default async function render({ parentElement, data: { answers } }) {
  await sync.ready;
  const subject = JSON.stringify(answers.map(({ box, asked }) => [box.change, asked]));
  if (mounted.get(parentElement)?.subject !== subject) {
    const cards = answers.map(card);
    parentElement.querySelector(".controls")?.remove();
    parentElement.append(
      div("controls", html("ul", { class: "written" }, ...cards.map(({ element }) => element))),
    );
    mounted.set(parentElement, { subject, updates: cards.map(({ take }) => take) });
  }
  for (const [at, answer] of answers.entries()) mounted.get(parentElement)?.updates[at](answer);
}
