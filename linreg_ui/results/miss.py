"""How the student's line differs from the best line, and why it may."""

import numpy as np

import linreg_core as lr
from linreg_ui.datasets import Dataset
from linreg_ui.wording import number, sum_of_squares

NOT_MOVED = "You have not moved your line yet. Move it on Fit by hand, and it will be shown here too."
# The board is sent these. static/board/parts/miss.js chooses among them as `explanation` does.
WORDS = {
    "perfect": "A perfect line has SSE 0.",
    "near": "Your SSE is {}% above the least.",
    "far": "Your SSE is {} times the least.",
    "extra": "The extra {} comes from:",
    lr.Fault.NONE: "spot on",
    lr.Fault.WRONG_WAY: "the wrong way",
    lr.Fault.TOO_STEEP: "too steep",
    lr.Fault.TOO_FLAT: "too flat",
    lr.Fault.TOO_HIGH: "too high at the mean",
    lr.Fault.TOO_LOW: "too low at the mean",
}
HABITS = {
    lr.Habit.LONG_AXIS: "Your line follows the **long axis of the cloud**. That looks right, but errors are "
    "measured straight up and down, and that favours a flatter line.",
    lr.Habit.THROUGH_ORIGIN: "Your line goes **through the origin**. Nothing says that it must: the best "
    "line goes through the point of means, (x̄, ȳ).",
    lr.Habit.THROUGH_POINTS: "Your line **hits several points**. Hits earn nothing extra. The large misses "
    "cost the most, and the best line may touch no point at all.",
    lr.Habit.BALANCED_COUNTS: "Your line **splits the points evenly**, with {above} above it and {below} "
    "below. The best line balances the sizes of the misses, not their number.",
}


def explanation(bowl: lr.Bowl, line: lr.Line) -> tuple[str, dict[str, str]] | None:
    """How much the line costs, and each of its two faults with its cost. None for a line that is the best."""
    miss, least = lr.explain_miss(bowl, line), bowl.least_sse
    if miss.excess <= lr.negligible_excess(bowl):
        return None
    if not least:
        size = WORDS["perfect"]
    elif miss.excess < least:
        size = WORDS["near"].format(number(100 * miss.excess / least, 3))
    else:
        size = WORDS["far"].format(number(1 + miss.excess / least, 3))
    tilt, height = lr.line_faults(bowl, line)
    return f"{size} {WORDS['extra'].format(sum_of_squares(miss.excess))}", {
        f"Tilt: {WORDS[tilt]}": sum_of_squares(miss.tilt),
        f"Height: {WORDS[height]}": sum_of_squares(miss.height),
    }


def habits(data: Dataset, line: lr.Line) -> list[str]:
    misses = lr.residuals(data.y, line(data.x))
    counts = {"above": f"{np.sum(misses > 0):,}", "below": f"{np.sum(misses < 0):,}"}
    return [HABITS[habit].format(**counts) for habit in lr.habits(data.x, data.y, line)]
