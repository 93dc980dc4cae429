// Brings back a student's homework answers from this browser's other tabs and days.

/** What linreg_ui/homework/whose.py sends. A key stands for an assignment, a name and an ID.
 * @typedef {{answered: string[], blank: string,
 *   open: {key: string, work: string, answers: Record<string, string[]>} | null}} Homework */

/** When each open answer last changed. @param {Entry} entry @param {Homework | undefined} newer */
export function answerTimes({ homework, answeredAt = {} }, newer) {
  const changed = Object.entries(newer?.open?.answers ?? {}).filter(
    ([question, texts]) => JSON.stringify(texts) !== JSON.stringify(homework?.open?.answers[question]),
  );
  return { ...answeredAt, ...Object.fromEntries(changed.map(([question]) => [question, Date.now()])) };
}

let lastSought = "";

/** It looks once, each time that a student's homework is opened. @param {typeof import("./sync.js").sync} sync */
export async function findEarlierAnswers(sync) {
  const { id, homework, changes } = sync.tab.entry;
  const sought = `${id} ${homework?.open?.key}`;
  if (!homework?.open || changes.length || sought === lastSought) return;
  lastSought = sought;
  const others = await sync.tab.others();
  const own = sync.tab.entry;
  const earlier = others.find((other) => other.homework?.answered.includes(own.homework?.blank ?? ""));
  if (earlier) return sync.carryOn(earlier.id);
  const change = newerAnswers(own, others);
  if (change) sync.send(change);
}

/** A change that takes each question's latest answer, or null if this tab has them all.
 * @param {Entry} own @param {Entry[]} others */
function newerAnswers(own, others) {
  const [open, latest] = [own.homework?.open, { ...own.answeredAt }];
  /** @type {Record<string, string[]>} */
  const answers = {};
  for (const { homework, answeredAt = {} } of others) {
    if (!open || homework?.open?.key !== open.key) continue;
    for (const [question, texts] of Object.entries(homework.open.answers)) {
      if (question in open.answers || question in answers) {
        if (answeredAt[question] <= latest[question]) continue;
      }
      [answers[question], latest[question]] = [texts, answeredAt[question]];
    }
  }
  return Object.keys(answers).length ? { kind: "homework", do: "recall", work: open?.work, answers } : null;
}
