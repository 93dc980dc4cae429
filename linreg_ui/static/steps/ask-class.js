// Lets an instructor who has a class under way put a step's prediction or question to it.

import { backgroundClass } from "../classroom/background.js";
import { showCount, tallyList } from "../classroom/tally.js";
import { div, html, show, singleClickButton, write } from "../common/dom.js";

/** What linreg_ui/lessons/card.py sends. @typedef {{question: string, options: string[], right: number | null}} Askable */

const SHARES = "This sends the question and its options to the phones.";

export class AskClass {
  /** @type {Askable | null} */ #askable = null;
  /** The poll that this card showed while it hid the answer. A tab in which the instructor rehearsed has none. */
  #awaitsAnswer = "";
  #drawn = "";
  #button = singleClickButton("", () => this.#press());
  #words = html("p", { class: "quiet", "data-testid": "voters" });
  #list = div("");
  element = html(
    "div",
    { class: "ask-class", hidden: "" },
    this.#list,
    div("buttons", this.#button, this.#words),
  );

  /** @param {HTMLElement} options The step's own buttons, which show the votes while they are on screen. */
  constructor(options) {
    this.options = options;
  }

  /** @param {Askable | null} askable @param {boolean} isNewStep */
  show(askable, isNewStep) {
    if (isNewStep) this.#awaitsAnswer = "";
    [this.#askable, this.#drawn] = [askable, ""];
    backgroundClass.onChange = () => this.#update();
    this.#update();
  }

  /** The class's poll, if it is on this step's question. */
  get #poll() {
    const [poll, mine] = [backgroundClass.view?.poll, this.#askable];
    const words = (/** @type {Askable} */ { question, options }) => JSON.stringify([question, options]);
    return poll && mine && words(poll) === words(mine) ? poll : null;
  }

  /** Shows the votes, if the class is voting. True if it was. */
  endVoting() {
    // With no connection the votes cannot come, and the lesson must still be able to go on.
    const isVoting = this.#poll?.tally === null && backgroundClass.isOnline;
    if (isVoting) backgroundClass.command("end-voting");
    return isVoting;
  }

  /** The button's words, and the command that it gives. @returns {[string, string, object?]} */
  get #next() {
    const [poll, { question, options, right = null } = {}] = [this.#poll, this.#askable ?? undefined];
    if (!poll) return ["Ask the class", "ask", { question, options }];
    if (!poll.tally) return ["Show the votes", "end-voting"];
    if (poll.right === null && right !== null) return ["Send the answer", "answer", { right }];
    return ["Stop asking", "stop-asking"];
  }

  #press() {
    const [, command, fields] = this.#next;
    backgroundClass.command(command, fields);
  }

  /** The phones get the answer at the moment that this card shows it. */
  #passAnswerOn() {
    const [poll, right] = [this.#poll, this.#askable?.right];
    const name = poll ? `${backgroundClass.view?.code} ${poll.number}` : "";
    if (name && name === this.#awaitsAnswer && right !== null) backgroundClass.command("answer", { right });
    this.#awaitsAnswer = right === null ? name : "";
  }

  #update() {
    const [poll, askable, { view }] = [this.#poll, this.#askable, backgroundClass];
    const canAsk = Boolean(view) && askable?.right === null && this.options.childElementCount > 0;
    show(this.element, canAsk || poll !== null);
    this.#passAnswerOn();
    write(this.#button, this.#next[0]);
    this.#button.classList.toggle("primary", poll?.tally === null);
    const count = `${poll?.voters} of ${view?.students} answered.`;
    write(this.#words, !backgroundClass.isOnline ? "Reconnecting to the class…" : poll ? count : SHARES);
    this.#drawVotes();
  }

  #drawVotes() {
    const poll = this.#poll;
    const tally = poll?.tally ?? null;
    if (this.#drawn === JSON.stringify([tally, poll?.right])) return;
    this.#drawn = JSON.stringify([tally, poll?.right]);
    const buttons = [...this.options.querySelectorAll("button")];
    for (const [position, each] of buttons.entries()) showCount(each, tally, position);
    this.#list.replaceChildren(...(poll && tally && !buttons.length ? [tallyList(poll)] : []));
    show(this.#list, this.#list.childElementCount > 0);
  }
}
