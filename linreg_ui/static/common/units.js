// Between the scale that a line is fitted on and the data's own: undoes a logarithm, and turns days into dates.

import { number } from "./format.js";
import { Refusal, typedDate, typedNumber } from "./typed.js";

/** What linreg_ui/widgets/board.py sends. A date is fitted as the days since its `origin`.
 * @typedef {{name: string, unit: string, isLogarithm: boolean, origin: string | null,
 *   decimalMark: "point" | "comma" | null}} Units */

const DAY_MS = 86_400_000;

/** @type {(units: Units, fitted: number) => number} */
export const ownValue = ({ isLogarithm }, fitted) => (isLogarithm ? 10 ** fitted : fitted);

/** Nothing, if the column is not of dates or the calendar has no such date.
 * @type {(units: Units, fitted: number) => string} */
export function dateAt(units, fitted) {
  const milliseconds = 1000 * Math.round(ownValue(units, fitted) * 86_400);
  const written = new Date(Date.parse(`${units.origin}Z`) + milliseconds).toJSON() ?? "";
  return /^\d{4}-/.test(written) ? written.slice(0, 19).replace("T", " ").replace(" 00:00:00", "") : "";
}

/** @type {(units: Units, fitted: number, digits: number) => string} */
export const inOwnUnits = (units, fitted, digits) =>
  Number.isFinite(ownValue(units, fitted))
    ? dateAt(units, fitted) || number(ownValue(units, fitted), digits)
    : "too large to write";

/** @param {Units} units @param {string} typed */
export function fittedValue(units, typed) {
  const value = units.origin
    ? (typedDate(typed) - Date.parse(`${units.origin}Z`)) / DAY_MS
    : typedNumber(typed, units.decimalMark);
  if (units.isLogarithm && value <= 0) {
    const least = dateAt({ ...units, isLogarithm: false }, 0) || "0";
    throw new Refusal(`The line uses a logarithm, so it can only take a value above ${least}.`);
  }
  return units.isLogarithm ? Math.log10(value) : value;
}
