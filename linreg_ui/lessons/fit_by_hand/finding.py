"""What Fit by hand found in the student's data, for the summary of its part of the course."""

from linreg_ui.boards import shapes
from linreg_ui.boards.shapes import Sketch
from linreg_ui.lessons import practice
from linreg_ui.results import meaning
from linreg_ui.state import Study
from linreg_ui.wording import sum_of_squares


def finding(study: Study) -> str:
    data, mine = study.data, study.moved_line
    data.require_line()
    trend = meaning.of_each_step(data.best.slope, data.x_variable, data.y_variable)
    least = sum_of_squares(data.bowl.least_sse)
    best = f"{trend}. That is on the best line, whose **SSE** is **{least}**."
    return f"{best} Your line's SSE is {sum_of_squares(data.sse(mine))}." if mine else best


def picture(study: Study) -> Sketch:
    data = study.data
    data.require_line()
    rows = practice.some_rows(data, 20)
    x, y, mine = data.x[rows], data.y[rows], study.moved_line
    line = mine or data.best
    return Sketch(
        f"Dots with {'your line' if mine else 'the best line'}, and a stick from each dot to the line",
        [shapes.sticks(x, line(x), y), shapes.line(line, "mine" if mine else "best"), shapes.dots(x, y)],
    )
