"""A sentence in Markdown as runs of text, which the browser shows without parsing any markup."""

import re

from markdown_it import MarkdownIt

from linreg_ui.wording.glossary import term_for

MARKDOWN = MarkdownIt("zero").enable(["emphasis", "backticks", "escape", "link"])
# The characters that it acts on. Most labels have none, and parsing is the slowest part of making a card.
MARKUP = re.compile(r"[*_`\[\\\r\0]")
Runs = list[dict[str, object]]


def runs(markdown: str) -> Runs:
    """Splits a sentence into runs, of the Run type of static/common/runs.js.

    A link points at a thing in the picture: "[pink stick](residual)".
    """
    if not MARKUP.search(markdown):
        return [{"text": markdown, "isBold": False, "term": None}] if markdown else []
    found: Runs = []
    is_bold = False
    pointing: dict[str, object] = {}
    for token in MARKDOWN.parseInline(markdown)[0].children or ():
        if token.type in ("strong_open", "strong_close"):
            is_bold = token.type == "strong_open"
        elif token.type in ("link_open", "link_close"):
            pointing = {"thing": token.attrs["href"]} if token.type == "link_open" else {}
        elif token.content:
            term = term_for(token.content) if is_bold and token.type == "text" else None
            found.append({"text": token.content, "isBold": is_bold, "term": term, **pointing})
    return found


def plain(markdown: str) -> str:
    return "".join(str(run["text"]) for run in runs(markdown))
