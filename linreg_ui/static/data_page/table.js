// The table on the Your data page, with its download and the way back to the original data.

import { button, div, html, show, write } from "../common/dom.js";
import { downloadButton } from "../work/downloads.js";
import { PENDING_DRAFT, sync } from "../work/sync.js";
import { sendFile } from "./send-file.js";
import { Grid } from "./table-grid.js";
import { fitsEmptyTable, oneNumberOrTwo, pastedCells, rowsToShow } from "./table-rows.js";

/** @import {Data} from "./table-rows.js" */

const HELP = "Click a cell to correct it, or type in the last row to add one. × removes a row.";
const UNCLEAR_ADVICE =
  "If it is one, copy both of your columns together. If it is x and y, use the Paste tab above.";
const MOST_SHOWN = 3;
/** A refusal stays until its cell is typed again or it is dismissed, since a quick typist would miss it. */
let dismissedUpTo = 0;

class Table {
  /** @param {Data} data */
  constructor(data) {
    this.data = data;
    const { study } = data;
    /** @type {(parts: object) => {kind: string}} */
    const edit = (parts) => ({ kind: "cells", study, cells: [], remove: [], put_back: [], ...parts });
    this.grid = new Grid(data.columns, {
      draft: (cell) => sync.setDraft(PENDING_DRAFT, cell ? JSON.stringify(edit({ cells: [cell] })) : ""),
      commit: (cell) => {
        this.#send(edit({ cells: [cell] }));
        sync.setDraft(PENDING_DRAFT, "");
      },
      toggle: ({ id, isRemoved }) => this.#send(edit({ [isRemoved ? "put_back" : "remove"]: [id] })),
      paste: (text, row, column) => {
        const cells = pastedCells(text, this.data, this.grid.rows.slice(row), column);
        const isEmpty = this.data.isBlank && this.grid.rows.length === 1;
        const unclear = isEmpty && oneNumberOrTwo(text);
        if (unclear) this.#showProblem(`“${unclear}” could be one number or two. ${UNCLEAR_ADVICE}`);
        else if (isEmpty && !fitsEmptyTable(text))
          sendFile("Pasted data", new Blob([text]), this.data.mostBytes);
        else if (typeof cells === "string") this.#showProblem(cells);
        else this.#send(edit({ cells }));
      },
    });
    // On a phone, a tap on a button does not always take the focus from the cell.
    const command = (/** @type {string} */ kind) => () => {
      this.grid.commit();
      this.#send({ kind, study });
    };
    const describe = () => {
      this.grid.commit();
      return { kind: "table", study };
    };
    const status = html("p", { role: "status" });
    this.help = html("p", { class: "quiet" });
    this.message = html("p", { role: "status" });
    const dismiss = button("OK", () => {
      dismissedUpTo = this.data.confirmed;
      this.#showProblem("");
    });
    this.problem = div("problem", this.message, dismiss);
    this.restore = button("Restore the original data", command("restore"));
    this.undo = div(
      "buttons",
      html("p", {}, "Your edits were taken back."),
      button("Undo", command("undo-restore")),
    );
    // Elements that appear and disappear go last, so that no button moves during a click.
    this.element = div(
      "controls form table",
      this.grid.element,
      this.help,
      div("buttons", downloadButton("Download as CSV", "data.csv", describe, status), this.restore, status),
      this.problem,
      this.undo,
    );
  }

  /** @param {{kind: string} & Record<string, unknown>} change */
  #send(change) {
    sync.send(change);
    this.#drawRows();
  }

  /** @param {string} words */
  #showProblem(words) {
    write(this.message, words);
    show(this.problem, Boolean(words));
  }

  #drawRows() {
    const inUse = this.grid.element.matches(":focus-within") ? this.grid.currentId : 0;
    const { changes } = sync.tab.entry;
    this.grid.draw(rowsToShow(this.data, changes, inUse));
    // Only Python knows the rows that these bring back, so the table waits for it.
    const isRestoring = changes.some(
      ({ kind, number }) => kind.endsWith("restore") && number > this.data.confirmed,
    );
    this.grid.element.inert = isRestoring;
    write(this.help, isRestoring ? "Waiting for the server to bring those rows back…" : HELP);
  }

  /** @param {Data} data */
  receive(data) {
    this.data = data;
    const refusals = data.refusals.filter(({ number }) => number > dismissedUpTo);
    const more =
      refusals.length > MOST_SHOWN ? [`${refusals.length - MOST_SHOWN} more could not be used either.`] : [];
    this.#showProblem([...refusals.slice(0, MOST_SHOWN).map(({ words }) => words), ...more].join("\n"));
    show(this.restore, data.canRestore);
    show(this.undo, data.canUndo);
    this.#drawRows();
  }
}

/** @type {WeakMap<HTMLElement, Table>} */
const mounted = new WeakMap();
/** @type {(data: Data) => string} */
const layoutOf = ({ study, columns }) => JSON.stringify([study, columns]);

/** @param {{parentElement: HTMLElement, data: Data}} component */
export default async function render({ parentElement, data }) {
  await sync.ready;
  const current = mounted.get(parentElement);
  const table = current && layoutOf(current.data) === layoutOf(data) ? current : new Table(data);
  if (table !== current) {
    current?.grid.commit();
    current?.element.remove();
    parentElement.append(table.element);
    mounted.set(parentElement, table);
  }
  table.receive(data);
  return () => table.grid.commit();
}
