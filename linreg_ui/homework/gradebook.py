"""A class's results as tables: a row for each student, and a row for each question."""

from collections import Counter
from collections.abc import Mapping

import pandas as pd

from linreg_core.tables import Table, write_csv
from linreg_ui.homework.items import Mark, title_of
from linreg_ui.homework.marking import ClassResults, Marked
from linreg_ui.results import TextTable
from linreg_ui.wording import literal, shortened


def by_student(results: ClassResults, typed_marks: Mapping[str, str], with_answers: bool) -> pd.DataFrame:
    """Each question is worth 1. A written answer is blank until the instructor has marked it."""
    specs = results.assignment.questions if results.assignment else ()
    names = [f"Q{position + 1}" for position in range(len(specs))]

    def row(student: Marked) -> dict[str, object]:
        scores, counted = student.scores(typed_marks), [mark for mark in student.marks if mark]
        slips = [
            f"{name}: {_wrong(mark)}."
            for name, mark in zip(names, student.marks, strict=True)
            if mark and mark.slip
        ]
        answers = {
            f"{name} answer": mark.answer if mark else ""
            for name, mark in zip(names, student.marks, strict=True)
        }
        return {
            "Name": student.name,
            "ID": student.student_id,
            "Mark": float(sum(filter(None, scores))),
            "Out of": len(counted),
            "Still to mark": len(counted) - sum(score is not None for score in scores),
            "Notes": " ".join([*student.notes, *slips]),
            **{
                name: float("nan") if score is None else float(score)
                for name, score in zip(names, scores, strict=True)
            },
            "Lesson steps done, as reported": student.steps_done,
            **(answers if with_answers else {}),
            "File": student.file,
        }

    return pd.DataFrame(map(row, results.students))


def csv(results: ClassResults, typed_marks: Mapping[str, str]) -> bytes:
    return write_csv(Table(by_student(results, typed_marks, with_answers=True)))


def _wrong(mark: Mark) -> str:
    return f"chose “{shortened(mark.answer, 90)}”" if mark.is_option else mark.slip


def by_question(results: ClassResults, typed_marks: Mapping[str, str]) -> TextTable:
    assert results.assignment
    scores, rows = [student.scores(typed_marks) for student in results.students], []
    is_shared = results.assignment.plan.sharing == "same"
    for position, spec in enumerate(results.assignment.questions):
        marks = [mark for student in results.students if (mark := student.marks[position])]
        total = sum(each[position] or 0 for each in scores)
        blank = sum(not mark.answer for mark in marks)
        waiting = sum(each[position] is None for each in scores) - (len(scores) - len(marks))
        about = "" if spec[0] == "written" else _commonest(marks, is_shared)
        result = f"{total:g} of {len(marks) - waiting:,}" + f", and {waiting:,} to mark" * bool(waiting)
        rows.append((f"{position + 1}\\. {title_of(spec)}", about, result, f"{blank:,}"))
    return TextTable(["Question", "Commonest wrong answer", "Marks", "Blank"], rows, words=2)


def _commonest(marks: list[Mark], is_shared: bool) -> str:
    """On different data, two wrong answers are alike only if they have the same slip."""
    wrong = [mark for mark in marks if mark.answer and mark.score == 0]
    kinds: dict[str, list[Mark]] = {}
    for mark in wrong:
        kinds.setdefault(mark.slip or mark.answer * is_shared, []).append(mark)
    kinds.pop("", None)
    if not kinds:
        return f"{len(wrong):,} wrong, with no well-known slip" * bool(wrong)
    alike = max(kinds.values(), key=len)
    ((answer, _),) = Counter(mark.answer for mark in alike).most_common(1)
    named = "" if alike[0].is_option else alike[0].slip
    example = f"“{literal(shortened(answer, 90))}”"
    return f"{f'{named}, as in {example}' if named else example} ({len(alike):,})"
