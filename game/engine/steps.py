"""Pending work. Steps are data on the state's stack, so a game can be saved in the middle of a battle.

A step's class name and fields are written into saves: never rename them, and give new fields a default.
"""

from collections.abc import Sequence
from enum import Enum, auto
from typing import ClassVar, Generic

from msgspec import Struct, structs

from game.engine.display import Prompt
from game.engine.verbs import Pick, T, Verb


def without(items: tuple[str, ...], item: str) -> tuple[str, ...]:
    return tuple([each for each in items if each != item])


def toggled(draft: tuple[str, ...], item: str) -> tuple[str, ...]:
    """The draft without the item if it has it, and otherwise with it."""
    return without(draft, item) if item in draft else (*draft, item)


class Step(Struct, Generic[T], frozen=True, tag=True, tag_field="step", omit_defaults=True):
    """Work that needs no player. It has left the stack by the time it runs."""

    def run(self, t: T) -> None:
        raise NotImplementedError


class Privacy(Enum):
    """On what screen a decision is taken, in a game that has secrets."""

    PRIVATE = auto()
    """On the seat's own view, behind the curtain."""
    OPEN = auto()
    """On the shared view. Its prompt and offers must hold no secret."""
    MASKED = auto()
    """On the shared view, but the answer is typed and not shown. This holds in games without secrets too."""


class Decision(Step[T], frozen=True):
    """Waits for a seat. It stays on the stack until one of its verbs calls `t.finish()`."""

    seat: str

    privacy: ClassVar[Privacy] = Privacy.PRIVATE

    def prompt(self, t: T) -> Prompt:
        raise NotImplementedError

    def verbs(self, t: T) -> Sequence[Verb[T]]:
        raise NotImplementedError

    def always_asked(self, t: T) -> bool:
        """True where passing by itself, for want of a choice, would give away a secret."""
        return False


class SecretChoice(Decision[T], frozen=True):
    """Seats choose one after another, and learn all the answers together.

    Push it with the first chooser as `seat` and the others as `waiting`.
    """

    waiting: tuple[str, ...] = ()
    answers: tuple[tuple[str, str], ...] = ()

    privacy: ClassVar[Privacy] = Privacy.MASKED

    def choices(self, t: T) -> dict[str, str]:
        """The id and title of everything that `seat` may answer."""
        raise NotImplementedError

    def resolve(self, t: T, answers: dict[str, str]) -> None:
        raise NotImplementedError

    def verbs(self, t: T) -> Sequence[Verb[T]]:
        return [_Choose(t, self)]


class _Choose(Verb[T]):
    name = "choose"
    label = "Choose"
    target = Pick.OPTION

    def __init__(self, t: T, step: SecretChoice[T]) -> None:
        super().__init__(t, step.seat)
        self.rule = step.prompt(t).rule
        self._step = step
        self._choices = step.choices(t)

    def targets(self, subject: str) -> Sequence[str]:
        return list(self._choices)

    def title(self, option: str) -> str:
        return self._choices[option]

    def do(self, subject: str, target: str) -> None:
        step = self._step
        answers = (*step.answers, (self.seat, target))
        self.t.commit()
        self.t.finish()
        if step.waiting:
            self.t.push(structs.replace(step, seat=step.waiting[0], waiting=step.waiting[1:], answers=answers))
        else:
            step.resolve(self.t, dict(answers))
