"""What Least squares found in the student's data, for the summary of its part of the course."""

from linreg_ui.boards import shapes
from linreg_ui.boards.shapes import Sketch
from linreg_ui.lessons import practice
from linreg_ui.results import meaning
from linreg_ui.state import Study


def finding(study: Study) -> str:
    data = study.data
    return f"The **best line** is **{data.format.equation(data.best)}**. {meaning.of_best_line(data)}"


def picture(study: Study) -> Sketch:
    data = study.data
    best, (few, _) = data.best, practice.copy_of(data, 30)
    return Sketch(
        "The best line runs through the dots, and through the point of the two means.",
        [
            shapes.dots(few.x, few.y),
            shapes.line(best, "best"),
            shapes.rings([data.bowl.mean_x], [data.bowl.mean_y], "mine"),
        ],
    )
