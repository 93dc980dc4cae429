// The Tools panel: Present, the boxes that open, and whether the work is saved.

import { div, html, show, write } from "../common/dom.js";
import { sendAll } from "../steps/actions.js";
import savedStatus from "../widgets/saved-status.js";
import { sync } from "../work/sync.js";
import { draw } from "./blocks.js";
import { part } from "./menu.js";

const [toggle, words] = [html("input", { type: "checkbox", role: "switch" }), html("span")];
const present = html("label", { class: "switch", hidden: "" }, toggle, words);
const boxes = div("");
toggle.onchange = () => sendAll([{ kind: "present", is_on: toggle.checked }]);
part("tools").prepend(present, boxes);
savedStatus({ parentElement: part("tools") });

/** @param {import("./frame.js").Frame} frame */
export function showTools(frame) {
  show(present, Boolean(frame.present));
  write(words, frame.present?.label ?? "");
  if (!sync.tab.entry.changes.length) toggle.checked = Boolean(frame.present?.isOn);
  return draw(boxes, frame.tools);
}
