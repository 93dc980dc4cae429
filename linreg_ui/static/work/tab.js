// This tab's work, and its place in the browser's storage. A tab writes to no entry but its own.

import * as entries from "./entries.js";
import { eraseEverything, randomId, slot, whenErasedElsewhere } from "./storage.js";

/** @import {Entry} from "./entries.js" */

/** The ids under which a reload finds this tab's work. The second serves until the first has been written. */
const ownIds = slot("tab", "sessionStorage");

/** @returns {Entry} */
const blankEntry = () => ({
  ...{ version: 1, id: randomId(), family: randomId(), savedAt: 0, superseded: false },
  ...{ work: null, confirmed: 0, files: [], titles: [], isBlank: true, changes: [], drafts: {} },
});

export class Tab {
  entry = blankEntry();
  /** Why the work is not saved, if it is not. @type {"" | "blocked" | "full"} */
  trouble = "";
  /** The files that this page has held, so that they outlast storage that fails. @type {Map<string, ArrayBuffer>} */
  #files = new Map();
  /** @type {string | null} */ #parent = null;
  #saves = 0;
  #isStored = false;
  #isSavingFile = false;
  #isLeaving = false;

  /** @param {() => void} onChange Called when `trouble` may have changed. */
  constructor(onChange) {
    this.onChange = onChange;
    whenErasedElsewhere(() => this.#leave());
    addEventListener("beforeunload", (event) => {
      if (!this.#isLeaving && this.hasWork && (this.trouble || this.#isSavingFile)) event.preventDefault();
    });
  }

  get hasWork() {
    const { isBlank, changes, drafts } = this.entry;
    return !isBlank || changes.some(isWork) || Object.keys(drafts).length > 0;
  }

  /** Takes up the work that this tab had before it was reloaded. */
  async resume() {
    for (const id of ownIds.get()?.split(" ") ?? []) if (await this.carryOn(id)) return;
  }

  /** On a copy, since another tab may be writing to the original. False if there is none. @param {string} id */
  async carryOn(id) {
    const entry = await entries.load(id).catch((error) => this.#report(error));
    if (!entry) return false;
    this.entry = { ...entry, id: randomId(), superseded: false };
    [this.#parent, this.#isStored] = [entry.id, true];
    ownIds.set(`${this.entry.id} ${entry.id}`);
    this.#save();
    return true;
  }

  /** The work so far stays saved, but this tab will not return to it. */
  startAfresh() {
    this.entry = blankEntry();
    [this.#parent, this.#isStored] = [null, false];
    ownIds.forget();
  }

  /** @param {Partial<Entry>} parts */
  update(parts) {
    const before = entries.filesOf(this.entry);
    this.entry = { ...this.entry, ...parts };
    const needed = entries.filesOf(this.entry);
    const dropped = before.filter((file) => !needed.includes(file));
    for (const file of dropped) this.#files.delete(file);
    this.#save(dropped.length > 0);
  }

  /** Returns its id, which a change must then refer to. @param {ArrayBuffer} content */
  hold(content) {
    const id = randomId();
    this.#files.set(id, content);
    this.#isSavingFile = true;
    return id;
  }

  /** @param {string} id */
  async file(id) {
    const content = this.#files.get(id) ?? (await entries.loadFile(id).catch(() => undefined));
    if (content) this.#files.set(id, content);
    return content;
  }

  /** All other work in this browser. This is also the first sign of whether storage works. */
  async others() {
    const listed = await entries.list().catch((error) => this.#report(error));
    return listed?.filter(({ id }) => id !== this.entry.id) ?? [];
  }

  async forgetEverything() {
    this.#isLeaving = true;
    try {
      await eraseEverything();
    } catch (error) {
      this.#isLeaving = false;
      if (this.trouble !== "blocked") throw error;
    }
    this.#leave();
  }

  #leave() {
    this.#isLeaving = true;
    ownIds.forget();
    location.replace(new URL(".", document.baseURI));
  }

  async #save(hasDroppedFiles = false) {
    if (this.#isLeaving || !(this.hasWork || this.#isStored)) return;
    const entry = { ...this.entry, changes: this.entry.changes.filter(isWork), savedAt: Date.now() };
    const [attempt, parent] = [++this.#saves, this.#parent];
    if (!this.#isStored) ownIds.set(entry.id);
    this.#isStored = this.hasWork;
    try {
      await (this.#isStored ? entries.save(entry, parent) : entries.tidy(entry));
      if (this.#parent === parent) this.#parent = null;
      if (hasDroppedFiles) await entries.tidy();
      for (const id of entries.filesOf(entry)) {
        const content = this.#files.get(id);
        if (content && !this.#isLeaving) await entries.saveFile(id, content);
      }
      if (attempt === this.#saves) this.#report(null);
    } catch (error) {
      if (attempt === this.#saves) this.#report(error);
    }
  }

  /** @param {unknown} error @returns {undefined} */
  #report(error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    [this.trouble, this.#isSavingFile] = [isFull ? "full" : error ? "blocked" : "", false];
    this.onChange();
  }
}

/** A request to start a class is not work, and must not be repeated on a later day.
 * @param {import("./entries.js").Change} change */
const isWork = (change) => change.kind !== "class";
