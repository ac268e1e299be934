"""The shapes of verb and decision that Supremacy uses again and again."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import ClassVar, Self, TypeVar

from game.engine import (
    Action,
    Button,
    Decision,
    Item,
    Panel,
    Pick,
    Preview,
    Privacy,
    Prompt,
    QuietEnd,
    Refusal,
    Role,
    Row,
    Step,
    Verb,
)
from game.rules.supremacy.state import Power
from game.rules.supremacy.table import World

Verbs = Sequence[Verb[World]]
B = TypeVar("B", bound="Blow")


@lru_cache(maxsize=64)
def _run_of(first: int, stride: int, length: int) -> tuple[str, ...]:
    return tuple(map(str, range(first, first + length * stride, stride)))


def sums(least: int, most: int, stride: int) -> tuple[str, ...]:
    """Like `numbers`, but cut from a few kept runs: sums of money make long lists that seldom end alike."""
    skipped, first = divmod(least, stride)
    length = max(0, (most - first) // stride + 1)
    return _run_of(first, stride, 1 << length.bit_length())[skipped:length]


def row(*items: Item, hint: str = "", at: str = "") -> Row:
    return Row(items, hint=hint, at=at)


def button(label: str, verb: str, subject: str = "", target: str = "", on: bool = False) -> Button:
    return Button(label, Action(verb, subject, target), on)


def form(title: str, rows: Iterable[Row], *columns: str) -> Panel:
    return Panel(title, tuple(rows), columns)


class Order(Verb[World]):
    barred: Refusal | None = None
    ask: str | None = None

    def bar(self) -> Refusal | None:
        return self.barred

    def warning(self, subject: str, target: str) -> str | None:
        return self.ask

    @property
    def power(self) -> Power:
        return self.t.powers[self.seat]

    def no(self, reason: str, rule: str = "") -> Refusal:
        return Refusal(reason, rule or self.rule)

    def tell(self, text: str, detail: str = "", at: str | None = None) -> None:
        """Log something that this seat did; `text` follows its name."""
        self.t.log(f"{self.t.name(self.seat)} {text}", self.rule, seat=self.seat, detail=detail, at=at)


class Press(Order):
    """A button."""

    def __init__(
        self,
        t: World,
        seat: str,
        name: str,
        label: str,
        rule: str,
        effect: Callable[[], object],
        *,
        role: Role = Role.EXTRA,
        weight: float = 1,
        barred: Refusal | None = None,
        reversible: bool = False,
        ask: str | None = None,
    ) -> None:
        self.t, self.seat, self.name, self.label, self.rule = t, seat, name, label, rule
        self.role, self.weight, self.reversible = role, weight, reversible
        self._effect, self.barred, self.ask = effect, barred, ask

    def do(self, subject: str, target: str) -> None:
        self._effect()


class Menu(Order):
    """One pick: an option, a place or a number. The choices are worked out only if somebody asks."""

    _choices: Sequence[str] | None = None

    def __init__(
        self,
        t: World,
        seat: str,
        name: str,
        label: str,
        rule: str,
        choices: Callable[[], Sequence[str]],
        effect: Callable[[str], object],
        *,
        titles: Callable[[str], str] | None = None,
        kind: Pick = Pick.OPTION,
        role: Role = Role.EXTRA,
        weight: float = 1,
        barred: Refusal | None = None,
        check: Callable[[str], Refusal | None] | None = None,
        reversible: bool = False,
    ) -> None:
        self.t, self.seat, self.name, self.label, self.rule = t, seat, name, label, rule
        self.target, self.role, self.weight, self.reversible = kind, role, weight, reversible
        self._list, self._effect, self._titles, self.barred, self._check = choices, effect, titles, barred, check

    def targets(self, subject: str) -> Sequence[str]:
        if self._choices is None:
            self._choices = self._list()
        return self._choices

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        if self.target is Pick.PLACE and target not in self.t.atlas.kinds:
            return self.no("Pick a territory or a sea.")
        return self._check(target) if self._check else None

    def title(self, option: str) -> str:
        return self._titles(option) if self._titles else super().title(option)

    def do(self, subject: str, target: str) -> None:
        self._effect(target)


class ZoneOrder(Order):
    """A verb aimed at a zone. `bar_zone` is spared the map's single hexes."""

    target = Pick.PLACE

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        if target not in self.t.atlas.kinds:
            return self.no("Pick a territory or a sea.")
        if target in self.t.data.wastes:
            return self.no(f"Nothing is left of {self.t.place(target)}.", "nuclear-damage")
        return self.bar_zone(subject, target)

    def bar_zone(self, subject: str, zone: str) -> Refusal | None:
        return None


class Done(QuietEnd[World]):
    """Closes a decision without nagging: in this game nearly everything on offer costs money."""

    def __init__(self, t: World, seat: str, label: str, rule: str, weight: float = 0.5) -> None:
        self.t, self.seat, self.label, self.rule, self.weight = t, seat, label, rule, weight


def cancel(t: World, seat: str, rule: str) -> Press:
    return Press(t, seat, "cancel", "Cancel", rule, t.finish, weight=0.15)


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

    def preview(self, t: World) -> Preview | None:
        return None

    def prompt(self, t: World) -> Prompt:
        return Prompt(self.question(t), self.rule, preview=self.preview(t))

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
    while not isinstance(t.state.steps[-1], Initiative):
        t.finish()
    t.commit()
    blow.reserve(t)
    t.state.steps[-1].used(t, blow)
