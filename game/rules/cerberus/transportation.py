"""11.1 Space transportation."""

from collections.abc import Sequence

from game.engine import Decision, End, Offer, Pick, Preview, Prompt, Refusal, Role, Verb, counted
from game.rules.cerberus import landing, suborbital
from game.rules.cerberus.beachhead import Beachhead
from game.rules.cerberus.insertion import roll_for_insertion
from game.rules.cerberus.secrecy import has_face_down, is_hidden_box, reveal
from game.rules.cerberus.state import LiftRecord, Unit
from game.rules.cerberus.table import INSTALLATIONS, CerberusTable
from game.rules.cerberus.victory import check_garrisons, garrison_enforced, has_garrison, is_garrison


def transportation_segment(t: CerberusTable) -> None:
    seat = t.phase.seat
    t.data.lift = LiftRecord()
    t.push(Transportation(seat))
    roll_for_insertion(t, seat)


class Transportation(Decision[CerberusTable], frozen=True):
    def prompt(self, t: CerberusTable) -> Prompt:
        if landing.is_blockaded(t, self.seat):
            return Prompt("The enemy rules space, so nothing can land. You may still move units out.", "11.15")
        points = landing.points_left(t, self.seat)
        left = f"{counted(points, 'transport point')} left."
        if not Offer(_Land(t, self.seat)).open:
            return Prompt(f"Nothing more can land. {left}", "11.11")
        if not points:
            return Prompt("No transport points are left, but the ringed units can land for nothing.", "11.145")
        return Prompt(f"Click a unit in a box, then where it lands. {left}", "11.11")

    def verbs(self, t: CerberusTable) -> Sequence[Verb[CerberusTable]]:
        seat = self.seat
        lifts = [_Land(t, seat), _Shuttle(t, seat), _Evacuate(t, seat), *suborbital.verbs(t, seat)]
        if not t.ground(seat) and not landing.is_blockaded(t, seat):
            lifts.append(Beachhead(t, seat))
        doomed = t.turn >= t.data.garrison_waived_until and not has_garrison(t, seat)
        return [*lifts, (_EndShort if doomed else End)(t, seat, "End transport", "11.11")]

    def always_asked(self, t: CerberusTable) -> bool:
        return has_face_down(t, self.seat) or is_hidden_box(t, t.power(self.seat).home)


class _EndShort(End[CerberusTable]):
    def warning(self, subject: str, target: str) -> str:
        return "You have less than a minimum garrison, and will lose when this turn ends. End transport?"


class _Lift(Verb[CerberusTable]):
    subject = Pick.PIECE

    def __init__(self, t: CerberusTable, seat: str) -> None:
        self.t, self.seat = t, seat
        self.left = landing.points_left(t, seat)

    def bar_blockade(self) -> Refusal | None:
        if landing.is_blockaded(self.t, self.seat):
            return Refusal(f"Nothing lands at Space State {self.t.space_state(self.seat)}.", "11.145")
        return None

    def bar_cost(self, cost: int) -> Refusal | None:
        if cost > self.left:
            return Refusal(f"That costs {counted(cost, 'transport point')}, and you have {self.left}.", self.rule)
        return None

    def bar_pick_up(self, unit: Unit) -> Refusal | None:
        if not self.t.on_map(unit):
            return Refusal("That unit is not on the planet.", "11.17")
        if unit.id in self.t.data.moved or self.t.just_landed(unit):
            return Refusal("A unit that moved or landed this turn cannot be picked up.", "11.19")
        return None

    def price(self, cost: int) -> str:
        return f"Costs {cost} of {counted(self.left, 'transport point')}"


def _largest_discount(t: CerberusTable) -> int:
    return max(kind.landing_discount for kind in t.ruleset.units.values())


