"""What all attacks share, whether by land, missile, satellite or weather: they are declared, then carried out."""

from collections.abc import Sequence
from typing import Self, TypeVar

from game.engine import (
    Step,
)
from game.rules.supremacy.asking import Asked
from game.rules.supremacy.table import World

B = TypeVar("B", bound="Blow")


class Blow(Step[World], frozen=True):
    """An attack of any kind that has been declared. Running it carries it out."""

    seat: str

    def title(self, t: World) -> str:
        """What everybody is told beforehand."""
        raise NotImplementedError

    def zones(self, t: World) -> Sequence[str]:
        return ()

    def victims(self, t: World) -> Sequence[str]:
        """Those who may counterattack."""
        return ()

    def reserve(self, t: World) -> None:
        """Set aside what no other attack may then use."""

    def revised(self, t: World) -> Self | None:
        """What is left of it after the battles that came first."""
        raise NotImplementedError


def declared(t: World, kind: type[B]) -> list[B]:
    """The attacks that await their turn, the next one first."""
    return [step for step in reversed(t.state.steps) if isinstance(step, kind)]


class Initiative(Asked, frozen=True):
    """A decision from which attacks are made."""

    haggling = True

    def used(self, t: World, blow: Blow) -> None:
        t.finish()
        t.push(blow)


def take_initiative(t: World, blow: Blow) -> None:
    """Close the draft of an attack, and hand it to the decision it came from."""
    while not isinstance(t.pending, Initiative):
        t.finish()
    t.commit()
    blow.reserve(t)
    t.pending.used(t, blow)
