"""Puts a class's marked files together: one assignment in all its versions, and one row for each student."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from linreg_core.checks import listed
from linreg_ui.homework.assignment import Assignment
from linreg_ui.homework.collecting import Problem
from linreg_ui.homework.marking import Marked
from linreg_ui.problems.item import Mark
from linreg_ui.state.homework import HomeworkQuestion


@dataclass(frozen=True)
class ClassResults:
    assignment: Assignment | None  # The newest version, or None if no file is a hand-in.
    questions: Sequence[HomeworkQuestion]  # That version's, and then any that only older ones have.
    students: Sequence[Marked]  # By name.
    problems: Sequence[Problem]
    assignments: Mapping[str, tuple[Assignment, int]]  # Every one that was found, with its number of files.


def column_names(questions: Iterable[HomeworkQuestion]) -> dict[str, str]:
    """By the question's id."""
    return {question.id: f"Q{number}" for number, question in enumerate(questions, 1)}


def of_class(found: Sequence[Marked | Problem], wanted: str = "") -> ClassResults:
    """For the assignment whose identity is `wanted`, or else the latest of those with the most files."""
    marked = [each for each in found if isinstance(each, Marked)]
    marked.sort(key=lambda each: each.saved_at, reverse=True)
    problems = [each for each in found if isinstance(each, Problem)]
    versions = _versions(marked)
    counts = Counter(each.assignment.identity for each in marked)
    assignments = {identity: (versions[identity][0], count) for identity, count in counts.most_common()}
    wanted = wanted or next(iter(assignments), "")
    questions: dict[str, HomeworkQuestion] = {}
    for version in versions.get(wanted, ()):
        questions |= {each.id: each for each in version.plan.questions if each.id not in questions}

    files: dict[tuple[str, str], list[Marked]] = {}
    for each in marked:
        if each.assignment.identity != wanted:
            title = each.assignment.plan.title
            words = f"It is {each.name}'s hand-in for another assignment, or for other data: “{title}”."
            problems.append(Problem(each.file, words))
        elif (own := files.setdefault(each.who, [])) and replace(each, file=own[-1].file) == own[-1]:
            problems.append(Problem(each.file, f"It is a copy of {each.name}'s {own[-1].file}."))
        else:
            own.append(each)
    names = column_names(questions.values())
    students = _with_likenesses_noted([_one_row(files[who], names) for who in sorted(files)])
    problems += [Problem(each.file, note) for each in students for note in each.notes]
    return ClassResults(
        assignments[wanted][0] if wanted in assignments else None,
        list(questions.values()),
        students,
        sorted(problems, key=lambda problem: problem.file),
        assignments,
    )


def _versions(marked: Iterable[Marked]) -> dict[str, list[Assignment]]:
    """By identity, the newest first. Of two with as many edits, the one with more files comes first."""
    counts = Counter(each.assignment for each in marked)
    versions: dict[str, list[Assignment]] = {}
    for version in sorted(counts, key=lambda each: (each.plan.revision, counts[each]), reverse=True):
        versions.setdefault(version.identity, []).append(version)
    return versions


def _one_row(files: Sequence[Marked], names: Mapping[str, str]) -> Marked:
    """Takes each question's latest answer from one student's files, which come with the latest first."""
    last = files[0]
    newest = max(files, key=lambda each: each.assignment.plan.revision)
    sources: dict[str, Marked] = {}
    answers = {}
    for question in names:
        answered = [
            each
            for each in files
            if (answer := each.answers.get(question))
            and answer.text
            and (each.own_data == last.own_data or answer.question.kind == "written")
        ]
        if answered:
            sources[question] = max(answered, key=lambda each: each.answers[question].at)
            answers[question] = sources[question].answers[question]
        elif question in newest.answers:
            blank = last.answers.get(question, newest.answers[question])
            answers[question] = replace(blank, mark=blank.mark and Mark(), line=None)

    notes = list(dict.fromkeys(note for each in files for note in each.notes))
    if len(files) > 1:
        notes.append(_about_files(files, sources, names))
    if others := [each.description for each in files if each.own_data != last.own_data]:
        notes.append(
            f"Only written answers are taken from {listed(others)}, as the latest file has other data."
        )
    if missing := [name for question, name in names.items() if question not in answers]:
        notes.append(f"Their version of the assignment does not have {listed(missing)}.")
    ticks = frozenset().union(*(each.ticks for each in files))
    return replace(
        last,
        file=", ".join(dict.fromkeys(each.file for each in files)),
        answers=answers,
        ticks=ticks,
        steps_done=max(len(ticks), *(each.steps_done for each in files)),
        notes=tuple(notes),
    )


def _about_files(files: Sequence[Marked], sources: Mapping[str, Marked], names: Mapping[str, str]) -> str:
    parts = []
    for each in files:
        taken = [names[question] for question, source in sources.items() if source is each]
        parts.append(f"{listed(taken) if taken else 'none'} from {each.description}")
    return f"They sent {len(files)} files, and each question's latest answer is marked: {'; '.join(parts)}."


def _with_likenesses_noted(students: list[Marked]) -> list[Marked]:
    """Hand-ins that share only a name, or only an ID, may be from two students, so both are marked."""
    names, ids = (Counter(each.who[part] for each in students) for part in (0, 1))

    def noted(student: Marked) -> Marked:
        (name, student_id), notes = student.who, list(student.notes)
        if ids[student_id] > 1:
            notes.append("A hand-in with another name has the same ID. Both are marked.")
        if names[name] > 1:
            notes.append("A hand-in with another ID has the same name. Both are marked.")
        return replace(student, notes=tuple(notes))

    return list(map(noted, students))
