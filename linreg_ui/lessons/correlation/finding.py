"""What Correlation found in the student's data, for the summary of its part of the course."""

from linreg_ui.boards import shapes
from linreg_ui.boards.shapes import Sketch
from linreg_ui.lessons import practice
from linreg_ui.lessons.correlation import sentences
from linreg_ui.state import Study


def finding(study: Study) -> str:
    data = study.data
    return (
        f"For {data.x_variable} and {data.y_variable}, r is **{sentences.brief(data.r)}**. "
        f"{sentences.verdict(data, data.row_names)}"
    )


def picture(study: Study) -> Sketch:
    data = study.data
    practice.require_varied(data)
    few, _ = practice.copy_of(data, 40)
    return Sketch(
        f"A scatterplot, cut into four corners by the two means. Its r is {sentences.brief(data.r)}.",
        [
            shapes.at_x(data.bowl.mean_x, "mean"),
            shapes.at_y(data.bowl.mean_y, "mean"),
            shapes.dots(few.x, few.y),
        ],
    )
