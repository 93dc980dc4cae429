// Lets an instructor who has a class under way put a step's prediction or question to it.

import { backgroundClass } from "../classroom/background.js";
import { unaskedEnd } from "../classroom/ending.js";
import { showCount, tallyList } from "../classroom/tally.js";
import { div, html, show, singleClickButton, write } from "../common/dom.js";

/** What linreg_ui/lessons/card.py sends. @typedef {{question: string, options: string[], right: number | null}} Askable */

/** A clicker's second press within this time is a slip, and must not show the answer on top of the votes. */
const DOUBLE_PRESS_MS = 600;

/** A button's words, and the command that it gives. @typedef {[string, string, object?]} Offer */
/** @type {Offer} */
const STOP = ["Stop asking", "stop-asking"];

export class AskClass {
  /** @type {Askable | null} */ #askable = null;
  /** The poll that this card showed while it hid the answer. A tab in which the instructor rehearsed has none. */
  #awaitsAnswer = "";
  #hadPoll = false;
  #votingEndedAt = 0;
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
    if (isNewStep) [this.#awaitsAnswer, this.#hadPoll] = ["", false];
    [this.#askable, this.#drawn] = [askable, ""];
    backgroundClass.onChange = () => this.#update();
    this.#update();
  }

  /** The class's poll, if it is on this step's question, and the step has not been started again since. */
  get #poll() {
    const [poll, mine] = [backgroundClass.view?.poll, this.#askable];
    const words = (/** @type {Askable} */ { question, options }) =>
      JSON.stringify([question, [...options].sort()]);
    const isMine =
      poll && mine && words(poll) === words(mine) && (poll.right === null || mine.right !== null);
    return isMine ? poll : null;
  }

  /** Where the poll has one of this card's options. A tab that did not ask may show them in another order.
   * @param {number | null | undefined} position */
  #inPoll(position) {
    return this.#poll?.options.indexOf(this.#askable?.options[position ?? -1] ?? "") ?? -1;
  }

  /** For a clicker's press: shows the votes, if the class is voting. True if that has used up the press. */
  endVoting() {
    if (Date.now() - this.#votingEndedAt < DOUBLE_PRESS_MS) return true;
    // With no connection the votes cannot come, and the lesson must still be able to go on.
    if (this.#poll?.tally !== null || !backgroundClass.isOnline) return false;
    this.#votingEndedAt = Date.now();
    backgroundClass.command("end-voting");
    return true;
  }

  /** What is said, and what can be done next. @returns {[string, Offer?]} */
  get #state() {
    const [poll, askable, { view }] = [this.#poll, this.#askable, backgroundClass];
    // A class that has ended by itself has a notice of its own.
    if (!view)
      return [
        this.#hadPoll && !unaskedEnd() ? "Your class has ended. You can start another under Class." : "",
      ];
    const hasOptions = this.options.childElementCount > 0;
    if (!poll) {
      const earlier = "The phones still show an earlier question.";
      if (askable?.right !== null || !hasOptions) return view.poll ? [earlier, STOP] : [""];
      const sends = "This sends the question and its options to the phones.";
      return [view.poll?.right === null ? earlier : sends, ["Ask the class", "ask", askable]];
    }
    const count = `${poll.voters} of ${view.students} answered.`;
    if (!poll.tally) return [count, ["Show the votes", "end-voting"]];
    // Beside an explanation there is room for one line at most.
    if (poll.right !== null) {
      return [
        hasOptions
          ? ""
          : `In your class, ${poll.tally[poll.right]} of ${poll.voters} predicted the right answer.`,
      ];
    }
    // No button takes the place of Show the votes, where a second click would land on it.
    return askable?.right === null
      ? [count]
      : [count, ["Send the answer", "answer", { right: this.#inPoll(askable?.right) }]];
  }

  #press() {
    const [, [, command, fields] = STOP] = this.#state;
    backgroundClass.command(command, fields);
  }

  /** The phones get the answer at the moment that this card shows it. */
  #passAnswerOn() {
    const [poll, right] = [this.#poll, this.#askable?.right];
    const name = poll ? `${backgroundClass.view?.code} ${poll.number}` : "";
    if (name && name === this.#awaitsAnswer && right !== null) {
      backgroundClass.command("answer", { right: this.#inPoll(right) });
    }
    this.#awaitsAnswer = right === null ? name : "";
  }

  #update() {
    this.#passAnswerOn();
    if (backgroundClass.view) this.#hadPoll = this.#poll !== null;
    const [words, offer] = this.#state;
    show(this.element, words !== "");
    show(this.#button, Boolean(offer));
    write(this.#button, offer?.[0] ?? "");
    this.#button.classList.toggle("primary", this.#poll?.tally === null);
    write(
      this.#words,
      backgroundClass.view && !backgroundClass.isOnline ? "Reconnecting to the class…" : words,
    );
    this.#drawVotes();
  }

  #drawVotes() {
    const poll = this.#poll;
    const tally = poll?.tally ?? null;
    if (this.#drawn === JSON.stringify(tally)) return;
    this.#drawn = JSON.stringify(tally);
    const buttons = [...this.options.querySelectorAll("button")];
    for (const [position, each] of buttons.entries()) showCount(each, tally, this.#inPoll(position));
    const isDuringTask = poll && tally && !buttons.length && this.#askable?.right === null;
    this.#list.replaceChildren(
      ...(isDuringTask ? [html("p", { class: "quiet" }, poll.question), tallyList(poll)] : []),
    );
    show(this.#list, Boolean(isDuringTask));
  }
}
