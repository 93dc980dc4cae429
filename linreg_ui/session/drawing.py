"""What one whole run of the script has put on the page."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from linreg_ui.course.blocks import Block


@dataclass
class Drawing:
    # A component shows only the data of the drawing that put it on the page.
    name: str = field(default_factory=lambda: secrets.token_hex(4))
    components: dict[str, Mapping[str, object]] = field(default_factory=dict)  # The data of each, by its key.
    widgets: set[str] = field(default_factory=set)  # The keys of those that make changes.
    # The course's screen, if the page shows nothing else that a change from the browser could outdate.
    blocks: Sequence[Block] | None = None
    has_open_box: bool = False  # Such as Share's. Any change may outdate what it says.
    board_key: str = ""  # The open study's. It changes with the data and the columns, which the menu shows.
