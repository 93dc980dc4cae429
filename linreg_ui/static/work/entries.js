// Saved work in IndexedDB: one entry for each tab's work, and the files that the entries refer to.

import { result, slot, transaction } from "./storage.js";

/**
 * What Python last sent. `work` is the saved form, which only Python reads.
 * @typedef {{work: string | null, confirmed: number, files: string[], titles: string[], isBlank: boolean,
 *   homework?: import("./earlier-homework.js").Homework}} Snapshot
 * @typedef {{kind: string, number: number, file?: string} & Record<string, any>} Change
 * `answeredAt` is only in an entry that was first saved in format 4, and has the times of its homework answers.
 * An entry that has been carried on is `superseded` by its copy, which has the same `family`.
 * @typedef {Snapshot & {version: number, id: string, family: string, savedAt: number, superseded: boolean,
 *   changes: Change[], drafts: Record<string, string>, answeredAt?: Record<string, number>}} Entry
 */

/** A superseded entry is kept while its tab is open, but a tab that crashed never says that it has closed. */
const SUPERSEDED_KEPT_MS = 7 * 24 * 3600 * 1000;

/** A tab that has just closed may only be reloading. */
const CLOSED_KEPT_MS = 60_000;

/** "open" while a tab is writing to that entry, and then the time at which it stopped. @param {string} id */
const mark = (id) => slot(`open ${id}`);

/** @param {string} id */
export const isOpen = (id) => mark(id).get() === "open";

/** @param {string} id @param {boolean} open */
export function markOpen(id, open) {
  if (open || isOpen(id)) mark(id).set(open ? "open" : String(Date.now()));
}

/** @type {(entry: Entry) => boolean} */
const mayBeInUse = ({ id, savedAt }) =>
  isOpen(id)
    ? Date.now() - savedAt < SUPERSEDED_KEPT_MS
    : Date.now() - Number(mark(id).get()) < CLOSED_KEPT_MS;

/** @type {(entry: Entry) => string[]} */
export const filesOf = ({ files, changes }) => [...files, ...changes.flatMap(({ file }) => file ?? [])];

/** @type {(id: string) => Promise<Entry | undefined>} */
export const load = (id) => transaction(["work"], (work) => result(work.get(id)));

/** @type {(id: string) => Promise<ArrayBuffer | undefined>} */
export const loadFile = (id) => transaction(["files"], (files) => result(files.get(id)));

/** The latest first. @returns {Promise<Entry[]>} */
export async function list() {
  /** @type {Entry[]} */
  const entries = await transaction(["work"], (work) => result(work.getAll()));
  return entries.filter((entry) => !entry.superseded).sort((a, b) => b.savedAt - a.savedAt);
}

/** @param {Entry} entry @param {string | null} parent The entry that it is a copy of, the first time. */
export const save = (entry, parent) =>
  transaction(["work"], async (work) => {
    work.put(entry, entry.id);
    // Without this, a reload straight after a change could undo the write.
    if (!parent) return work.transaction.commit();
    const earlier = await result(work.get(parent));
    if (earlier) work.put({ ...earlier, superseded: true }, parent);
  });

/** A file is stored separately from its entry, so that edits are saved even where there is no room for the file.
 * @param {string} id @param {ArrayBuffer} content */
export const saveFile = (id, content) =>
  transaction(["files"], async (files) => (await result(files.getKey(id))) ?? files.put(content, id));

/** Deletes the entry with this id, if one is given, and whatever is no longer needed. @param {string} [unwanted] */
export const tidy = (unwanted) =>
  transaction(["work", "files"], async (work, files) => {
    const needed = new Set();
    for (const entry of /** @type {Entry[]} */ (await result(work.getAll()))) {
      if (entry.id === unwanted || (entry.superseded && !mayBeInUse(entry))) {
        work.delete(entry.id);
        mark(entry.id).forget();
      } else {
        for (const file of filesOf(entry)) needed.add(file);
      }
    }
    for (const file of await result(files.getAllKeys())) if (!needed.has(file)) files.delete(file);
  });
