"""All of one visitor's work. Nothing here is shared with another."""

import secrets
from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field, replace
from itertools import count

from linreg_ui.datasets import SavedSource, Source, Upload, digest, linked_table, sources
from linreg_ui.state.guess_r import GuessingGame
from linreg_ui.state.homework import Homework
from linreg_ui.state.progress import Progress
from linreg_ui.state.saved_study import SavedStudy
from linreg_ui.state.site import Site
from linreg_ui.state.step_work import PRESENTED
from linreg_ui.state.study import Study
from linreg_ui.state.turn import SEEDS, Turn
from linreg_ui.wording import NOTATIONS, numbered

MOST_UNUSED_SIMULATIONS = 10
PART_MISSING = "The columns or the line that you had chosen do not fit this data, so others are shown."


@dataclass
class Visit:
    """Only the open study has a table. The others are kept as they are saved, and rebuilt when opened."""

    study: Study = field(default_factory=lambda: Study(sources.bundled(sources.DEFAULT)))
    closed: dict[str, SavedStudy] = field(default_factory=dict)  # By their source's key, oldest first.
    # Until the student chooses data, each lesson opens on its own set, and this is the key of the latest one.
    lesson_data: str = ""
    uploads: dict[str, Upload] = field(default_factory=dict)
    upload: Upload | None = None  # The one on the Your data page. It may wait for an answer.
    refused: Upload | None = None  # The latest that could not be read.
    to_open: list[Upload] = field(default_factory=list)  # Each waits for its file from the browser.
    game: GuessingGame = field(default_factory=GuessingGame)
    presented_game: GuessingGame = field(default_factory=GuessingGame)  # New for each presentation.
    # It orders this student's options, and starts their problems.
    seed: int = field(default_factory=lambda: secrets.randbelow(SEEDS))
    progress: Progress = field(default_factory=Progress)
    turns: dict[str, Turn] = field(default_factory=dict)  # By the saved name of a lesson's last step.
    homework: Homework = field(default_factory=Homework)
    check: str | None = None  # The id of the Assumptions lesson's chosen view.
    checks_multiple: bool = False  # Whether that lesson examines the multiple regression.
    notice: str = ""  # What could not be opened. It stays until other data is opened.
    presenting: bool = False
    revealed_lessons: set[Hashable] = field(default_factory=set)
    site: Site | None = None  # None in the full app. It is not saved.

    @property
    def site_tables(self) -> Mapping[str, Source]:
        return self.site.tables if self.site else {}

    @property
    def first_data(self) -> str:
        """The key of the data that a new visitor is shown."""
        return next(iter(self.site_tables), sources.DEFAULT)

    @property
    def studies(self) -> dict[str, SavedStudy]:
        """Every study as it would be saved, the open one last."""
        return self.closed | {self.study.source.key: self.study.saved()}

    @property
    def follows_lessons(self) -> bool:
        return self.lesson_data == self.study.source.key

    def follow_lesson(self, key: str) -> None:
        """Opens a lesson's own set, unless the student has chosen data."""
        if not self.follows_lessons:
            self.lesson_data = ""
        elif key != self.lesson_data:
            notice = self.notice
            self.switch(sources.bundled(key), self.closed.get(key))
            self.lesson_data, self.notice = key, self.notice or notice

    def study_for(self, key: str) -> Study:
        """The study that a lesson with this set would open on. It is for reading only."""
        if not self.follows_lessons or key == self.lesson_data:
            return self.study
        study = Study(sources.bundled(key))
        study.take_preferences(self.study)
        if key in self.closed:
            study.restore(self.closed[key])
        return study

    @property
    def open_game(self) -> GuessingGame:
        return self.presented_game if self.presenting else self.game

    @property
    def own_titles(self) -> dict[str, str]:
        """By key: all data but the catalogue's and the site's, and uploads that have given no table."""
        saved = (study.source for study in self.studies.values())
        offered = {*sources.CATALOGUE, *self.site_tables}
        titles = {source.key: source.listed_title for source in saved if source.key not in offered}
        return {key: upload.name for key, upload in self.uploads.items()} | titles

    @property
    def unfinished_upload(self) -> Upload | None:
        """The one that was chosen last, if a question must be answered before it can be used."""
        return self.upload if self.upload and self.upload.is_waiting else None

    @property
    def worked_on(self) -> list[str]:
        """The titles of the data that the student has uploaded or worked on, the latest first."""
        studies = self.studies
        titles = {
            key: upload.name
            for key, upload in self.uploads.items()
            if key not in studies and not upload.problem
        }
        for key, study in studies.items():
            if study.has_work or key in self.uploads:
                titles[key] = study.source.listed_title
        others = [title for title, work in (("Guess r", self.game.rounds), ("Your turn", self.turns)) if work]
        return [*self.homework.titles, *reversed(titles.values()), *others]

    @property
    def fingerprint(self) -> str:
        """Changes with the student's work, and not as they merely look at other lessons or data."""
        studies = sorted(each.fingerprint for each in self.studies.values() if each.has_work)
        homework = self.homework.titles and self.homework
        return repr((studies, list(self.uploads), self.game.rounds, self.turns, homework))

    def open(self, source: Source) -> Study:
        """Switch to this data, and to the work already done on it."""
        if source.key != self.study.source.key:
            self.switch(source, self.closed.get(source.key))
        self.dismiss()
        self.show_upload(self.uploads.get(source.key))
        return self.study

    def open_key(self, key: str) -> None:
        if key == self.study.source.key:
            self.open(self.study.source)
        elif key in self.uploads:
            self.to_open.append(self.uploads[key])
        elif key in self.site_tables:
            self.open(self.site_tables[key])
        else:
            self.open(_rebuilt(self.closed[key].source) if key in self.closed else sources.bundled(key))

    def open_empty_plot(self) -> None:
        """A new one, if the others hold points."""
        studies = self.studies
        plots = map(sources.empty_plot, count(1))
        self.open(next(each for each in plots if each.key not in studies or not studies[each.key].is_edited))

    def remove(self, key: str) -> None:
        """Drop this data and the work on it, as the student has asked."""
        if key == self.study.source.key:
            self.open_key(self.first_data)
        if key in (upload.key for upload in (self.upload, self.refused) if upload):
            self.open(self.study.source)
        self.closed.pop(key, None)
        self.uploads.pop(key, None)

    def show_upload(self, upload: Upload | None) -> None:
        """Show this one on the Your data page, and free the memory of the others."""
        self.upload = upload
        for other in self.uploads.values():
            if other not in (upload, self.refused, *self.to_open) and other.key != self.study.source.key:
                other.release()

    def dismiss(self) -> None:
        """A file that was refused has no work on it, and is not kept."""
        if self.refused:
            self.uploads.pop(self.refused.key, None)
        self.refused = None

    def read_as_before(self, upload: Upload) -> None:
        """Goes back to the options that last gave a table."""
        if study := self.studies.get(upload.key):
            upload.options, upload.needs_reading = dict(study.source.options), True

    def identify(self, arrived: Upload) -> Upload:
        """A file that was opened before comes back with the work done on it."""
        assert arrived.content is not None
        arrived.key = arrived.key or digest(arrived.content)
        if arrived.key not in self.uploads:
            arrived.name = numbered(arrived.name, self.own_titles.values())
        known = self.uploads.setdefault(arrived.key, arrived)
        known.file, known.content = arrived.file, arrived.content
        return known

    def show_result(self, upload: Upload) -> None:
        """After it has been read. If it gave no table, the upload that was on the page stays there too."""
        if upload is self.refused:
            self.refused = None
        is_refused = bool(upload.problem) and upload.key not in self.studies
        if is_refused or upload is not self.upload:
            self.dismiss()
        if is_refused:
            self.refused = upload
            self.show_upload(
                self.uploads.get(self.study.source.key) if upload is self.upload else self.upload
            )
        else:
            self.show_upload(upload)

    def refuse(self, upload: Upload, reason: str) -> None:
        """For a file that did not arrive, or that the server has no room for. Work on it stays saved."""
        if upload.key == self.study.source.key:
            self.open_key(self.first_data)
        upload.release()
        if upload.key in self.uploads:
            self.open(self.study.source)
            self.tell_not_opened(upload.name, reason)
        else:
            upload.problem, upload.needs_reading = reason, False
            self.show_result(upload)

    def tell_not_opened(self, title: str, reason: str) -> None:
        self.tell_other_data(f"{title} could not be opened. {reason} Any work on it is kept under Data.")

    def tell_other_data(self, reason: str) -> None:
        self.notice = f"{reason} Meanwhile this page shows other data: {self.study.source.title}."

    def saved_name(self, name: str) -> str:
        """What a step's work or an answer is saved under. Work in Present is kept apart."""
        return PRESENTED + name if self.presenting else name

    def choose_notation(self, key: str) -> None:
        self.study.notation = NOTATIONS[key]

    def present(self, presenting: bool) -> None:
        """A presentation starts with every answer hidden."""
        self.presenting = presenting
        if presenting:
            self.revealed_lessons.clear()
            self.presented_game = GuessingGame()
            self.turns = {name: turn for name, turn in self.turns.items() if not name.startswith(PRESENTED)}
            for study in self.studies.values():
                for attempt in study.attempts.values():
                    attempt.start_presentation()

    def switch(self, source: Source, saved: SavedStudy | None) -> None:
        study, closed = Study(source), self.studies
        study.take_preferences(self.study)
        is_whole = saved is None or study.restore(saved)
        closed.pop(source.key, None)
        # New round can make any number of these, and their seeds can make them again.
        unused = [
            key for key, each in closed.items() if each.source.kind == "simulated" and not each.has_work
        ]
        for key in unused[:-MOST_UNUSED_SIMULATIONS]:
            del closed[key]
        self.study, self.closed, self.notice = study, closed, "" if is_whole else PART_MISSING


def _rebuilt(source: SavedSource) -> Source:
    """Makes the source again. It cannot be an upload, which needs its file."""
    if source.recipe:
        return sources.simulated(source.recipe)
    if source.kind == "typed":
        return sources.empty_plot(int(source.key.removeprefix("empty-")))
    if source.kind == "linked":
        return replace(linked_table.unpack(source.packed), key=source.key)
    return replace(sources.bundled(sources.original_key(source.key)), key=source.key)
