"""One try at Guess r. The game outlasts a try and is shared with Explore, so a try names its own rounds."""

from linreg_ui.lessons.step import Scene
from linreg_ui.state.guess_r import is_close

NEEDED = 3  # So many close guesses earn the tick, and so many wild ones end the try.
Rounds = list[tuple[float, float]]  # Each guess, with the true r.


def counting(position: int) -> dict[str, int]:
    """What the board adds to the trial to make this round of the game a part of the try."""
    return {f"round_{position}": 1}


def rounds_in(scene: Scene) -> Rounds:
    named = scene.work.trial.numbers.keys()
    return [each for position, each in enumerate(scene.game.rounds) if counting(position).keys() <= named]


def close_count(rounds: Rounds) -> int:
    return sum(is_close(*each) for each in rounds)


def outcome(rounds: Rounds) -> str:
    close = close_count(rounds)
    return "done" if close >= NEEDED else "seen" if len(rounds) - close >= NEEDED else ""


def hint(rounds: Rounds) -> str:
    if not rounds:
        return ""
    guess, r = rounds[-1]
    if is_close(guess, r):
        advice = "That was close."
    elif guess * r < 0 and abs(r) > 0.2:
        advice = "That guess had the wrong sign. Dots that rise have a positive r."
    elif abs(guess) > abs(r):
        advice = "That guess was too strong. Widely scattered dots have an r nearer to 0."
    else:
        advice = "That guess was too weak. Dots in a narrow band have an r farther from 0."
    return f"{advice} Close guesses: {close_count(rounds)} of {NEEDED}."
