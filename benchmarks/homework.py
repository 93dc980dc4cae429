"""Marking 500 hand-ins, beside only reading the same files and fitting each one's line with SciPy."""

import timeit
from functools import partial

from scipy.stats import linregress

from linreg_ui.datasets import sources
from linreg_ui.homework import class_results, gradebook, hand_in, marking
from linreg_ui.homework.assignment import Assignment
from linreg_ui.homework.collecting import File
from linreg_ui.homework.data import with_values
from linreg_ui.problems.quantities import QUANTITIES
from linreg_ui.state import Study
from linreg_ui.state.homework import Entered, HomeworkQuestion, Plan, StudentWork

FILES = 500
QUESTIONS = (("line", ""), *(("number", name) for name in QUANTITIES), ("choice", "meaning_of_slope"))


def hand_ins(sharing: str) -> list[File]:
    """Simulated students, who answer every question."""
    asked = (HomeworkQuestion(name or kind, kind, name) for kind, name in QUESTIONS)
    plan = Plan("benchmark", sharing=sharing, size=50, questions=(*asked, *Plan().written))
    assignment = Assignment.on(plan, Study(sources.bundled("penguins")))
    answers = {question.id: Entered(("50", "-5800"), 1) for question in plan.questions}
    files = []
    for number in range(FILES):
        own = with_values(Study(sources.simulated(sources.Recipe(size=342, seed=number)))).json
        work = StudentWork(assignment.packed, "", f"Student {number}", str(number), True, own, answers)
        content = hand_in.write(work)
        files.append(File(f"{number}.html", len(content), partial(bytes, content)))
    return files


def mark(files: list[File]) -> None:
    results = class_results.of_class(marking.Marker().mark_all(files))
    assert len(results.students) == FILES
    gradebook.csv(results, {})


def only_fit(files: list[File]) -> None:
    for file in files:
        data = hand_in.read(file.read()).data.study().data
        linregress(data.x, data.y)


def main() -> None:
    print(
        "| 500 hand-ins of 14 questions | Seconds | Over only reading and fitting | Target "
        "|\n|---|---|---|---|"
    )
    for sharing, words in (
        ("same", "The same 342 rows"),
        ("sample", "A sample of 50 rows each"),
        ("simulated", "A simulation of 50 rows each"),
        ("own", "Their own 342 rows each"),
    ):
        files = hand_ins(sharing)
        ours, peer = (timeit.timeit(partial(job, files), number=1) for job in (mark, only_fit))
        print(f"| {words} | {ours:.1f} | {ours / peer:.1f} | under 10 s |", flush=True)


if __name__ == "__main__":
    main()
