"""What is true in each lesson. Each file beside this one works that out for one, with outside code."""

import numpy as np

SEEN = 0.015  # Of an axis. That is about four pixels on a phone.
PREDICTIONS, CLAIMS, HINTS, ANSWERS = {}, {}, {}, {}


def _adding(table, *names, value=lambda function: function):
    def add(function):
        table.update(dict.fromkeys(names, value(function)))
        return function

    return add


def prediction(at):
    """The function is given a student who has done the step, and returns words from the true option.

    It works from what the board is sent. A "$" at the end of the words stands for the option's end.
    """
    return _adding(PREDICTIONS, at)


def claims(*steps):
    """The function is given a student who has done the step, on any data, and has read its explanation.

    It asserts each number and each direction that the words give, against what it works out from the board.
    """
    return _adding(CLAIMS, *steps)


def hints(at, tries):
    """`tries(student)` lists poor tries, on both sides of the goal, each as the board would send it.

    The function is given the student and their hint. It returns the small move that the hint's words ask for,
    and may not look at the solution.
    """
    return _adding(HINTS, at, value=lambda follow: (tries, follow))


def answer(skill):
    """The function is given a problem, and answers it from its words and its picture alone.

    It returns a Line, a list of the numbers to type, a dict of the numbers to place, or for a sentence a dict
    that gives for each blank's id a function, which says whether a Choice is true.
    """
    return _adding(ANSWERS, skill)


def r_of(x, y):
    return np.corrcoef(x, y)[0, 1]


def residuals(x, y):
    return y - np.polyval(np.polyfit(x, y, 1), x)


def frames(student, panel=0):
    sent = student.board["extras"]["panels"][panel]["frames"]
    return [(np.array(frame["x"]), np.array(frame["y"])) for frame in sent]
