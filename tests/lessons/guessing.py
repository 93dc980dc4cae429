"""Rules by which a student might choose an option without understanding it.

Each is given the options' words in the order shown, and returns the chance that it picks each.
"""

import re

from tests.pages.lab import numbers_in

ABSOLUTE = re.compile(r"(?i)\b(always|never|must|only|every|all|exactly|cannot|proves?)\b")
NO_CHANGE = re.compile(r"(?i)\b(same|stays?|not change|no change|neither|hardly|about)\b")


def _preferring(score):
    def chances(options):
        scores = [score(option, options) for option in options]
        return [(each == max(scores)) / scores.count(max(scores)) for each in scores]

    return chances


def _is_middle_number(option, options):
    firsts = [numbers_in(each)[:1] for each in options]
    return all(firsts) and numbers_in(option)[:1] == sorted(firsts)[len(firsts) // 2]


RULES = {
    "first": _preferring(lambda option, options: -options.index(option)),
    "last": _preferring(lambda option, options: options.index(option)),
    "longest": _preferring(lambda option, _: len(option)),
    "shortest": _preferring(lambda option, _: -len(option)),
    "no absolute word": _preferring(lambda option, _: not ABSOLUTE.search(option)),
    "no change": _preferring(lambda option, _: bool(NO_CHANGE.search(option))),
    "middle number": _preferring(_is_middle_number),
}
