// The Hand in box. The name and the comments are saved with the work, and go to the server only with a download.

import { div, html } from "../common/dom.js";
import { downloadButton } from "../work/downloads.js";
import { keepDraft } from "../work/drafts.js";
import { sync } from "../work/sync.js";

const PROMPT = "What surprised you? What would you want to find out next?";
const name = html("input", { dir: "auto", autocomplete: "off" });
const comments = html("textarea", { rows: 5, dir: "auto", placeholder: PROMPT });
const status = html("p", { role: "status" });
/** @type {{study: string, model: string}} */
let subject;

/** @type {(kind: string) => Parameters<typeof downloadButton>[2]} */
const wanted = (kind) => () => ({ kind, ...subject, name: name.value, comments: comments.value });
const form = div(
  "controls form",
  html("label", {}, "Your name (optional)", name),
  html("label", {}, "Your reading of the results", comments),
  div(
    "buttons",
    Object.assign(downloadButton("Download report", "regression-report.html", wanted("report"), status), {
      className: "primary",
    }),
    downloadButton("Download zip", "regression-report.zip", wanted("zip"), status),
    status,
  ),
);
// Saved work has the comments under the name "reading".
sync.ready.then(() => [keepDraft(name, "name"), keepDraft(comments, "reading")]);

/** @param {{parentElement: HTMLElement, data: typeof subject}} component */
export default async function render({ parentElement, data }) {
  await sync.ready;
  subject = data;
  if (form.parentElement !== parentElement) parentElement.append(form);
}
