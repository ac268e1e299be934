"""The shapes of decision that Supremacy uses again and again."""

from collections.abc import Mapping
from typing import ClassVar

from game.engine import (
    Decision,
    Privacy,
    Prompt,
    Role,
)
from game.rules.supremacy.table import World
from game.rules.supremacy.verbs import Press, Verbs


class Asked(Decision[World], frozen=True):
    """A decision taken in front of everybody."""

    privacy: ClassVar[Privacy] = Privacy.OPEN
    at_ease: ClassVar[bool] = False
    """Nothing is half done, so deals may be struck and a power may concede."""
    haggling: ClassVar[bool] = False
    """Something is half done, but a deal cannot upset it."""
    on_credit: ClassVar[bool] = True
    """The Bank lends meanwhile."""

    def finished(self, t: World, label: str, rule: str) -> Press:
        """Gives up this seat's remaining chances too."""

        def stop() -> None:
            t.drop_steps(lambda step: type(step) is type(self) and step.seat == self.seat)

        return Press(t, self.seat, "done", label, rule, stop, role=Role.ASIDE, weight=0.4)


class Question(Asked, frozen=True):
    """Yes or no. It is put even when the money is lacking, as that can be borrowed."""

    rule: ClassVar[str]
    labels: ClassVar[tuple[str, str]] = ("Yes", "No")
    haggling = True

    def question(self, t: World) -> str:
        raise NotImplementedError

    def cost(self, t: World) -> tuple[int, Mapping[str, int]]:
        """The cash and resources that a yes spends."""
        return 0, {}

    def yes(self, t: World) -> None:
        pass

    def no(self, t: World) -> None:
        pass

    def about(self, t: World) -> str:
        """The zone to point out."""
        return ""

    def prompt(self, t: World) -> Prompt:
        return Prompt(self.question(t), self.rule, at=self.about(t))

    def verbs(self, t: World) -> Verbs:
        def agree() -> None:
            t.spend(self.seat, *self.cost(t))
            t.finish()
            self.yes(t)

        def decline() -> None:
            t.finish()
            self.no(t)

        short = t.lacks(self.seat, self.rule, *self.cost(t))
        return [
            Press(t, self.seat, "yes", self.labels[0], self.rule, agree, role=Role.DEFAULT, weight=3, barred=short),
            Press(t, self.seat, "no", self.labels[1], self.rule, decline),
        ]


class Hurdle(Question, frozen=True):
    """One of a run of questions that all stand before a single step."""

    def block(self, t: World) -> None:
        while isinstance(t.state.steps.pop(), Hurdle):
            pass


class Consent(Hurdle, frozen=True):
    request: str

    rule = "diplomacy"
    labels = ("Agree", "Refuse")

    def question(self, t: World) -> str:
        return self.request

    def no(self, t: World) -> None:
        t.log(f"{t.name(self.seat)} refuses", self.rule, seat=self.seat, detail=self.request)
        self.block(t)
