// The Course page: lessons with their ticks, or what the student found in one part of the course.

import { styles, stylesLoaded } from "../board/board.js";
import { div, html } from "../common/dom.js";
import { nodesOf } from "../common/runs.js";
import { styleSheet } from "../common/styles.js";
import { sync } from "../work/sync.js";
import { whenOpenPageIsChosen } from "../workarounds/page.js";
import { actionButton, sendAll } from "./actions.js";
import { cardStyles, cardStylesLoaded } from "./card.js";
import { setClickerTarget } from "./clicker.js";

/** @import {Action, Change} from "./actions.js" */
/** What linreg_ui/course/overview.py sends.
 * @typedef {{open: Action, words: Run[], ticks: boolean[], details: string}} Lesson
 * @typedef {{title: string, about: Run[], lessons: Lesson[], actions: Action[]}} Part
 * @typedef {{lead: Run[], actions: Action[], parts: Part[], toContents?: Change[],
 *   clicker?: {forward: Change[], backward: Change[]} | null}} Data */

const [ownStyles, ownStylesLoaded] = styleSheet(new URL("course.css", import.meta.url));

let leaveSummary = () => {};
whenOpenPageIsChosen(() => leaveSummary());

/** @param {Lesson} lesson */
function lessonItem({ open, words, ticks, details }) {
  const done = ticks.filter(Boolean).length;
  const tickRow = html(
    "span",
    { class: "ticks", role: "img", "aria-label": `${done} of ${ticks.length} steps done` },
    ...ticks.map((isTicked) => html("i", { class: isTicked ? "ticked" : "" }, isTicked ? "✓" : "")),
  );
  return html(
    "li",
    { "data-testid": "course-lesson" },
    actionButton(open),
    html("p", {}, ...nodesOf(words)),
    div("progress", tickRow, html("span", { class: "quiet" }, details)),
  );
}

/** @param {Part} part */
const section = ({ title, about, lessons, actions }) =>
  html(
    "section",
    {},
    html("h2", {}, title),
    html("p", { class: "quiet" }, ...nodesOf(about)),
    ...(lessons.length ? [html("ol", {}, ...lessons.map(lessonItem))] : []),
    div("actions", ...actions.map(actionButton)),
  );

/** @param {{parentElement: ShadowRoot, data: Data}} component */
export default async function render({ parentElement, data }) {
  await Promise.all([sync.ready, stylesLoaded(), cardStylesLoaded(), ownStylesLoaded()]);
  parentElement.adoptedStyleSheets = [...styles, cardStyles, ownStyles];
  parentElement.querySelector(".sheet")?.remove();
  const lead = html("p", { class: "task" }, ...nodesOf(data.lead));
  const actions = div("actions", ...data.actions.map(actionButton));
  const sheet = div("sheet board", div("course", lead, actions, ...data.parts.map(section)));
  sheet.classList.toggle("presented", Boolean(data.clicker));
  parentElement.append(sheet);
  setClickerTarget(data.clicker ? { ...data.clicker, isShown: () => sheet.isConnected } : null);
  leaveSummary = () => sheet.isConnected && sendAll(data.toContents ?? []);
}
