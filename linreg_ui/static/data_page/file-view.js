// The file as it was saved. The student picks a row, and then says what it is.

import { div, html, show, singleClickButton, write } from "../common/dom.js";
import { sync } from "../work/sync.js";
import { cellsOf, scrolling } from "./file-rows.js";

/** @import {Row} from "./file-rows.js" */
/** @typedef {{upload: string, lineWord: string, rows: Row[], hasChoices: boolean, confirmed: number}} Data */

const ROLES = { "": "", names: "Names", used: "In use", out: "Left out" };

class FileView {
  /** The line of the row that is picked, or 0. */
  #picked = 0;
  /** The number of the latest change from here. */
  #sent = 0;
  #body = html("tbody");
  #about = html("p", { role: "status" });

  /** @param {Data} data */
  constructor(data) {
    this.data = data;
    /** @type {(label: string, role: string, line?: number) => HTMLButtonElement} */
    const action = (label, role, line) =>
      singleClickButton(label, () =>
        this.#send({ kind: "line", upload: data.upload, role, line: line ?? this.#picked }),
      );
    this.actions = {
      header: action("These are the names", "header"),
      noHeader: action("These are not names", "header", 0),
      first: action("The data starts here", "first"),
      last: action("The data ends here", "last"),
      omit: action("Leave out", "omit"),
      keep: action("Put back", "keep"),
    };
    this.reset = singleClickButton("Undo my choices of rows", () =>
      this.#send({ kind: "all-lines", upload: data.upload }),
    );
    const buttons = div("buttons", ...Object.values(this.actions), this.reset);
    const cells = scrolling("The file as it was saved", this.#body);
    this.element = div("controls form file-view", cells, this.#about, buttons);
  }

  /** @param {{kind: string} & Record<string, unknown>} change */
  #send(change) {
    this.#sent = sync.send(change);
    this.#offer();
  }

  /** @param {Data} data */
  receive(data) {
    if (this.#body.hasChildNodes() && JSON.stringify(data) === JSON.stringify(this.data)) return;
    if (data.lineWord !== this.data.lineWord) this.#picked = 0;
    this.data = data;
    const hadFocus = this.element.matches(":focus-within");
    this.#body.replaceChildren(...data.rows.map((row) => this.#line(row)));
    this.#offer();
    if (hadFocus)
      /** @type {HTMLElement?} */ (this.#body.querySelector(":checked"))?.focus({ preventScroll: true });
  }

  /** @param {Row} row */
  #line(row) {
    const name = `${this.data.lineWord} ${row.line}`;
    const radio = html("input", { type: "radio", name: `line-${this.data.upload}`, "aria-label": name });
    radio.checked = row.line === this.#picked;
    const head = div("", radio, html("span", {}, String(row.line)), html("b", {}, ROLES[row.role]));
    const reason = html("td", { class: "reason" }, row.reason);
    const line = html(
      "tr",
      { class: row.role },
      html("th", { scope: "row" }, head),
      ...cellsOf(row, "del"),
      reason,
    );
    line.onclick = () => {
      [radio.checked, this.#picked] = [true, row.line];
      this.#offer();
    };
    return line;
  }

  #offer() {
    const { rows, lineWord, hasChoices } = this.data;
    const row = rows.find(({ line }) => line === this.#picked);
    const states = {
      "": "is picked",
      names: "has the column names",
      used: "is in use",
      out: `is left out${row?.reason ? `: ${row.reason}` : ""}`,
    };
    const words = row
      ? `${lineWord[0].toUpperCase()}${lineWord.slice(1)} ${row.line} ${states[row.role]}.`
      : "Pick a row to say that it has the names, that the data starts or ends there, or to leave it out.";
    write(
      this.#about,
      this.#sent > this.data.confirmed ? "Your choice is saved, and waits for the server…" : words,
    );
    const { header, noHeader, omit, keep } = this.actions;
    for (const action of Object.values(this.actions)) action.disabled = !row?.cells.some(Boolean);
    show(header, row?.role !== "names");
    show(noHeader, row?.role === "names");
    show(omit, row?.role !== "out");
    show(keep, row?.role === "out");
    show(this.reset, hasChoices);
  }
}

/** @type {WeakMap<HTMLElement, FileView>} */
const mounted = new WeakMap();

/** @param {{parentElement: HTMLElement, data: Data}} component */
export default async function render({ parentElement, data }) {
  await sync.ready;
  const view = mounted.get(parentElement) ?? new FileView(data);
  mounted.set(parentElement, view);
  if (!view.element.isConnected) parentElement.append(view.element);
  view.receive(data);
}
