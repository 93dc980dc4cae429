"""Whole columns of cell texts at once. Arrow does the looping, with RE2's regular expressions."""

from typing import TypeAlias

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from linreg_core.checks import Floats

Cells: TypeAlias = pa.StringArray
Mask: TypeAlias = NDArray[np.bool_]
Integers: TypeAlias = NDArray[np.int64]


def matches(cells: Cells, pattern: str) -> Mask:
    """Which cells are, from end to end, this pattern."""
    return np.array(pc.match_substring_regex(cells, f"^(?:{pattern})$"), dtype=bool)


def extract(cells: Cells, pattern: str) -> tuple[Mask, dict[str, Cells]]:
    """Which cells match, and each named group, empty where it found nothing."""
    found = pc.extract_regex(cells, f"^(?:{pattern})$")
    groups = zip(found.type.names, found.flatten(), strict=True)
    return np.array(found.is_valid(), dtype=bool), {name: part.fill_null("") for name, part in groups}


def distinct(cells: Cells) -> tuple[Cells, Integers]:
    """The different texts, and which of them each cell is."""
    encoded = cells.dictionary_encode()
    return encoded.dictionary, encoded.indices.to_numpy()


def digit_patterns(cells: Cells) -> tuple[Cells, Integers]:
    """As `distinct`, with 2 to 9 written as 1. A million numbers have few patterns to test."""
    nulls, offsets, characters = cells.buffers()
    ones = pa.py_buffer(characters.to_pybytes().translate(bytes.maketrans(b"23456789", b"11111111")))
    patterns = pa.Array.from_buffers(cells.type, len(cells), [nulls, offsets, ones], offset=cells.offset)
    return distinct(patterns)


def to_floats(cells: Cells, where: Mask, otherwise: float = np.nan) -> Floats:
    """The cells that are known to be plain numbers, correctly rounded."""
    values = np.full(len(cells), otherwise, dtype=float)
    values[where] = cells.filter(where).cast(pa.float64()).to_numpy()
    return values
