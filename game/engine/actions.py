"""What a player asks for, and what he is told when he may not."""

from typing import NamedTuple

from game.board import BadInput


class Action(NamedTuple):
    """Written as one line: `march army-1 1312`."""

    verb: str
    subject: str = ""
    target: str = ""

    def __str__(self) -> str:
        return " ".join(filter(None, self))


class Refusal(NamedTuple):
    reason: str
    rule: str = ""

    def __str__(self) -> str:
        return f"{self.reason} (Rule {self.rule})" if self.rule else self.reason


class Refused(BadInput):
    """The action is not legal now. Nothing has changed."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal
