"""Keeps all visitors' data and models within one budget. Their browsers hold the work, so none is lost."""

import gc
import os
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from weakref import WeakValueDictionary

import linreg_core as lr
from linreg_ui.datasets import memory
from linreg_ui.session.visitor import Visitor

SETTING = "LINREG_LAB_MEMORY_MB"
# Long enough that a short drop in the connection does not mean sending and reading a file again.
KEPT_ABSENT_SECONDS = 120
# About what a visitor with a bundled set takes, which is never refused.
ALWAYS_ADMITTED_BYTES = 500_000
# Enough for the steps' models on any bundled set. A calculation this small is never refused.
ALWAYS_GRANTED_BYTES = 2_000_000
LARGE_BYTES = 300_000
LONGEST_WAIT_SECONDS = 60
PAUSE_SECONDS = 0.2
FULL = (
    "The server is too busy to hold this much data just now. Try again later, or use fewer rows or columns."
)
TOO_LARGE = "It needs more memory than this server allows. Use fewer rows or columns."


def reason_for(error: MemoryError) -> str:
    """The budget's own words, or the usual ones if the machine's memory ran out first."""
    return str(error) if isinstance(error, memory.NoRoom) else FULL


def limit_from_environment() -> int:
    megabytes = os.environ.get(SETTING, "1000")
    if not megabytes.isdecimal() or not int(megabytes):
        raise SystemExit(f"{SETTING} must be a whole number of megabytes, such as 1000, not {megabytes!r}.")
    return int(megabytes) * 1_000_000


class Budget:
    """Counts what visitors hold, and what their calculations have reserved. Safe to use from any thread."""

    def __init__(self, limit: int, clock: Callable[[], float] = time.monotonic) -> None:
        self.limit, self._clock = limit, clock
        # The server sets these three when it starts.
        self.is_present: Callable[[Visitor], bool] = lambda visitor: True
        self.close: Callable[[Visitor], object] = lambda visitor: None
        self.release_unused: Callable[[], object] = gc.collect
        self._visitors: WeakValueDictionary[str, Visitor] = WeakValueDictionary()
        self._reservations: Counter[int] = Counter()  # The bytes that each thread has reserved.
        self._waiting: set[int] = set()  # The threads that are waiting for room.
        self._lock, self._large_job = threading.Condition(), threading.Lock()

    def add(self, visitor: Visitor) -> None:
        with self._lock:
            self._visitors[visitor.token] = visitor

    def find(self, token: str) -> Visitor | None:
        with self._lock:
            return self._visitors.get(token)

    @property
    def held_bytes(self) -> int:
        with self._lock:
            return sum(visitor.held_bytes for visitor in self._visitors.values())

    @property
    def _reserved(self) -> int:
        return self._reservations.total()

    def charging(self, visitor: Visitor) -> AbstractContextManager[None]:
        """Charges this visitor for the calculations in the block."""
        return memory.charged_to(Account(self, visitor))

    def make_room(self, visitor: Visitor) -> None:
        """Makes room for what this visitor holds or has asked for. Raises DataError if it cannot."""
        with self._lock:
            if visitor.held_bytes > ALWAYS_ADMITTED_BYTES and (refusal := self._wait_for_room(visitor, 0)):
                visitor.request = None  # Otherwise it would count against the next visitor to ask.
                raise lr.DataError(refusal)

    @contextmanager
    def reserve(self, visitor: Visitor, size: int) -> Iterator[None]:
        """Sets these bytes aside while the block runs. Raises NoRoom if there are too few."""
        if size <= ALWAYS_GRANTED_BYTES:
            yield
            return
        reservation = Counter({threading.get_ident(): size})
        with self._lock:
            if refusal := self._wait_for_room(visitor, size):
                raise memory.NoRoom(refusal)
            self._reservations += reservation
            is_tight = size > self.limit / 20 and self.held_bytes + self._reserved > self.limit / 2
        try:
            if is_tight:  # What is no longer counted may not have gone back to the system yet.
                self.release_unused()
            yield
        finally:
            with self._lock:
                self._reservations -= reservation
                self._lock.notify_all()

    def keep(self, visitor: Visitor, owner: object, size: int) -> None:
        with self._lock:
            visitor.kept[owner] = size

    def _wait_for_room(self, visitor: Visitor, wanted: int) -> str:
        """Waits while only calculations that will end are in the way. Returns any refusal."""
        deadline = self._clock() + LONGEST_WAIT_SECONDS
        while True:
            if self._refusal(visitor, wanted) and any(each.kept for each in self._visitors.values()):
                self.release_unused()  # A model that has been replaced still counts until it is collected.
            if refusal := self._refusal(visitor, wanted):
                return refusal
            # A session is closed on another thread, so its memory is free only after a pause.
            is_freeing = self.drop_departed(wanted, visitor)
            if not is_freeing and self.held_bytes + self._reserved + wanted <= self.limit:
                return ""
            if self._clock() > deadline:
                return FULL
            self._waiting.add(threading.get_ident())
            self._lock.wait(PAUSE_SECONDS)
            self._waiting.remove(threading.get_ident())

    def _refusal(self, visitor: Visitor, wanted: int) -> str:
        """Why waiting would not help, or "" if it would."""
        own = self._reservations[threading.get_ident()]
        if visitor.held_bytes + own + wanted > self.limit:
            return TOO_LARGE
        if own:  # Two calculations that both hold room must not each wait for the other to end.
            wanted += own + sum(self._reservations[thread] for thread in self._waiting)
        present = [each for each in self._visitors.values() if each is visitor or self.is_present(each)]
        return FULL if sum(each.held_bytes for each in present) + wanted > self.limit else ""

    def drop_departed(self, wanted: int = 0, asking: Visitor | None = None) -> bool:
        """Drops visitors who left long ago, and then others who have left until `wanted` more bytes fit.

        True if any was dropped.
        """
        with self._lock:
            now, departed = self._clock(), []
            for visitor in self._visitors.values():
                if visitor is asking or self.is_present(visitor):
                    visitor.absent_since = None
                    continue
                if visitor.absent_since is None:
                    visitor.absent_since = now
                departed.append((visitor.absent_since, visitor))
            held, before = self.held_bytes + self._reserved + wanted, len(self._visitors)
            for since, visitor in sorted(departed, key=lambda pair: pair[0]):
                if held > self.limit or now - since > KEPT_ABSENT_SECONDS:
                    held -= visitor.held_bytes
                    del self._visitors[visitor.token]
                    self.close(visitor)
            return len(self._visitors) < before

    @contextmanager
    def one_at_a_time(self, size: int, while_waiting: Callable[[], object] = lambda: None) -> Iterator[None]:
        """Large files are read one at a time, to keep a live class quick."""
        if size <= LARGE_BYTES:
            yield
            return
        while not self._large_job.acquire(timeout=0.5):
            while_waiting()
        try:
            yield
        finally:
            self._large_job.release()


@dataclass(frozen=True)
class Account:
    budget: Budget
    visitor: Visitor

    def reserve(self, size: int) -> AbstractContextManager[None]:
        return self.budget.reserve(self.visitor, size)

    def keep(self, owner: object, size: int) -> None:
        self.budget.keep(self.visitor, owner, size)


BUDGET = Budget(limit_from_environment())
