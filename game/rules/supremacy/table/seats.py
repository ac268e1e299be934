"""Who is playing, with which modules, and what each has done this turn."""

from collections.abc import Callable
from typing import Any

from game.engine import Setup, Table
from game.rules.supremacy.atlas import Atlas
from game.rules.supremacy.schema import SupremacyRuleset, SupremacyScenario
from game.rules.supremacy.state import Power, Records, Unit

SECRET_MODULES = frozenset(("boomers", "officers", "unconventional", "treaties"))


def _modules(t: "Seats") -> frozenset[str]:
    chosen = {name for name, value in t.options.items() if value is True}
    return frozenset(chosen | {"officers"} if "special-services" in chosen else chosen)


class Seats(Table[SupremacyRuleset, SupremacyScenario, Unit, Records]):
    def __init__(self, setup: Setup, state: Any) -> None:
        super().__init__(setup, state)
        self.atlas = setup.fixed(Atlas)
        self.modules = self.fixed(_modules)

    @property
    def powers(self) -> dict[str, Power]:
        return self.data.powers

    def uses(self, module: str | None) -> bool:
        return module is None or module in self.modules

    @property
    def living(self) -> list[str]:
        return [seat for seat in self.seats if not self.powers[seat].out]

    def alive(self, side: str) -> bool:
        power = self.data.powers.get(side)
        return power is not None and not power.out

    def commands(self, side: str) -> bool:
        """Whether a seat still gives orders, if only to its last Boomers."""
        return side in self.powers and (not self.powers[side].out or self.powers[side].patrol_ends > 0)

    def clockwise(self, first: str) -> list[str]:
        index, powers = self.seats.index(first), self.data.powers
        return [seat for seat in self.seats[index:] + self.seats[:index] if not powers[seat].out]

    def rivals(self, seat: str) -> list[str]:
        return [other for other in self.clockwise(seat) if other != seat]

    @property
    def bidders(self) -> list[str]:
        return [seat for seat in self.data.order if self.alive(seat)]

    def next_serial(self) -> int:
        self.data.serial += 1
        return self.data.serial

    def drop_steps(self, unwanted: Callable[[Any], bool]) -> None:
        self.state.steps[:] = [step for step in self.state.steps if not unwanted(step)]

    def did(self, seat: str, deed: str) -> bool:
        return deed in self.data.powers[seat].done

    def mark(self, seat: str, deed: str) -> None:
        self.powers[seat].done += (deed,)
