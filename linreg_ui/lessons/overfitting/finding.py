"""What Overfitting found in the student's data, for the summary of its part of the course."""

import numpy as np

import linreg_core as lr
from linreg_ui.boards import extras, shapes
from linreg_ui.boards.shapes import Sketch
from linreg_ui.lessons.overfitting import examples, sentences
from linreg_ui.state import Study
from linreg_ui.state.settings import OverfittingSettings


def finding(study: Study) -> str:
    data = study.data
    best = sentences.best_by_folds(OverfittingSettings().on_folds(data), data.y_variable)
    return f"{best} {sentences.sample_note(data.n)}".strip()


def picture(study: Study) -> Sketch:
    _, found, _ = examples.one_split(study.data)
    across, training = np.linspace(found.x.min(), found.x.max(), 60), ~found.test_sets[0]
    (curves,), axis = found.fitted, extras.y_axis(found.y[training])
    best = curves[lr.lowest_error(found.test_errors[0])]
    return Sketch(
        "A flexible curve swings through the dots, and a simple one follows their pattern.",
        [
            shapes.dots(found.x[training], found.y[training]),
            shapes.path(across, best(across), "best"),
            shapes.path(across, curves[-1](across).clip(*axis), "mine"),
        ],
        y=axis,
    )
