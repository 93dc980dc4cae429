"""Generated names and codes. Nothing that a student types is ever shown to the room."""

import itertools
import re
import secrets

MOODS = (
    "Agile Alert Bold Brave Bright Calm Careful Cheery Clever Curious Daring Eager Fair Friendly Gentle Glad "
    "Happy Helpful Honest Hopeful Jolly Keen Kind Lively Loyal Lucky Merry Mighty Nimble Noble Patient "
    "Steady Sunny Swift Witty"
)
ANIMALS = (
    "Alpaca Badger Bison Cheetah Crane Dolphin Eagle Falcon Finch Gazelle Gecko Hare Hedgehog Heron Ibis "
    "Jaguar Koala Lark Leopard Lion Lynx Marten Moose Ocelot Osprey Otter Owl Panda Penguin Puffin Robin "
    "Seal Tiger Wren Zebra"
)
NAMES = tuple(map(" ".join, itertools.product(MOODS.split(), ANIMALS.split())))

# No vowels, so that no code spells a word, and no 0, 1 or L to misread.
CODE_LETTERS = "23456789BCDFGHJKMNPQRSTVWXZ"
CODE_LENGTH = 9


def shuffled_names() -> list[str]:
    return secrets.SystemRandom().sample(NAMES, len(NAMES))


def new_code() -> str:
    return tidy_code("".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH)))


def tidy_code(typed: str) -> str:
    """The code as it is shown, whatever case, spaces and dashes it was typed with."""
    return "-".join(re.findall(".{1,3}", re.sub("[^0-9A-Z]", "", typed.upper())))
