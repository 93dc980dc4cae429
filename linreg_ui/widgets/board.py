"""Shows the board of a lesson's Explore view."""

from dataclasses import replace

from linreg_ui.boards import Board, board_json
from linreg_ui.boards.board import OWN_WORK
from linreg_ui.session import current, mount
from linreg_ui.state import EXPLORE, StepWork, Trial


def _work_name() -> str:
    return current.visit().saved_name(f"{current.view().page}/{EXPLORE}")


def trial() -> Trial:
    """What has been tried on this board, apart from the student's own line and points."""
    return current.study().attempt.steps.get(_work_name(), StepWork()).trial


def keep(numbers: dict[str, float]) -> None:
    """Saves numbers that were set beside the board."""
    current.study().attempt.steps[_work_name()] = StepWork(trial=trial().updated(Trial(numbers=numbers)))


def forget(name: str) -> None:
    kept = {each: value for each, value in trial().numbers.items() if each != name}
    current.study().attempt.steps[_work_name()] = StepWork(trial=replace(trial(), numbers=kept))


def show(board: Board) -> None:
    payload = board_json(board, current.study(), _work_name(), trial(), OWN_WORK)
    payload["confirmed"] = current.visitor().confirmed
    mount("board/board", payload, key=f"board-{board.kind}", isolated=True)
