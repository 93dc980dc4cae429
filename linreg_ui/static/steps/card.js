// The words and buttons of a step: the task before the board, and what follows from it after.

import { div, html, set, write } from "../common/dom.js";
import { nodesOf, textOf } from "../common/runs.js";
import { drawSketch } from "../common/shapes.js";
import { boxesIn } from "../work/typing.js";
import { scrollToTop } from "../workarounds/page.js";
import { actionButton, sendAll } from "./actions.js";
import { AskClass } from "./ask-class.js";
import { prompt } from "./prompt.js";

/** @import {Action, Change} from "./actions.js" */
/** @typedef {{opening: Action, rights: number, needed: number, isOpen: boolean}} Skill
 * @typedef {{words: Run[], sketches: {caption: string, sketch: import("../common/shapes.js").Sketch}[]}} Reply */
/** What linreg_ui/lessons/card.py sends.
 * @typedef {{heading: string, task: Run[], forward: Change[], options: Action[],
 *   boxes: import("../work/typing.js").Box[], state: string, isLocked: boolean, skills: Skill[],
 *   sentence: (Run[] | Action)[], reply: Reply | null,
 *   result: Run[], paragraphs: Run[][], hint: Run[], note: Run[], actions: Action[],
 *   askable: import("./ask-class.js").Askable | null}} Data */

/** @type {(runs: Run[], className?: string) => HTMLElement[]} */
const paragraph = (runs, className = "") =>
  runs.length ? [html("p", { class: className }, ...nodesOf(runs))] : [];

/** An element that is filled again only when its content changes, so that it keeps the focus until then.
 * @template T @param {HTMLElement} element @param {(content: T) => (Node | string)[]} build */
function filled(element, build) {
  let shown = "";
  return (/** @type {T} */ content) => {
    if (shown === JSON.stringify(content)) return;
    shown = JSON.stringify(content);
    element.replaceChildren(...build(content));
  };
}

export class Card {
  #heading = html("p", { class: "heading" });
  #task = html("p", { class: "task", tabindex: -1, "data-testid": "task" });
  options = html("div", { class: "options", role: "group", "aria-label": "Your answer" });
  boxes = div("boxes");
  #words = html("div", { class: "words", "data-testid": "outcome" });
  #actions = div("actions");
  #note = html("p", { class: "quiet" });
  #announcement = html("p", { class: "unseen", role: "status" });
  #prompt = prompt(this.#words, () => this.#showOutcome());
  askClass = new AskClass(this.options);
  #skills = html("div", { class: "skills", role: "group", "aria-label": "Skills" });
  #sentence = html("p", { class: "sentence", "data-testid": "sentence" });
  before = div("before", this.#heading, this.#skills, this.#task, this.#sentence);
  after = div(
    "after",
    this.#words,
    this.askClass.element,
    this.#actions,
    this.#note,
    this.#announcement,
    this.#prompt.element,
  );

  #fillTask = filled(this.#task, nodesOf);
  #fillOptions = filled(this.options, (/** @type {Action[]} */ options) => options.map(actionButton));
  #fillBoxes = boxesIn(this.boxes, () => sendAll(this.#data?.forward ?? []));
  #fillActions = filled(this.#actions, (/** @type {Action[]} */ actions) =>
    actions.map((action) =>
      set(actionButton(action), action.look === "primary" ? { "data-testid": "onward" } : {}),
    ),
  );
  #fillSkills = filled(this.#skills, (/** @type {Skill[]} */ skills) =>
    skills.map(({ opening, rights, needed, isOpen }) => {
      const element = set(actionButton(opening), { "aria-current": isOpen });
      element.append(` ${rights} of ${needed}`);
      return element;
    }),
  );
  #fillSentence = filled(this.#sentence, (/** @type {Data["sentence"]} */ parts) =>
    parts.flatMap((part) => (Array.isArray(part) ? nodesOf(part) : [actionButton(part)])),
  );
  #fillWords = filled(
    this.#words,
    (/** @type {Pick<Data, "result" | "state" | "reply" | "paragraphs" | "hint">} */ it) => [
      ...paragraph(it.result, it.state === "done" ? "result right" : "result wrong"),
      ...paragraph(it.reply?.words ?? [], "reply"),
      ...(it.reply?.sketches ?? []).map(({ caption, sketch }) =>
        html("figure", {}, drawSketch(sketch), html("figcaption", {}, caption)),
      ),
      ...it.paragraphs.flatMap((runs) => paragraph(runs)),
      ...paragraph(it.hint, "hint"),
    ],
  );
  /** @type {Data | null} */ #data = null;

  #showOutcome() {
    this.after.scrollIntoView({ block: "nearest", behavior: "smooth" });
  }

  /** @param {Data} data @param {boolean} isNewStep */
  show(data, isNewStep) {
    const { heading, task, options, actions, result, state, reply, paragraphs, hint, note } = data;
    const before = this.#data;
    const root = /** @type {ShadowRoot} */ (this.before.getRootNode());
    const focused = root.activeElement;
    this.#data = data;
    for (const button of root.querySelectorAll(".pressed")) button.classList.remove("pressed");
    write(this.#heading, heading);
    this.#fillTask(task);
    this.#task.dataset.state = state;
    this.#fillSkills(data.skills);
    this.#fillSentence(data.sentence);
    this.#fillOptions(options);
    this.#fillBoxes(data.boxes);
    this.#fillWords({ result, state, reply, paragraphs, hint });
    this.#fillActions(actions);
    write(this.#note, textOf(note));
    this.before.classList.toggle("done", result.length > 0 && options.length === 0);
    for (const [position, { look }] of options.entries()) {
      if (look) this.options.children[position].setAttribute("aria-current", "true");
    }
    this.askClass.show(data.askable, isNewStep);
    if (!before) return;

    const isNewTask = isNewStep || heading !== before.heading;
    const isNewResult =
      !isNewTask && JSON.stringify([result, options]) !== JSON.stringify([before.result, before.options]);
    const news = isNewResult ? [result, ...paragraphs] : [hint];
    write(this.#announcement, isNewTask ? "" : news.map(textOf).join(" "));
    if (isNewTask || options.length || data.boxes.length) this.#prompt.tell("", false);
    else if (isNewResult) this.#prompt.tell(result.length ? "✓ Done. Read on below ↓" : "", true);
    else if (textOf(hint) !== textOf(before.hint)) this.#prompt.tell(textOf(hint), false);
    if (isNewTask) {
      this.#task.focus({ preventScroll: true });
      scrollToTop();
    } else if (focused && !focused.isConnected) {
      // The button that was pressed has been replaced, and the keyboard should carry on from near it.
      const next =
        (result.length > 0 && this.#actions.firstElementChild) ||
        this.options.querySelector("[aria-current]");
      if (next instanceof HTMLElement) next.focus({ preventScroll: true });
    }
    if (isNewResult && options.length) this.#showOutcome();
  }
}
