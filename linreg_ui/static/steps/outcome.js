// What follows from a task: its result, the reply to a prediction, the explanation, or a hint.

import { div, html } from "../common/dom.js";
import { nodesOf, textOf } from "../common/runs.js";
import { filled, replyNodes } from "./card-parts.js";

/** @type {Record<string, string | undefined>} */
const RESULTS = { done: "right", missed: "wrong", seen: "seen" };

/** `fill` gives the block its words. @typedef {{element: HTMLElement, fill: (content: any) => void}} Block */

export class Outcome {
  element = html("div", { class: "words", "data-testid": "outcome" });
  /** The first of the blocks that arrived last. @type {HTMLElement | null} */
  newest = null;
  /** A block stays while its words change, so that only a new one fades in. @type {Map<string, Block>} */
  #blocks = new Map();

  /** @param {string} name @param {string} className */
  #add(name, className) {
    const element = name === "reply" ? div(className) : html("p", { class: className });
    const block = {
      element,
      fill: name === "reply" ? filled(element, replyNodes) : filled(element, nodesOf),
    };
    this.#blocks.set(name, block);
    return block;
  }

  /** Returns the words that are new. @param {import("./card.js").Data} data @param {boolean} isNewTask */
  show({ state, result, reply, paragraphs, hint, isLocked }, isNewTask) {
    /** Each block's name, class, words and content. @type {[string, string, Run[], unknown][]} */
    const all = [
      [`${state} ${textOf(result)}`, `result ${RESULTS[state]}`, result, result],
      ["reply", "reply", reply?.words ?? [], reply],
      ...paragraphs.map((runs, at) => /** @type {(typeof all)[0]} */ ([`${at}`, "paragraph", runs, runs])),
      [`hint ${textOf(hint)}`, "hint", hint, hint],
    ];
    const wanted = all.filter(([, , words]) => words.length);
    for (const [name, { element }] of this.#blocks) {
      if (!isNewTask && wanted.some(([each]) => each === name)) continue;
      element.remove();
      this.#blocks.delete(name);
    }
    const news = wanted.filter(([name]) => !this.#blocks.has(name));
    // A problem's working comes all at once. A step's result comes with its first words, and the rest one by one.
    const firstNew = isLocked || wanted.length <= 2 ? 0 : wanted.length - 1;
    for (const [at, [name, className, , content]] of wanted.entries()) {
      const { element, fill } = this.#blocks.get(name) ?? this.#add(name, className);
      fill(content);
      element.classList.toggle("earlier", at < firstNew);
      if (!element.parentNode) this.element.insertBefore(element, this.element.children[at] ?? null);
    }
    this.newest = /** @type {HTMLElement | undefined} */ (this.element.children[firstNew]) ?? null;
    return news.map(([, , words]) => textOf(words)).join(" ");
  }
}
