"""Everything that belongs to one visitor. Nothing here is shared with another."""

import secrets
from collections.abc import Hashable
from dataclasses import dataclass, field

from linreg_ui import sources
from linreg_ui.sources import Source
from linreg_ui.study import Study
from linreg_ui.upload import Upload

# Edited data is never dropped. Of the rest, only the most recently used is kept.
MOST_KEPT = {"simulated": 10, "upload": 3}


@dataclass
class Visit:
    study: Study = field(default_factory=lambda: Study(sources.bundled(sources.DEFAULT)))
    studies: dict[str, Study] = field(default_factory=dict)
    uploads: dict[str, Upload] = field(default_factory=dict)
    upload: Upload | None = None  # The one on the Your data page, which may have failed to open.
    notice: str = ""  # What the address asked for and did not get. It stays until other data is opened.
    session: str = field(default_factory=lambda: secrets.token_hex(8))  # So that the page can tell a restart.
    awaiting_fragment: bool = False
    presenting: bool = False
    revealed_lessons: set[Hashable] = field(default_factory=set)
    board_token: str | None = None  # Of the board's latest message.

    def __post_init__(self) -> None:
        self.studies[self.study.source.key] = self.study

    def open(self, source: Source) -> Study:
        """Switch to this data, and to the work already done on it."""
        self.study.rest()
        self.study = self.studies.pop(source.key) if source.key in self.studies else Study(source)
        self.studies[source.key] = self.study
        self.upload, self.notice = self.uploads.get(source.key), ""
        alike = [study for study in self.studies.values() if study.source.kind == source.kind]
        for old in alike[: -MOST_KEPT.get(source.kind, len(alike))]:
            if not old.edits.counts:
                del self.studies[old.source.key]
                self.uploads.pop(old.source.key, None)
        return self.study

    def open_key(self, key: str) -> Study:
        return self.open(self.studies[key].source if key in self.studies else sources.bundled(key))

    def open_empty_plot(self) -> None:
        """A new one, if the others hold points."""
        typed = [study for study in self.studies.values() if study.source.kind == "typed"]
        unused = next((study.source for study in typed if study.edits.frame.empty), None)
        self.open(unused or sources.empty_plot(len(typed) + 1))

    def receive(self, name: str, content: bytes) -> None:
        """A file that was opened before comes back with the work done on it."""
        self.upload = Upload(name, content)
        if self.upload.key in self.studies:
            self.open_key(self.upload.key)

    def open_upload(self, upload: Upload, source: Source) -> None:
        before = self.studies.pop(source.key, None)
        self.uploads[source.key] = upload
        study = self.open(source)
        if before:
            study.take_over(before)

    def present(self, presenting: bool) -> None:
        """A presentation starts with every answer hidden."""
        self.presenting = presenting
        if presenting:
            self.revealed_lessons.clear()
            for study in self.studies.values():
                study.hide_answers()
