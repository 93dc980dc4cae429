"""Brings the homework in saved work of an earlier format up to the current one."""

from collections.abc import Sequence
from typing import Any

Json = dict[str, Any]


def homework_from_format_4(saved: Json, ticks: Sequence[str] = ()) -> Json:
    return saved
