// A class's results, kept in the instructor's browser as they come in, so that they outlast the server.

import { saveFile } from "../common/dom.js";
import { result, transaction } from "../work/storage.js";

/** @import {RoundResult} from "./socket.js" */
/** @typedef {{version: number, code: string, savedAt: number, rounds: RoundResult[]}} Results */

const HEADER = "round,x,y,student,slope,intercept,sse,best_slope,best_intercept,best_sse";

/** Those that this page has seen, by code. They are kept here in case storage fails. @type {Map<string, Results>} */
const seen = new Map();
/** The codes of those that have changed since they were stored. @type {Set<string>} */
const unsaved = new Set();
let isSaving = false;
export let cannotSave = false;

addEventListener("beforeunload", (event) => cannotSave && unsaved.size && event.preventDefault());

/** A large class changes many times a second, so all changes made during one write share the next. */
async function save() {
  if (isSaving) return;
  isSaving = true;
  for (const code of unsaved) {
    unsaved.delete(code);
    cannotSave = await transaction(["classes"], (classes) => classes.put(seen.get(code), code)).then(
      () => false,
      () => true,
    );
    if (!cannotSave) continue;
    unsaved.add(code);
    break;
  }
  isSaving = false;
}

/** Returns all that is known of the class, with this view of it. @param {ClassView} view */
export function record({ code, rounds = [], round, lines }) {
  const results = seen.get(code) ?? { version: 1, code, savedAt: 0, rounds: [] };
  seen.set(code, results);
  for (const each of rounds) results.rounds[each.number - 1] = each;
  results.rounds[round - 1].lines = lines;
  if (countLines(results)) {
    results.savedAt = Date.now();
    unsaved.add(code);
    save();
  }
  return results;
}

/** @param {Results} results */
export const countLines = ({ rounds }) => rounds.reduce((sum, { lines }) => sum + lines.length, 0);

/** The latest first. */
export async function keptResults() {
  /** @type {Results[]} */
  const stored = await transaction(["classes"], (classes) => result(classes.getAll())).catch(() => []);
  const all = new Map([...stored, ...seen.values()].map((results) => [results.code, results]));
  return [...all.values()].filter(countLines).sort((a, b) => b.savedAt - a.savedAt);
}

/** @param {Results} results */
export async function deleteResults({ code }) {
  seen.delete(code);
  unsaved.delete(code);
  await transaction(["classes"], (classes) => classes.delete(code)).catch(() => {});
}

/** One row for each student in each round that they tried, the closest first. @param {Results} results */
export function downloadResults({ code, rounds }) {
  const rows = rounds.flatMap(({ number, labels, lines, best }) =>
    lines.toSorted((a, b) => a[3] - b[3]).map((line) => [number, ...labels, ...line, ...best].join(",")),
  );
  unsaved.delete(cannotSave ? code : "");
  // Without the byte-order mark, Excel garbles accents.
  saveFile(
    "class-results.csv",
    new Blob([`\ufeff${[HEADER, ...rows].join("\r\n")}\r\n`], { type: "text/csv" }),
  );
}
