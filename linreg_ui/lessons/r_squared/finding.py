"""What R² found in the student's data, for the summary of its part of the course."""

import linreg_core as lr
from linreg_ui.boards import shapes
from linreg_ui.boards.shapes import Sketch
from linreg_ui.lessons import practice
from linreg_ui.lessons.r_squared.sentences import brief, percentage
from linreg_ui.state import Study


def finding(study: Study) -> str:
    data = study.data
    score = lr.line_r_squared(data.bowl, data.best)
    return (
        f"**R²** is **{brief(score)}**. So knowing {data.x_variable} removes {percentage(score)} of the "
        f"squared error in predicting {data.y_variable}."
    )


def picture(study: Study) -> Sketch:
    data = study.data
    best, mean, (few, _) = data.best, data.bowl.mean_y, practice.copy_of(data, 14)
    return Sketch(
        "Each dot's distance from the mean, split into the part that the best line removes and the residual.",
        [
            shapes.at_y(mean, "mean"),
            shapes.sticks(few.x, [mean] * few.n, best(few.x), "explained"),
            shapes.sticks(few.x, best(few.x), few.y),
            shapes.line(best, "best"),
            shapes.dots(few.x, few.y),
        ],
    )
