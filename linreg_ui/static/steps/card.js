// The words and buttons of a step: its task, the ways to answer, and what follows from it.

import { div, html, set, write } from "../common/dom.js";
import { nodesOf, textOf } from "../common/runs.js";
import { styleSheet } from "../common/styles.js";
import { boxesIn } from "../work/typing.js";
import { scrollToTop } from "../workarounds/page.js";
import { actionButton, sendAll } from "./actions.js";
import { AskClass } from "./ask-class.js";
import { filled, optionButton, sentenceNodes, sentenceText, skillButton } from "./card-parts.js";
import { Outcome } from "./outcome.js";

/** @import {Action, Change} from "./actions.js" */
/** @import {Reply, Sentence, Skill} from "./card-parts.js" */
/** What linreg_ui/lessons/card.py sends.
 * @typedef {{heading: string, task: Run[], forward: Change[], options: Action[],
 *   boxes: import("../work/typing.js").Box[], state: string, isLocked: boolean, skills: Skill[],
 *   sentence: Sentence, reply: Reply | null,
 *   result: Run[], paragraphs: Run[][], hint: Run[], note: Run[], actions: Action[],
 *   askable: import("./ask-class.js").Askable | null}} Data */

const sheet = styleSheet(new URL("card.css", import.meta.url));
export const cardStyles = sheet[0];
export const cardStylesLoaded = sheet[1];

export class Card {
  #heading = html("p", { class: "heading" });
  #task = html("p", { class: "task", tabindex: -1, "data-testid": "task" });
  #sentence = html("p", { class: "sentence", "data-testid": "sentence" });
  #boxes = div("boxes");
  #actions = div("actions");
  #announcement = html("p", { class: "unseen", role: "status" });
  options = html("div", { class: "options", role: "group", "aria-label": "Your answer" });
  outcome = new Outcome();
  askClass = new AskClass(this.options);
  skills = html("div", { class: "skills", role: "group", "aria-label": "Skills" });
  note = html("p", { class: "quiet source" });
  foot = div("foot", this.askClass.element, this.#actions);
  /** The words. A step places `skills`, `note` and `foot` around them. */
  element = div(
    "card",
    div("before", this.#heading, this.#task, this.#sentence),
    this.options,
    this.#boxes,
    div("after", this.outcome.element, this.#announcement),
  );

  #fillTask = filled(this.#task, nodesOf);
  #fillSentence = filled(this.#sentence, sentenceNodes);
  #fillSkills = filled(this.skills, (/** @type {Skill[]} */ skills) => skills.map(skillButton));
  #fillOptions = filled(this.options, (/** @type {Action[]} */ options) => options.map(optionButton));
  #fillBoxes = boxesIn(this.#boxes, () => sendAll(this.#data?.forward ?? []));
  #fillActions = filled(this.#actions, (/** @type {Action[]} */ actions) =>
    actions.map((action) =>
      set(actionButton(action), action.look === "primary" ? { "data-testid": "onward" } : {}),
    ),
  );
  /** @type {Data | null} */ #data = null;

  /** @param {Data} data @param {boolean} isNewStep */
  show(data, isNewStep) {
    const before = this.#data;
    const isNewTask = isNewStep || data.heading !== before?.heading;
    const root = /** @type {ShadowRoot} */ (this.element.getRootNode());
    const focused = root.activeElement;
    const wasChoosing = this.options.contains(focused) || this.#sentence.contains(focused);
    const place = [...this.#actions.children].indexOf(/** @type {Element} */ (focused));
    this.#data = data;
    for (const button of root.querySelectorAll(".pressed")) button.classList.remove("pressed");
    write(this.#heading, data.heading);
    this.#fillTask(data.task);
    this.#task.dataset.state = data.state;
    this.#fillSkills(data.skills);
    this.#fillSentence(data.sentence);
    this.#fillOptions(data.options);
    this.#fillBoxes(data.boxes);
    for (const box of this.#boxes.querySelectorAll("input")) box.disabled = data.isLocked;
    const news = this.outcome.show(data, isNewTask);
    this.#fillActions(data.actions);
    write(this.note, textOf(data.note));
    this.askClass.show(data.askable, isNewStep);
    if (!before) return;

    if (isNewTask) {
      // A screen reader reads the task when it gets the focus, and so must be told if it has it already.
      write(this.#announcement, focused === this.#task ? textOf(data.task) : "");
      this.#task.focus({ preventScroll: true });
      return scrollToTop();
    }
    const sentence = sentenceText(data.sentence);
    const said = news || (sentence === sentenceText(before.sentence) ? "" : sentence);
    if (said || !this.outcome.newest) write(this.#announcement, said);
    if (focused && (!focused.isConnected || focused.matches(":disabled"))) {
      const isSameState = data.state === before.state;
      this.#nextFocus(wasChoosing, isSameState ? place : -1).focus({ preventScroll: true });
    }
  }

  /** Where the keyboard carries on from, once what it was on has been replaced or disabled.
   * @param {boolean} wasChoosing @param {number} place Which of the actions it was on, if any. */
  #nextFocus(wasChoosing, place) {
    const option =
      this.options.querySelector("[aria-current]:enabled") ?? this.options.querySelector(":enabled");
    const onward = this.#data?.result.length ? this.#actions.firstElementChild : null;
    const next = (wasChoosing ? option : this.#actions.children[place]) ?? onward ?? this.#task;
    return /** @type {HTMLElement} */ (next);
  }
}
