"""A small class to test the rules on."""

import numpy as np

import linreg_core as lr
from linreg_ui.classroom.rounds import Task

X, Y = [4.0, 1.0, 5.0, 3.0, 2.0], [4.0, 3.0, 5.0, 2.0, 4.0]


def task(x=X, y=Y, labels=("hours", "marks")):
    return Task(np.array(x, float), np.array(y, float), labels, lr.Line(0, 3))


class Clock:
    now = 0.0

    def __call__(self):
        return self.now
