"""What a screen is made of: records that widgets/screen.py and static/site/blocks.js both draw."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from linreg_ui.lessons.card import Action, action_json
from linreg_ui.results import TextTable
from linreg_ui.state.change import Change
from linreg_ui.wording.runs import plain, runs


@dataclass(frozen=True)
class Title:
    title: str
    about: str = ""  # In Markdown, as all text here is.


@dataclass(frozen=True)
class Text:
    """In "prose", a bold term opens its definition."""

    words: str
    look: Literal["plain", "prose", "caption", "subheading", "info", "success", "warning", "error"] = "plain"


@dataclass(frozen=True)
class Button:
    action: Action
    help: str | None = None


@dataclass(frozen=True)
class Choice:
    """A box to choose one of several options in. Its label is Markdown, and theirs are plain text."""

    label: str
    key: str
    options: Mapping[str, str]  # Each one's label, by its id.
    chosen: str
    change_for: Callable[[str], Change] = field(compare=False)
    look: Literal["list", "narrow list", "radio"] = "list"


@dataclass(frozen=True)
class Component:
    """What a module in static/ draws. Two are equal whatever their data, which can change in place."""

    module: str
    key: str
    data: Mapping[str, object] = field(compare=False)
    has_own_styles: bool = False


@dataclass(frozen=True)
class Group:
    """Blocks that share a container. Style sheets find it by its key."""

    blocks: Sequence["Block"]
    key: str | None = None
    layout: Literal["column", "tight", "row"] = "column"


@dataclass(frozen=True)
class Fold:
    title: str
    blocks: Sequence["Block"]


@dataclass(frozen=True)
class Popover:
    """A button that opens a box beside itself."""

    title: str
    blocks: Sequence["Block"]


Block = Title | Text | Button | Choice | Component | Group | Fold | Popover | TextTable


def components_in(blocks: Sequence[Block]) -> Iterator[Component]:
    for block in blocks:
        if isinstance(block, Component):
            yield block
        elif isinstance(block, Group | Fold | Popover):
            yield from components_in(block.blocks)


def block_json(block: Block) -> dict[str, Any]:
    """A block for a host that draws in the browser, where text arrives as runs and never as markup."""
    match block:
        case Title(title, about):
            return {"block": "title", "title": title, "about": runs(about)}
        case Text(words, look):
            return {"block": "text", "words": runs(words), "look": look}
        case Button(action, help):
            return {"block": "button", "action": action_json(action), "help": help}
        case Choice(label, key, options, chosen, change_for, look):
            return {
                "block": "choice",
                "label": plain(label),
                "key": key,
                "options": [
                    {"id": name, "label": words, "change": change_for(name)}
                    for name, words in options.items()
                ],
                "chosen": chosen,
                "look": look,
            }
        case Component(module, key, data, has_own_styles):
            return {
                "block": "component",
                "module": module,
                "key": key,
                "data": data,
                "hasOwnStyles": has_own_styles,
            }
        case Group(blocks, key, layout):
            return {"block": "group", "blocks": list(map(block_json, blocks)), "key": key, "layout": layout}
        case Fold(title, blocks):
            return {"block": "fold", "title": title, "blocks": list(map(block_json, blocks))}
        case Popover(title, blocks):
            return {"block": "popover", "title": title, "blocks": list(map(block_json, blocks))}
        case TextTable(header, rows, words):
            cells = [list(map(runs, row)) for row in (header, *rows)]
            return {"block": "table", "header": cells[0], "rows": cells[1:], "columnsOfWords": words}
