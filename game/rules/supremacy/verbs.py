"""The shapes of verb that Supremacy uses again and again."""

from collections.abc import Callable, Sequence

from game.engine import (
    Pick,
    Preview,
    QuietEnd,
    Refusal,
    Role,
    Verb,
)
from game.rules.supremacy.state import Power
from game.rules.supremacy.table import World

Verbs = Sequence[Verb[World]]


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

    previews: Callable[[str], Preview] | None = None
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

    def preview(self, subject: str, target: str) -> Preview | None:
        return self.previews(target) if self.previews else None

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
