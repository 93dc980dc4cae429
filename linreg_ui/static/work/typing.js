// Boxes whose text is saved at every keystroke, and sent to Python in each pause.

import { html } from "../common/dom.js";
import { PENDING_DRAFT, sync } from "./sync.js";

/** What `Box` in linreg_ui/lessons/card.py sends.
 * @typedef {{label: string, text: string, change: {kind: string}, longest: number, isLong: boolean}} Box */

const PAUSE_MS = 700;
/** @type {{input: HTMLElement, change: {kind: string, text: string}} | null} */
let pending = null;
let timer = 0;

/** Sends what is waiting for a pause. Whatever depends on the text must call it first. */
export function sendTyped() {
  clearTimeout(timer);
  if (!pending) return;
  const { change } = pending;
  pending = null;
  sync.send(change);
  sync.setDraft(PENDING_DRAFT, "");
}

/** `update` takes Python's text, unless there is newer text in the box. @param {Box} box */
export function typedBox({ text, change, longest, isLong }) {
  const attributes = { dir: "auto", maxlength: longest, autocomplete: "off" };
  const input = isLong
    ? html("textarea", { ...attributes, rows: 5 })
    : html("input", { ...attributes, type: "text" });
  input.value = text;
  input.addEventListener("input", () => {
    if (pending?.input !== input) sendTyped();
    pending = { input, change: { ...change, text: input.value } };
    sync.setDraft(PENDING_DRAFT, JSON.stringify(pending.change));
    clearTimeout(timer);
    timer = setTimeout(sendTyped, PAUSE_MS);
  });
  input.addEventListener("blur", sendTyped);
  // Inside a shadow root, Streamlit would take some letters for its keyboard shortcuts.
  for (const name of ["keydown", "keyup"]) input.addEventListener(name, (event) => event.stopPropagation());
  const update = (/** @type {string} */ newer) => {
    const isInUse = pending?.input === input || input.matches(":focus") || sync.tab.entry.changes.length > 0;
    if (!isInUse) input.value = newer;
  };
  return { input, update };
}

/** Keeps an element filled with labelled boxes. They are made again only when they are for something else.
 * @param {HTMLElement} element @param {() => void} onEnter For Enter in the last box, if it has one line. */
export function boxesIn(element, onEnter) {
  let shown = "";
  /** @type {ReturnType<typeof typedBox>[]} */
  let made = [];
  return (/** @type {Box[]} */ boxes) => {
    const subject = JSON.stringify(boxes.map(({ label, change }) => [label, change]));
    if (subject === shown) return boxes.forEach(({ text }, at) => void made[at].update(text));
    sendTyped();
    [shown, made] = [subject, boxes.map(typedBox)];
    made.forEach(({ input }, at) => {
      input.addEventListener("keydown", (event) => {
        const { key, isComposing, repeat } = /** @type {KeyboardEvent} */ (event);
        if (key !== "Enter" || isComposing || repeat || boxes[at].isLong) return;
        sendTyped();
        if (made[at + 1]) made[at + 1].input.focus();
        else onEnter();
      });
    });
    element.replaceChildren(...made.map(({ input }, at) => html("label", {}, boxes[at].label, input)));
  };
}
