"""What is on screen but is not part of the student's work, and so is not saved."""

from collections.abc import Hashable
from dataclasses import dataclass, field


@dataclass
class EntryBox:
    shown: str | None  # The value that it last showed. None once the student has typed other text.
    refusal: tuple[str, str] | None = None  # The refused text, which stays in the box, and the reason.


@dataclass
class View:
    page: str = ""  # The name of its script in pages/.
    next_page: str = ""  # The page that the student has just asked for, with a button of our own.
    topic: Hashable = ()  # When presenting, each topic of a lesson has its own Reveal.
    seed: int = 0  # For Draw again.
    refusal: str = ""  # Why the latest change on the Homework page was not made.
    news: str = ""  # What that change did, where the page would not show it.
    marking: str = (
        ""  # The identity of the assignment that is being marked, if the instructor has chosen one.
    )
    described_columns: dict[str, str] = field(default_factory=dict)  # On Your data, by the source's key.
    table_pages: dict[str, int] = field(default_factory=dict)  # By the widget's key, as are the boxes.
    entry_boxes: dict[str, EntryBox] = field(default_factory=dict)
