"""Warriors attacking Terrans in the tunnels (6.C.5, 6.E)."""

from collections.abc import Sequence

from game.engine import Pick, Refusal, Role
from game.rules.starship_troopers.gas import chokes
from game.rules.starship_troopers.results import exposed
from game.rules.starship_troopers.state import Unit
from game.rules.starship_troopers.surfacing import bar_going_below, come_up, leave_surface, own_breaches
from game.rules.starship_troopers.table import Field
from game.rules.starship_troopers.tunnels import TunnelOrder, bar_passage, brain_cells, is_barring, passages, tunnel_to
from game.rules.starship_troopers.words import ARACHNID, BROOD, TERRAN


def assailable(t: Field, place: str | None) -> list[Unit]:
    """The Terrans who can be attacked underground in a hex. A Brain shields its captor."""
    terrans = [unit for unit in exposed(t, place, below=True) if unit.seat == TERRAN]
    return [unit for unit in terrans if not any(t.role(load) == "brain" for load in t.cargo(unit))]


def _intruded(t: Field, seat: str) -> list[str]:
    below = t.on_map("trooper", "prisoner", seat=seat, below=True)
    return list(dict.fromkeys(unit.place for unit in below if t.is_functional(unit)))


class Ambush(TunnelOrder):
    name = "ambush"
    label = "Attack in the tunnel"
    rule = "6.E.5"
    role = Role.EXTRA
    target = Pick.PLACE
    roles = ("warrior",)
    only = "Only Warriors fight in the tunnels."
    together = True
    weight = 2

    def _held(self) -> list[str]:
        return self.t.of_side(TERRAN, _intruded)

    def _brains(self) -> list[str]:
        return [self.t.data.burrows[place].brain for place in self._held()]

    def subjects(self) -> Sequence[str]:
        brains = self._brains()
        return [name for name in super().subjects() if self.t.pieces[name].group in brains]

    def bar(self) -> Refusal | None:
        return None if self._held() else Refusal("There are no Terrans in the tunnels.", self.rule)

    def bar_unit(self, unit: Unit) -> Refusal | None:
        if not (refusal := bar_going_below(self.t, unit)) and unit.group not in self._brains():
            return Refusal("There are no Terrans in the tunnels of its own Brain.", "6.C.6")
        return refusal

    def choices(self, unit: Unit) -> Sequence[str]:
        return [place for place in self._held() if self.t.data.burrows[place].brain == unit.group]

    def bar_choice(self, unit: Unit, target: str) -> Refusal | None:
        t = self.t
        if target not in self._held() or not any(map(t.is_functional, assailable(t, target))):
            return Refusal("There is nobody there whom it may attack.", "6.C.5")
        if target == unit.at and unit.below:
            return Refusal("It is there already.", self.rule)
        blocked = not unit.below and target != unit.at and is_barring(t, "warrior", unit.place)
        if blocked or target not in passages(t, unit):
            return Refusal("No open tunnel of its own Brain leads there.", "6.C.6")
        if t.is_tunnel(target) and len(t.living(target, True, ARACHNID)) >= (limit := t.figures.stacking[ARACHNID]):
            return Refusal(f"A tunnel hex holds only {limit} Arachnids.", "1.D.2")
        return None

    def carry_out(self, unit: Unit, target: str) -> None:
        leave_surface(self.t, unit)
        if tunnel_to(self.t, unit, target):
            self.t.note(unit, "obliged")
            self.t.tell(
                self.t.now(unit), f"closes in along the tunnel to {target}", self.rule, kind="placed", at=target
            )


def clear_tunnels(t: Field) -> None:
    """As the special function phase ends, a Warrior in a tunnel attacks, goes home or comes up, if it can."""
    cells = brain_cells(t)
    for unit in [unit for unit in t.on_map(*BROOD, seat=ARACHNID, below=True) if unit.at not in cells]:
        if not (t.is_tunnel(unit.at) and t.is_functional(unit)) or t.did(unit, "obliged"):
            continue
        if any(map(t.is_functional, assailable(t, unit.at))):
            t.note(unit, "obliged")
            continue
        ways = (t.cell_of(unit.group), *own_breaches(t, unit.group))
        way = next(
            (w for w in ways if not bar_passage(t, unit, w) and not chokes(t, unit, passages(t, unit).path(w))), None
        )
        if way in t.data.breaches:
            come_up(t, [unit], way)
        elif way:
            tunnel_to(t, unit, way)
            t.whisper(ARACHNID, f"{t.name(unit)} may not linger in the tunnel, and goes home", "6.E.4", way)