class _Land(_Lift):
    name, label, rule = "land", "Land", "11.12"
    target, weight, together = Pick.PLACE, 8, True

    def bar(self) -> Refusal | None:
        return self.bar_blockade()

    def subjects(self) -> Sequence[str]:
        t, figures = self.t, self.t.ruleset.transportation
        most = self.left + figures.port_discount + t.fixed(_largest_discount)
        return [unit.id for box in t.power(self.seat).route if figures.landing[box] <= most for unit in t.boxed(box)]

    def bar_subject(self, subject: str) -> Refusal | None:
        t, unit = self.t, self.t.pieces[subject]
        if t.arm(unit) == "special-forces":
            return Refusal("Special Forces come down only for a mission.", "10.2")
        if unit.at not in t.board.boxes:
            return Refusal("Only units in your boxes can land. Use Shuttle for those on the planet.", "11.1")
        fare = landing.fare(t, unit)
        return self.bar_cost(fare) if fare - t.ruleset.transportation.port_discount > self.left else None

    def targets(self, subject: str) -> Sequence[str]:
        t = self.t
        if landing.fare(t, t.pieces[subject]) <= self.left:
            return t.planet.land
        return list(dict.fromkeys(unit.place for unit in t.units(self.seat, INSTALLATIONS)))

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        t, unit = self.t, self.t.pieces[subject]
        return landing.bar_site(t, unit, target) or self.bar_cost(landing.landing_cost(t, unit, target))

    def preview(self, subject: str, target: str) -> Preview:
        t, unit, figures = self.t, self.t.pieces[subject], self.t.ruleset.transportation
        kind, box = t.kind(unit), unit.place
        lines = [self.price(landing.landing_cost(t, unit, target))]
        lines.append(f"From {t.board.name(box)}: {figures.landing[box]}")
        if kind.bulk > 1:
            lines.append(f"{kind.title}: × {kind.bulk}")
        if kind.landing_discount:
            lines.append(f"{kind.title}: −{kind.landing_discount}")
        if port := landing.discounter(t, unit, target):
            lines.append(f"At {t.name(port)}: −{figures.port_discount}")
        return Preview(f"Land at {target}", tuple(lines), rule="11.12")

    def preview_together(self, subjects: Sequence[str], target: str) -> Preview:
        if len(subjects) == 1:
            return self.preview(subjects[0], target)
        # Those that do not fit go to hexes nearby, perhaps without a discount.
        most = sum(landing.fare(self.t, self.t.pieces[subject]) for subject in subjects)
        return Preview(
            f"Land {len(subjects)} units at {target}", (self.price(most), "before any discount"), rule="11.12"
        )

    def do(self, subject: str, target: str) -> None:
        t, unit = self.t, self.t.pieces[subject]
        if port := landing.discounter(t, unit, target):
            reveal(t, [port])
        landing.come_down(t, unit, target, landing.landing_cost(t, unit, target), "lands at", "11.12")


class _Shuttle(_Lift):
    name, label, rule = "shuttle", "Shuttle", "11.16"
    target, role, weight = Pick.PLACE, Role.EXTRA, 0.4

    @property
    def _cost(self) -> int:
        return self.t.ruleset.transportation.shuttle

    def bar(self) -> Refusal | None:
        return self.bar_blockade() or self.bar_cost(self._cost)

    def subjects(self) -> Sequence[str]:
        return self.t.roster(self.seat)

    def bar_subject(self, subject: str) -> Refusal | None:
        return self.bar_pick_up(self.t.pieces[subject])

    def targets(self, subject: str) -> Sequence[str]:
        return self.t.planet.land

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        t, unit = self.t, self.t.pieces[subject]
        if target == unit.at:
            return Refusal("It is there already.", "11.16")
        return landing.bar_site(t, unit, target)

    def preview(self, subject: str, target: str) -> Preview:
        return Preview(f"Shuttle to {target}", (self.price(self._cost),), rule="11.16")

    def do(self, subject: str, target: str) -> None:
        landing.come_down(self.t, self.t.pieces[subject], target, self._cost, "is shuttled to", "11.16")


class _Evacuate(_Lift):
    name, label, rule = "evacuate", "Evacuate", "11.15"
    role, weight = Role.EXTRA, 0.05

    @property
    def _cost(self) -> int:
        return 0 if landing.is_blockaded(self.t, self.seat) else self.t.ruleset.transportation.evacuation

    def bar(self) -> Refusal | None:
        t, most = self.t, self.t.ruleset.transportation.blockade_evacuations
        if t.fleet_room(self.seat) <= 0:
            return Refusal("The Fleet is full.", "11.15")
        if landing.is_blockaded(t, self.seat) and t.data.lift.evacuations >= most:
            return Refusal(f"Only {counted(most, 'unit')} can slip out while the enemy rules space.", "11.15")
        return self.bar_cost(self._cost)

    def subjects(self) -> Sequence[str]:
        return self.t.roster(self.seat)

    def bar_subject(self, subject: str) -> Refusal | None:
        return self.bar_pick_up(self.t.pieces[subject])

    def preview(self, subject: str, target: str) -> Preview:
        return Preview("Evacuate to the Fleet", (self.price(self._cost),), rule="11.15")

    def warning(self, subject: str, target: str) -> str | None:
        rest = [unit for unit in self.t.units(self.seat) if unit.id != subject]
        if garrison_enforced(self.t) and not is_garrison(self.t, rest):
            return "That leaves less than a minimum garrison, and loses the game. Evacuate it?"
        return None

    def do(self, subject: str, target: str) -> None:
        t, unit, fleet = self.t, self.t.pieces[subject], self.t.power(self.seat).fleet
        t.data.lift.points += self._cost
        t.data.lift.evacuations += 1
        reveal(t, [unit])
        t.update(unit, at=fleet, ferrying=False)
        path = (unit.place, fleet)
        t.log(f"{t.name(unit)} is evacuated", "11.15", kind="moved", seat=self.seat, piece=subject, path=path)
        check_garrisons(t)
