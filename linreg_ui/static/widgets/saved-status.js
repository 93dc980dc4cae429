// Says whether the work is saved, and leads to all the work in this browser and to Forget.

import { endClass } from "../classroom/background.js";
import { instructorKey } from "../classroom/keys.js";
import { button, div, html, show, write } from "../common/dom.js";
import { dataIn, when } from "../work/describe.js";
import { isOpen, tidy } from "../work/entries.js";
import { isInOtherSite } from "../work/own-tab.js";
import { sync } from "../work/sync.js";
import { IN_IFRAME, ownTabButton } from "./notices.js";

const FORGET =
  "Forget all Linreg Lab work in this browser?\n\nThis erases your files, edits, lines, ticks and answers, and any " +
  "class results, from this tab and every other. It cannot be undone.";
const EXPLANATIONS = {
  "":
    "Your files, edits, lines and answers are saved in this browser as you go. Anyone who uses this browser " +
    "can open them, so on a shared computer press Forget before you leave.",
  blocked:
    "This browser does not let Linreg Lab save anything, so your work lasts only until you close or reload " +
    "this tab. To keep it, allow this site to store data, or download what you need.",
  full:
    "This browser has no room to save all of your work, so some of it lasts only until you close or reload " +
    "this tab. To make room, delete earlier work below, or remove some data under Your data.",
};

async function forget() {
  if (!confirm(FORGET + (instructorKey.get() ? "\n\nYour class will end, for everyone." : ""))) return;
  if (instructorKey.get()) await endClass();
  await sync.tab
    .forgetEverything()
    .catch(() => alert("The work could not be erased. Clear this site's data in the browser's settings."));
}

/** @param {Entry} entry @param {HTMLDialogElement} dialog */
function earlierWork(entry, dialog) {
  const carryOn = () => {
    const wouldBeLost = sync.tab.problem && sync.tab.hasWork;
    if (wouldBeLost && !confirm("The work in this tab is not saved, and would be lost. Carry on anyway?"))
      return;
    sync.carryOn(entry.id);
    dialog.close();
  };
  const remove = async () => {
    const elsewhere = isOpen(entry.id) ? " It seems to be open in another tab, which will lose it." : "";
    if (!confirm(`Delete your work on ${dataIn(entry)}?${elsewhere} This cannot be undone.`)) return;
    await tidy(entry.id);
    sync.tab.update({}); // Saves again, as the storage may have space now.
    await fill(dialog);
  };
  const name = html(
    "p",
    {},
    dataIn(entry),
    html("small", {}, when(entry.savedAt, "medium"), isOpen(entry.id) ? " · open in another tab" : ""),
  );
  return html("li", {}, name, button("Carry on", carryOn), button("Delete", remove));
}

/** @param {HTMLDialogElement} dialog */
async function fill(dialog) {
  const others = await sync.tab.others();
  const list = [
    html("h3", {}, "From other tabs and earlier days"),
    html("ul", {}, ...others.map((each) => earlierWork(each, dialog))),
  ];
  dialog.replaceChildren(
    html("h2", {}, "Your saved work"),
    html("p", {}, EXPLANATIONS[sync.tab.problem]),
    ...(isInOtherSite() ? [html("p", {}, IN_IFRAME), div("buttons", ownTabButton())] : []),
    ...(others.length ? list : []),
    div(
      "buttons",
      button("Close", () => dialog.close(), { autofocus: "" }),
    ),
  );
}

const isAtRisk = () => Boolean(sync.tab.problem) || isInOtherSite();

/** A button that opens the list of saved work, and that list. @param {string} className */
function stateButton(className) {
  const dialog = html("dialog", { class: "saved-work", "aria-label": "Your saved work" });
  const open = () => fill(dialog).then(() => dialog.showModal());
  return { state: button("", open, { class: className, "aria-haspopup": "dialog" }), dialog };
}

/** For the top bar. It shows only while the work is not safely saved. */
export function savingWarning() {
  const { state, dialog } = stateButton("warning");
  show(state, false);
  sync.ready.then(() =>
    sync.watch(() => {
      write(state, sync.tab.problem ? "Not saved" : "Saved only for now");
      show(state, isAtRisk());
    }),
  );
  return div("controls", state, dialog);
}

/** For Tools. @param {{parentElement: HTMLElement}} component */
export default function render({ parentElement }) {
  parentElement.querySelector(".saved")?.remove();
  const { state, dialog } = stateButton("");
  parentElement.append(div("controls saved", state, button("Forget", forget), dialog));
  return sync.watch(() => write(state, isAtRisk() ? "Your saved work" : "Saved in this browser"));
}
