"""What a student can do after Fit by hand."""

from linreg_ui.boards import Board, marker, shapes
from linreg_ui.boards.marker import Marker
from linreg_ui.problems import quantities, situations
from linreg_ui.problems.item import Blank, Choice, built, by_eye, placed, typed
from linreg_ui.problems.problem import Draw, Problem, Skill, require
from linreg_ui.wording import number


def fit_a_line(draw: Draw) -> Problem:
    made = situations.either(draw, situations.TRENDS)
    data = made.data
    return Problem(
        by_eye(f"{made.opening} Drag the [orange line](mine) until it follows the [dots](data).", data),
        Board("line", data, ("my-line",)),
        ["The [best line](best) runs through the middle of the dots, at the left and at the right."],
        made.note,
        answer_parts=("best",),
    )


def place_a_residual(draw: Draw) -> Problem:
    made = situations.either(draw)
    data = made.data
    x = draw.between(*data.x_range)
    predicted, gap = data.best(x), float(f"{draw.pick([-1, 1]) * draw.between(0.2, 0.3) * data.y_spread:.1g}")
    require(data.y.min() < predicted + gap < data.y.max())

    def slip_in(y: float) -> str:
        if abs(y - predicted - gap) <= 0.3 * abs(gap):
            return ""
        return "You went the wrong way" if (y - predicted) * gap < 0 else "The stick has the wrong length"

    prompt = (
        f"{made.opening} Drag the [new dot](mine) until its residual is {data.y_variable.difference(gap)}."
    )
    return Problem(
        placed(prompt, {marker.Y: predicted + gap}, slip_in),
        Board("line", data, ("best",), marker=Marker("The new dot", "y", x, predicted, predicted)),
        [f"The line predicts {number(predicted, 3)}. Add the residual to get {number(predicted + gap, 3)}."],
        made.note,
        [shapes.rings([x], [predicted + gap], "explained", "Here")],
    )


def say_the_slope(draw: Draw) -> Problem:
    made = situations.simulated(draw)
    data = made.data
    x, y, slope = data.x_variable, data.y_variable, data.best.slope
    sizes = [y.difference(abs(each), 2) for each in (slope, data.best.intercept, 1 / slope)]
    require(len(set(sizes)) == len(sizes))
    size = Blank(
        "size",
        "how much",
        [
            Choice("slope", sizes[0]),
            Choice("intercept", sizes[1], "You used the intercept"),
            Choice("inverse", sizes[2], "You divided the run by the rise"),
        ],
    )
    way = Blank(
        "way",
        "which way",
        [
            Choice("higher", "higher", "" if slope > 0 else "You missed the minus sign"),
            Choice("lower", "lower", "" if slope < 0 else "The slope is positive"),
            Choice("total", "in total", "A slope is a change, and not a total"),
        ],
    )
    prompt = f"{made.opening} The line is {data.format.equation(data.best)}. Say what its slope means."
    return Problem(
        built(prompt, f"For each extra {x.singular_unit}, the predicted {y} is ", size, " ", way, "."),
        Board("line", data, ("best",)),
        [f"The slope is the number that multiplies x. Here it is {number(slope, 2)}."],
        made.note,
    )


def predict(draw: Draw) -> Problem:
    made = situations.either(draw)
    data = made.data
    return Problem(
        typed(quantities.prediction(data)),
        Board("line", data, ("best",)),
        ["Put the x into the equation."],
        made.note,
    )


SKILLS = {
    "fit_a_line": Skill("Fit a line", fit_a_line),
    "place_a_residual": Skill("Place a residual", place_a_residual),
    "say_the_slope": Skill("Say what a slope means", say_the_slope),
    "predict": Skill("Predict", predict),
}
