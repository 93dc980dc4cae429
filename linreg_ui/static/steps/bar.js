// The row of a lesson's steps, and Explore. Any of them can be opened at any time.

import { html } from "../common/dom.js";
import { sync } from "../work/sync.js";
import { sendAll } from "./actions.js";

/** What `place_json` in linreg_ui/lessons/card.py sends.
 * @typedef {{title: string, number: number | null, isTicked: boolean, isSeen?: boolean, isOpen: boolean,
 *   change: import("./actions.js").Change}} Place */

/** @param {Place} place @param {boolean} isQuestion A tick would suggest that its answer is right. */
function item({ title, number, isTicked, isSeen, isOpen, change }, isQuestion) {
  const [noun, state, tick] = isQuestion
    ? ["Question", ", answered", String(number)]
    : ["Step", ", done", "✓"];
  const [look, ending] = isTicked ? ["ticked", state] : isSeen ? ["seen", ", seen"] : ["", ""];
  const name = number ? `${noun} ${number}: ${title}${ending}` : title;
  const element = html(
    "button",
    {
      type: "button",
      "aria-label": name,
      class: number ? `numbered ${look}`.trim() : "explore",
    },
    ...(number ? [html("i", {}, isTicked ? tick : String(number)), " "] : []),
    html("span", {}, title),
  );
  if (look === "seen") element.title = "You have seen this step, but have not done it yourself.";
  if (isOpen) element.setAttribute("aria-current", "step");
  element.addEventListener("click", () => sendAll([change]));
  return element;
}

/** @param {{parentElement: HTMLElement, data: {places: Place[], isHomework?: boolean, hidesData?: boolean}}} component */
export default async function render({ parentElement, data }) {
  await sync.ready;
  const before = parentElement.querySelector(".step-bar");
  const focused = [...(before?.children ?? [])].indexOf(/** @type {Element} */ (document.activeElement));
  const items = data.places.map((place) => item(place, Boolean(data.isHomework)));
  before?.remove();
  parentElement.append(
    html(
      "nav",
      {
        class: data.hidesData ? "step-bar hides-data" : "step-bar",
        "aria-label": data.isHomework ? "Questions" : "Steps of this lesson",
      },
      ...items,
    ),
  );
  items[focused]?.focus();
}
