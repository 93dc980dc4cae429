// The part of the Share box that saves the applet. It says what the file will hold before it is saved.

import { div, html, set, write } from "../common/dom.js";
import { downloadButton } from "../work/downloads.js";
import { keepDraft } from "../work/drafts.js";
import { sync } from "../work/sync.js";

/** What linreg_ui/widgets/share.py sends.
 * @type {{study: string, contents: string, task: string, longestTask: number}} */
let subject;
const about = html("p");
const task = html("textarea", { rows: 3, dir: "auto" });
const status = html("p", { role: "status" });
const wanted = () => ({ kind: "applet", study: subject.study, contents: subject.contents, task: task.value });
const form = div(
  "controls form divided",
  about,
  html("label", {}, "Its task. Type here to set your own.", task),
  div("buttons", downloadButton("Download applet", "fit-by-hand.html", wanted, status), status),
);
sync.ready.then(() => keepDraft(task, "task"));

/** @param {{parentElement: HTMLElement, data: typeof subject}} component */
export default async function render({ parentElement, data }) {
  await sync.ready;
  subject = data;
  write(
    about,
    `The applet is Fit by hand as one file that needs no server. It holds ${data.contents}. ` +
      "It holds no other column, and whoever has the file has this data.",
  );
  set(task, { placeholder: data.task, maxlength: data.longestTask });
  if (form.parentElement !== parentElement) parentElement.append(form);
}
