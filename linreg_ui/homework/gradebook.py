"""A class's results as tables: a row for each student, and a row for each question."""

from collections import Counter
from collections.abc import Mapping

import pandas as pd

from linreg_core.tables.export import csv_of
from linreg_core.tables.frames import columns_of
from linreg_ui.homework.class_results import ClassResults, column_names
from linreg_ui.homework.items import title_of
from linreg_ui.homework.marking import Marked
from linreg_ui.problems.item import Mark
from linreg_ui.results import TextTable
from linreg_ui.wording import literal, shortened


def by_student(results: ClassResults, typed_marks: Mapping[str, str], with_answers: bool) -> pd.DataFrame:
    """Each question is worth 1. A written answer is blank until the instructor has marked it."""
    ids = {name: question for question, name in column_names(results.questions).items()}

    def row(student: Marked) -> dict[str, object]:
        marks = {name: student.mark_of(question) for name, question in ids.items()}
        scores = {name: student.score(question, typed_marks) for name, question in ids.items()}
        counted = [name for name, mark in marks.items() if mark]
        slips = [f"{name}: {_wrong(mark)}." for name, mark in marks.items() if mark and mark.slip]
        answers = {f"{name} answer": mark.answer if mark else "" for name, mark in marks.items()}
        return {
            "Name": student.name,
            "ID": student.student_id,
            "Mark": float(sum(filter(None, scores.values()))),
            "Out of": len(counted),
            "Still to mark": sum(scores[name] is None for name in counted),
            "Notes": " ".join([*student.notes, *slips]),
            **{name: float("nan") if score is None else float(score) for name, score in scores.items()},
            "Lesson steps done, as reported": student.steps_done,
            **(answers if with_answers else {}),
            "File": student.file,
        }

    return pd.DataFrame(map(row, results.students))


def csv(results: ClassResults, typed_marks: Mapping[str, str]) -> bytes:
    return csv_of(columns_of(by_student(results, typed_marks, with_answers=True)))


def _wrong(mark: Mark) -> str:
    return f"chose “{shortened(mark.answer, 90)}”" if mark.is_option else mark.slip


def by_question(results: ClassResults, typed_marks: Mapping[str, str]) -> TextTable:
    assert results.assignment
    rows = []
    is_shared = results.assignment.plan.sharing == "same"
    for number, question in enumerate(results.questions, 1):
        marks = [mark for student in results.students if (mark := student.mark_of(question.id))]
        scores = [student.score(question.id, typed_marks) for student in results.students]
        total = sum(filter(None, scores))
        blank = sum(not mark.answer for mark in marks)
        waiting = scores.count(None) - (len(scores) - len(marks))
        about = "" if question.kind == "written" else _commonest(marks, is_shared)
        result = f"{total:g} of {len(marks) - waiting:,}" + f", and {waiting:,} to mark" * bool(waiting)
        rows.append((f"{number}\\. {title_of(question.spec)}", about, result, f"{blank:,}"))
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
