// The one rule for a number or a date that someone has typed. A test holds it equal to linreg_core/tables/typed.py.

/** Its message is for the student. */
export class Refusal extends Error {}

export const LARGEST = 1e60;

const GROUPED = {
  point: /^[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/,
  comma: /^[-+]?[1-9]\d{0,2}(\.\d{3})+(,\d+)?$/,
};

/** @param {string} typed @param {"point" | "comma" | null} decimalMark That of the file, if it shows one. */
export function typedNumber(typed, decimalMark = null) {
  let plain = typed.trim().replaceAll("−", "-");
  if (!plain) throw new Refusal("Type a number such as 1500 or -0.25.");
  if (decimalMark && GROUPED[decimalMark].test(plain)) {
    plain = plain.replaceAll(decimalMark === "comma" ? "." : ",", "");
  } else if (!decimalMark && /^[-+]?[1-9]\d{0,2},\d{3}$/.test(plain)) {
    throw new Refusal(
      `“${plain}” could be ${plain.replace(",", "")} or ${plain.replace(",", ".")}. Type one of those.`,
    );
  }
  const value = Number(plain.replace(",", "."));
  if (!/^[-+]?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d+)?$/i.test(plain) || Math.abs(value) > LARGEST) {
    throw new Refusal(`“${plain.slice(0, 40)}” is not a plain number such as 1500 or -0.25.`);
  }
  return value;
}

/** In milliseconds, with the date and time taken as UTC. @param {string} typed */
export function typedDate(typed) {
  const parts = typed.trim().match(/^(\d{4})-(\d\d?)-(\d\d?)(?:[ T](\d\d?):(\d\d)(?::(\d\d))?)?$/) ?? [];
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
