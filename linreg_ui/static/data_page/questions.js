// The reader's questions, each with the cells that it is about, and a button for each answer.

import { div, html, set, singleClickButton } from "../common/dom.js";
import { sync } from "../work/sync.js";
import { cellsOf, scrolling } from "./file-rows.js";

/** @import {Row} from "./file-rows.js" */
/** What linreg_ui/data_page/questions.py sends. One answer serves for all of its `keys`.
 * @typedef {{keys: string[], text: string, options: {key: string, label: string}[], chosen: string | null,
 *   rows: Row[]}} Question */

/** @param {string} upload @param {Question} question */
function draw(upload, { keys, text, options, chosen, rows }) {
  const buttons = options.map(({ key, label }) => {
    const button = singleClickButton(label, () => {
      for (const each of buttons) set(each, { "aria-pressed": each === button });
      sync.send({ kind: "answers", upload, answers: Object.fromEntries(keys.map((each) => [each, key])) });
    });
    return set(button, { "aria-pressed": key === chosen });
  });
  const lines = rows.map((row) =>
    html("tr", {}, html("th", { scope: "row" }, String(row.line)), ...cellsOf(row, "mark")),
  );
  return html(
    "div",
    { class: "question", role: "group", "aria-label": text },
    html("p", {}, text),
    rows.length ? scrolling("The cells concerned", html("tbody", {}, ...lines)) : "",
    div("buttons", ...buttons),
  );
}

/** @type {WeakMap<HTMLElement, string>} */
const drawn = new WeakMap();

/** @param {{parentElement: HTMLElement, data: {upload: string, questions: Question[]}}} component */
export default async function render({ parentElement, data }) {
  await sync.ready;
  if (drawn.get(parentElement) === JSON.stringify(data)) return;
  drawn.set(parentElement, JSON.stringify(data));
  const before = parentElement.querySelector(".questions");
  const hadFocus = before?.matches(":focus-within");
  const questions = data.questions.map((question) => draw(data.upload, question));
  const element = html("div", { class: "controls form questions", tabindex: -1 }, ...questions);
  before?.remove();
  parentElement.append(element);
  if (hadFocus) element.focus({ preventScroll: true });
}
