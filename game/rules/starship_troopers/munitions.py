"""What troopers leave behind them: proximity charges, remote charges and gas bombs (3.C.2, 5.I.3)."""

from collections.abc import Sequence

from game.engine import Pick, Preview, Refusal, Role
from game.rules.starship_troopers.blasts import set_off
from game.rules.starship_troopers.concealment import face_down_in
from game.rules.starship_troopers.gas import release_gas
from game.rules.starship_troopers.orders import MOVES_DECLARED, ONLY_GAS_BELOW, Order, bar_hands
from game.rules.starship_troopers.state import Unit
from game.rules.starship_troopers.table import Field
from game.rules.starship_troopers.words import TERRAN

PLANTED = ("dap", "dar", "gas")


def lay(t: Field, owner: Unit, kind: str) -> Unit:
    """Put a munition face-down in its owner's hex."""
    munition = t.put(Unit(t.free_id(kind), kind, TERRAN, owner.at, face_down=True, owner=owner.id, laid_on=t.turn))
    t.conceal([munition])
    t.tell(
        t.now(munition),
        f"is laid by {t.name(owner)}",
        "3.C.2" if kind in PLANTED else "4.B.2",
        kind="placed",
        at=owner.at,
    )
    return t.now(munition)


def munitions_in(t: Field, place: str | None, *kinds: str) -> list[Unit]:
    return [unit for unit in t.at(place) if unit.type in kinds]


def trip_proximity_charges(t: Field, place: str) -> None:
    """They go off where there is an enemy and no Terran unit, even a dead one."""
    if not (charges := munitions_in(t, place, "dap")):
        return
    guards = t.here(place, "trooper", "combat-engineer", "air-car", "talent", "boat", "prisoner")
    enemies = t.living(place, seat=t.alien) + [unit for unit in face_down_in(t, place) if unit.seat != TERRAN]
    if enemies and all(guard.below for guard in guards):
        set_off(t, charges, TERRAN)


class Plant(Order):
    name = "plant"
    label = "Drop"
    rule = "3.C.2"
    target = Pick.OPTION
    roles = ("trooper",)
    only = "Only troopers drop charges and gas."
    weight = 0.15

    def subjects(self) -> Sequence[str]:
        return self.t.carrying(*PLANTED)

    def bar_unit(self, unit: Unit) -> Refusal | None:
        if not self.choices(unit):
            return Refusal(f"{self.t.name(unit)} carries nothing to drop.", self.rule)
        if unit.id in self.t.data.routes:
            return MOVES_DECLARED
        return bar_hands(self.t, unit)

    def choices(self, unit: Unit) -> Sequence[str]:
        return [item for item in PLANTED if item in unit.gear]

    def bar_choice(self, unit: Unit, target: str) -> Refusal | None:
        if unit.below and target != "gas":
            return ONLY_GAS_BELOW
        return None

    def _has_way_down(self, unit: Unit) -> bool:
        return unit.below or bool(self.t.data.breaches.get(unit.place))

    def warning(self, subject: str, target: str) -> str | None:
        unit = self.t.pieces[subject]
        if target == "gas" and not (self._has_way_down(unit) or munitions_in(self.t, unit.at, "he-demo")):
            return "With no breach here, the gas does nothing until engineers fire an HE demolition here. Drop it?"
        return None

    def title(self, option: str) -> str:
        return f"Drop {self.t.weapons[option].title.lower()}"

    def carry_out(self, unit: Unit, target: str) -> None:
        t = self.t
        t.use_up(unit, target)
        if target == "gas" and self._has_way_down(unit):
            release_gas(t, unit.place)
        else:
            lay(t, unit, target)


def _remote_charges(t: Field, seat: str) -> dict[str, list[str]]:
    """The hexes in which each trooper has left any."""
    found: dict[str, list[str]] = {}
    for charge in t.on_map("munition", seat=seat):
        if charge.type == "dar" and charge.owner and charge.at not in found.setdefault(charge.owner, []):
            found[charge.owner].append(charge.place)
    return found


class Trigger(Order):
    name = "trigger"
    label = "Set off a remote charge"
    rule = "3.C.2"
    role = Role.EXTRA
    target = Pick.PLACE
    roles = ("trooper",)
    only = "Only the trooper who dropped a remote charge can set it off."

    def subjects(self) -> Sequence[str]:
        return list(self.t.of_side(TERRAN, _remote_charges))

    def bar_unit(self, unit: Unit) -> Refusal | None:
        if not self.choices(unit):
            return Refusal(self.only, self.rule)
        if unit.below:
            return ONLY_GAS_BELOW
        return bar_hands(self.t, unit)

    def choices(self, unit: Unit) -> Sequence[str]:
        return self.t.of_side(TERRAN, _remote_charges).get(unit.id, ())

    def bar_choice(self, unit: Unit, target: str) -> Refusal | None:
        if target not in self.choices(unit):
            return Refusal("He has dropped no remote charge there.", self.rule)
        reach = self.t.weapons["dar"].range
        if not 0 < self.t.compass.distance(unit.place, target) <= reach:
            return Refusal(f"He must be in another hex, at most {reach} away.", self.rule)
        return None

    def preview(self, subject: str, target: str) -> Preview:
        strength = self.t.weapons["dar"].attack * len(munitions_in(self.t, target, "dar"))
        return Preview("Remote charge", (f"Strength {strength} on each enemy in the hex.",), rule=self.rule)

    def carry_out(self, unit: Unit, target: str) -> None:
        set_off(self.t, munitions_in(self.t, target, "dar"), TERRAN)
