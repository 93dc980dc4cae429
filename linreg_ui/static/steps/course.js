// The Course page: lessons with their pictures and ticks, or what the student found in one part of the course.

import { styles, stylesLoaded } from "../board/board.js";
import { giveColours } from "../board/show.js";
import { div, html } from "../common/dom.js";
import { nodesOf } from "../common/runs.js";
import { drawSketch } from "../common/shapes.js";
import { styleSheet } from "../common/styles.js";
import { sync } from "../work/sync.js";
import { whenOpenPageIsChosen } from "../workarounds/page.js";
import { actionButton, sendAll } from "./actions.js";
import { cardStyles, cardStylesLoaded } from "./card.js";
import { setClickerTarget } from "./clicker.js";

/** @import {Action, Change} from "./actions.js" */
/** What linreg_ui/course/overview.py sends.
 * @typedef {{open: Action, question: Run[], picture: import("../common/shapes.js").Sketch | null,
 *   steps: string[], skills: number, earned: number, minutes: number, notes: string[],
 *   finding?: Run[], data?: Run[]}} Lesson
 * @typedef {{title: string, about: Run[], lessons: Lesson[], actions: Action[]}} Part
 * @typedef {{lead: Run[], actions: Action[], parts: Part[], colours: Record<string, string>, toContents?: Change[],
 *   clicker?: {forward: Change[], backward: Change[]} | null}} Data */

const [ownStyles, ownStylesLoaded] = styleSheet(new URL("course.css", import.meta.url));

let leaveSummary = () => {};
whenOpenPageIsChosen(() => leaveSummary());

/** @type {(runs: Run[] | undefined, className: string) => HTMLElement[]} */
const paragraph = (runs, className) =>
  runs?.length ? [html("p", { class: className }, ...nodesOf(runs))] : [];

/** @param {Lesson} lesson */
function progress({ steps, skills, earned, minutes, notes }) {
  const [done, seen] = ["done", "seen"].map((state) => steps.filter((each) => each === state).length);
  const words = `${done} of ${steps.length} steps done`;
  const ticks = html(
    "span",
    { class: "ticks", role: "img", "aria-label": seen ? `${words}, and ${seen} seen` : words },
    ...steps.map((state) => html("i", { class: state }, state === "done" ? "✓" : "")),
  );
  const details = done + seen + earned ? `Skills: ${earned} of ${skills}` : `About ${minutes} minutes`;
  const lines = [details, ...notes].map((note) => html("span", { class: "quiet" }, note));
  return div("progress", ticks, ...lines);
}

/** @param {Lesson} lesson */
const lessonItem = (lesson) =>
  html(
    "li",
    { "data-testid": "course-lesson" },
    div(
      "about",
      actionButton(lesson.open),
      ...paragraph(lesson.question, "question"),
      ...paragraph(lesson.finding, "finding"),
      ...paragraph(lesson.data, "quiet"),
      progress(lesson),
    ),
    ...(lesson.picture ? [div("cover", drawSketch(lesson.picture))] : []),
  );

/** @param {Part} part */
const section = ({ title, about, lessons, actions }) =>
  html(
    "section",
    {},
    html("h2", {}, title),
    ...paragraph(about, "quiet"),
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
  giveColours(sheet, data.colours);
  sheet.classList.toggle("presented", Boolean(data.clicker));
  parentElement.append(sheet);
  setClickerTarget(data.clicker ? { ...data.clicker, isShown: () => sheet.isConnected } : null);
  leaveSummary = () => sheet.isConnected && sendAll(data.toContents ?? []);
}
