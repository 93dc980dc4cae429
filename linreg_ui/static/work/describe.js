// Work from other tabs and other days, in words.

const NAMED = 2;

/** @param {number} moment @param {"short" | "medium"} timeStyle The longer has the seconds. */
export const when = (moment, timeStyle = "short") =>
  new Date(moment).toLocaleString("en", { dateStyle: "medium", timeStyle });

/** Such as "mine.csv, Five points and 3 more". @param {Entry} entry */
export function dataIn({ titles, changes }) {
  const all = [...changes.flatMap(({ kind, name }) => (kind === "upload" ? name : [])), ...titles];
  const named = [...all.slice(0, NAMED), ...(all.length > NAMED ? [`${all.length - NAMED} more`] : [])];
  return new Intl.ListFormat("en-GB").format(named);
}
