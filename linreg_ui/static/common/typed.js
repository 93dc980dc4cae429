// The one rule for a typed number, date or blank. A test holds it equal to linreg_core/columns/typed.py.

/** An error for typed text that cannot be read, with a message for the student. */
export class Refusal extends Error {}

export const LARGEST = 1e60;

const GROUPED = {
  point: /^[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/,
  comma: /^[-+]?[1-9]\d{0,2}(\.\d{3})+(,\d+)?$/,
};

const TIMES_TEN = / ?[×xX*·] ?10(?:(?:\^|\*\*)([-+]?\d+)|\^?([⁻⁺]?[⁰¹²³⁴⁵⁶⁷⁸⁹]+))$/;

/** Takes the minus signs of print and of other keyboards, and the full-width forms of ASCII.
 * @param {string} typed */
const asAscii = (typed) =>
  typed
    .trim()
    .replace(/[−–—‐‑‒]/g, "-")
    .replaceAll("⁄", "/")
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"));

/** Whether a cell's text says that it has no value. @param {string} typed */
export const isTypedBlank = (typed) =>
  /^([-.?]*|n\.?\/?a\.?|#n\/a|nan|null|none|missing|unknown|absent|dn[fsp])$/i.test(asAscii(typed));

/** @param {string} typed @param {"point" | "comma" | null} decimalSeparator The file's, if known. */
export function typedNumber(typed, decimalSeparator = null) {
  const text = asAscii(typed);
  if (!text) throw new Refusal("Type a number such as 1500 or -0.25.");
  const withE = text.replace(
    TIMES_TEN,
    (_, power, raised) => `e${power ?? asAscii(raised.normalize("NFKC"))}`,
  );
  const [above, below = "1"] = withE.split(/\/(.*)/s);
  const value = decimal(above.trim(), decimalSeparator) / decimal(below.trim(), decimalSeparator);
  if (!(Math.abs(value) <= LARGEST)) {
    throw new Refusal(`“${text.slice(0, 40)}” is not a plain number such as 1500 or -0.25.`);
  }
  return value;
}

/** Reads a decimal number, or gives NaN.
 * @param {string} plain @param {"point" | "comma" | null} decimalSeparator */
function decimal(plain, decimalSeparator) {
  if (decimalSeparator && GROUPED[decimalSeparator].test(plain)) {
    plain = plain.replaceAll(decimalSeparator === "comma" ? "." : ",", "");
  } else if (!decimalSeparator && /^[-+]?[1-9]\d{0,2},\d{3}$/.test(plain)) {
    throw new Refusal(
      `“${plain}” could be ${plain.replace(",", "")} or ${plain.replace(",", ".")}. Type one of those.`,
    );
  }
  return /^[-+]?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d+)?$/i.test(plain)
    ? Number(plain.replace(",", "."))
    : Number.NaN;
}

/** Reads a date as milliseconds, with the date and time taken as UTC. @param {string} typed */
export function typedDate(typed) {
  const parts = asAscii(typed).match(/^(\d{4})-(\d\d?)-(\d\d?)(?:[ T](\d\d?):(\d\d)(?::(\d\d))?)?$/) ?? [];
  const [year, month, day, hour, minute, second] = Array.from({ length: 6 }, (_, at) =>
    (parts[at + 1] ?? "0").padStart(2, "0"),
  );
  const written = `${year}-${month}-${day}T${hour}:${minute}:${second}.000Z`;
  // Date.parse takes 31 February for 3 March.
  if (!Number(year) || new Date(written).toJSON() !== written) {
    throw new Refusal("Type a date as year-month-day, such as 2024-03-31.");
  }
  return Date.parse(written);
}
