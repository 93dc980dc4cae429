// Brings back a student's homework answers from this browser's other tabs and days.

/** What `whose` in linreg_ui/homework/changes.py sends. A key stands for an assignment, a name and an ID.
 * @typedef {{answered: string[], blank: string,
 *   open: {key: string, work: string, answers: Record<string, string[]>} | null}} Homework */

/** When each open answer last changed. @param {Entry} entry @param {Homework | undefined} newer */
export function answerTimes({ homework, answeredAt = {} }, newer) {
  const changed = Object.entries(newer?.open?.answers ?? {}).filter(
    ([question, texts]) => JSON.stringify(texts) !== JSON.stringify(homework?.open?.answers[question]),
  );
  return { ...answeredAt, ...Object.fromEntries(changed.map(([question]) => [question, Date.now()])) };
}

/** The entry to carry on with, for a student who has just started again. @param {Entry} own @param {Entry[]} others */
export const startedEarlier = (own, others) =>
  others.find(({ homework }) => homework?.answered.includes(own.homework?.blank ?? ""));

/** A change that takes each question's latest answer, or null if this tab has them all.
 * @param {Entry} own @param {Entry[]} others */
export function newerAnswers(own, others) {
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
