"""Keeps all visitors' data within one budget. Their browsers hold the work, so none is lost."""

import os
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from weakref import WeakValueDictionary

import linreg_core as lr
from linreg_ui.session.visitor import Visitor

SETTING = "LINREG_LAB_MEMORY_MB"
# Long enough that a short drop in the connection does not mean sending and reading a file again.
KEPT_ABSENT_SECONDS = 120
# About what a visitor with a bundled set takes, which is never refused.
ALWAYS_ADMITTED_BYTES = 500_000
LARGE_BYTES = 300_000
FULL = "The server is too busy to hold this much data just now. Try again later, or use fewer rows."
TOO_LARGE = "It needs more memory than this server allows. Use fewer rows."


def limit_from_environment() -> int:
    megabytes = os.environ.get(SETTING, "1000")
    if not megabytes.isdecimal() or not int(megabytes):
        raise SystemExit(f"{SETTING} must be a whole number of megabytes, such as 1000, not {megabytes!r}.")
    return int(megabytes) * 1_000_000


class Budget:
    """Safe to use from any thread."""

    def __init__(self, limit: int, clock: Callable[[], float] = time.monotonic) -> None:
        self.limit, self._clock = limit, clock
        # The server sets these two when it starts.
        self.is_present: Callable[[Visitor], bool] = lambda visitor: True
        self.close: Callable[[Visitor], object] = lambda visitor: None
        self._visitors: WeakValueDictionary[str, Visitor] = WeakValueDictionary()
        self._lock, self._large_job = threading.RLock(), threading.Lock()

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

    def make_room(self, visitor: Visitor) -> None:
        """For what this visitor holds or has asked for. Raises DataError if there is too little."""
        with self._lock:
            if visitor.held_bytes <= ALWAYS_ADMITTED_BYTES:
                return
            if visitor.held_bytes > self.limit:
                raise lr.DataError(TOO_LARGE)
            present = [each for each in self._visitors.values() if each is visitor or self.is_present(each)]
            if sum(each.held_bytes for each in present) > self.limit:
                visitor.request = None  # Otherwise it would count against the next visitor to ask.
                raise lr.DataError(FULL)
            self.drop_departed()

    def drop_departed(self) -> None:
        """Drop visitors who left long ago, and then others who have left until the rest fit the budget."""
        with self._lock:
            now, departed = self._clock(), []
            for visitor in self._visitors.values():
                if self.is_present(visitor):
                    visitor.absent_since = None
                    continue
                if visitor.absent_since is None:
                    visitor.absent_since = now
                departed.append((visitor.absent_since, visitor))
            held = self.held_bytes
            for since, visitor in sorted(departed, key=lambda pair: pair[0]):
                if held > self.limit or now - since > KEPT_ABSENT_SECONDS:
                    held -= visitor.held_bytes
                    del self._visitors[visitor.token]
                    self.close(visitor)

    @contextmanager
    def one_at_a_time(self, size: int, while_waiting: Callable[[], object] = lambda: None) -> Iterator[None]:
        """Large files are read or written one at a time, to bound memory and keep a live class quick."""
        if size <= LARGE_BYTES:
            yield
            return
        while not self._large_job.acquire(timeout=0.5):
            while_waiting()
        try:
            yield
        finally:
            self._large_job.release()


BUDGET = Budget(limit_from_environment())
