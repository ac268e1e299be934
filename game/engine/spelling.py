"""Ids may be typed in any letter case."""

from collections.abc import Collection
from functools import cached_property

from game.board import suggestion

MOST_SUGGESTIONS = 20
"""Each costs a pass over all the names, and a scenario on the wrong map misses hundreds."""


class Spelling:
    def __init__(self, names: Collection[str]) -> None:
        self._names = names
        self._suggested = 0

    @cached_property
    def _folded(self) -> dict[str, str]:
        return {name.casefold(): name for name in reversed(list(self._names))}

    def of(self, word: str) -> str | None:
        """The name that was meant, if there is one."""
        return word if word in self._names else self._folded.get(word.casefold())

    def suggestion(self, word: str) -> str:
        self._suggested += 1
        return suggestion(word, self._names) if self._suggested <= MOST_SUGGESTIONS else ""
