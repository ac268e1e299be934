"""Brings the records of an older save up to the present format. See docs/saves.md."""

from collections.abc import Callable
from typing import Any

Records = list[tuple[str, Any]]
"""Every line after the header: its kind, and its value as plain JSON data."""

MIGRATIONS: list[Callable[[Records], Records]] = []
"""The first turns format 1 into format 2, and so on. Only ever append."""


def present_format() -> int:
    return len(MIGRATIONS) + 1


def upgrade(records: Records, written_in: int) -> Records:
    for migration in MIGRATIONS[written_in - 1 :]:
        records = migration(records)
    return records
