"""How a calculation asks for memory before it takes any. With no host to ask, all is granted."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from contextvars import ContextVar
from typing import Protocol

import linreg_core as lr
from linreg_core.design import BLOCK_CELLS

FLOAT_BYTES = 8
SHEET_CELL_BYTES = 42  # Even an empty cell takes this much.


class NoRoom(MemoryError):
    """The host has refused. This is not a DataError, because it says nothing of the data and may not last."""


class Account(Protocol):
    """One visitor's use of the host's memory."""

    def reserve(self, size: int) -> AbstractContextManager[None]: ...
    def keep(self, owner: object, size: int) -> None: ...


_ACCOUNT: ContextVar[Account | None] = ContextVar("account", default=None)
_RESERVED: ContextVar[int] = ContextVar("reserved", default=0)


@contextmanager
def charged_to(account: Account) -> Iterator[None]:
    """Charges this account for all that is reserved or kept in the block."""
    token = _ACCOUNT.set(account)
    try:
        yield
    finally:
        _ACCOUNT.reset(token)


@contextmanager
def reserved(size: int) -> Iterator[None]:
    """Runs the block with this many bytes to work in, or raises NoRoom. An inner block shares the outer's."""
    account, already = _ACCOUNT.get(), _RESERVED.get()
    if account is None or size <= already:
        yield
        return
    with account.reserve(size - already):
        token = _RESERVED.set(size)
        try:
            yield
        finally:
            _RESERVED.reset(token)


@contextmanager
def reserved_for_sheets() -> Iterator[Callable[[int], None]]:
    """Gives a function that reserves room for a sheet of so many cells, until the block ends.

    A workbook's size does not show this, since a stray cell in a far corner makes a large sheet.
    """
    with ExitStack() as reservations:
        yield lambda cells: reservations.enter_context(reserved(cells * SHEET_CELL_BYTES))


def keep(owner: object, size: int) -> None:
    """Counts these bytes for as long as their owner exists."""
    if account := _ACCOUNT.get():
        account.keep(owner, size)


def of_columns(rows: int, columns: int) -> int:
    return rows * columns * FLOAT_BYTES


def to_work_on(rows: int, coefficients: int) -> int:
    """The most that a fit or its diagnostics take: two design matrices, and smaller pieces beside them."""
    return of_columns(rows, 2 * coefficients + 14) + of_columns(min(rows * coefficients, BLOCK_CELLS), 4)


def to_examine(fit: lr.Fit) -> int:
    return to_work_on(len(fit.y), len(fit.terms))
