"""The changes to a problem in Your turn."""

from dataclasses import replace

from linreg_ui.course.tab import Tab
from linreg_ui.lessons import syllabus, your_turn
from linreg_ui.problems.item import LONGEST_NUMBER
from linreg_ui.state import Trial, Visit, saved
from linreg_ui.state.change import Change
from linreg_ui.state.skills import SkillRecord
from linreg_ui.state.step_work import PRESENTED
from linreg_ui.state.turn import Stage, Turn


def apply(tab: Tab, change: Change) -> None:
    visit, name, do = tab.visit, str(change["step"]), change["do"]
    named = saved.turn_from({field: change[field] for field in ("skill", "seed", "review")})
    if named.skill not in syllabus.LESSON_OF_SKILL:
        return
    turn = visit.turns.get(name)
    if not turn or turn.skill not in syllabus.LESSON_OF_SKILL:
        turn = named
    is_open = (turn.skill, turn.seed) == (named.skill, named.seed)
    is_presented = name.startswith(PRESENTED)
    if do == "open":
        # Only a clicker can start a problem again, since a student's second try would count as a first.
        turn = turn if is_open and not is_presented else named
        do = "show" if change.get("stage") == Stage.SHOWN else ""
    elif not is_open:
        return
    if do and not turn.is_over:
        turn = _checked(visit, turn, is_presented) if do == "check" else _changed(visit, turn, do, change)
    visit.turns[name] = turn


def _changed(visit: Visit, turn: Turn, do: str, change: Change) -> Turn:
    if do == "show":
        solution = saved.trial_from(your_turn.problem_in(turn, visit).item.solution)
        return replace(turn, trial=solution, stage=Stage.SHOWN)
    if do == "type":
        newer = Trial(choices={str(change["box"]): str(change["text"])[:LONGEST_NUMBER]})
    else:
        newer = saved.trial_from({name: each for name, each in change["trial"].items() if name != "record"})
    return replace(turn, trial=turn.trial.updated(newer), stage=Stage.OPEN)


def _checked(visit: Visit, turn: Turn, is_presented: bool) -> Turn:
    problem = your_turn.problem_in(turn, visit)
    mark = problem.item.mark(problem.answer_in(turn.trial))
    if not mark.is_answered:
        return replace(turn, stage=Stage.INCOMPLETE)
    if not is_presented:
        SkillRecord(turn.skill, visit.progress.ticks).add(bool(mark.score), turn.is_review)
        your_turn.tick_if_earned(visit, syllabus.LESSON_OF_SKILL[turn.skill])
    return replace(turn, stage=Stage.MARKED)
