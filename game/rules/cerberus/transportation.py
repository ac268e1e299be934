"""11.1 Space transportation, and 14.23 the Cetian insertion."""

from collections.abc import Sequence

from game.engine import Decision, End, Pick, Preview, Prompt, Refusal, Role, Verb
from game.rules.cerberus import landing, suborbital
from game.rules.cerberus.beachhead import Beachhead
from game.rules.cerberus.secrecy import has_face_down, is_hidden_box, reveal
from game.rules.cerberus.state import LiftRecord, Unit
from game.rules.cerberus.table import INSTALLATIONS, CerberusTable, counted, hex_of, ids
from game.rules.cerberus.victory import check_garrisons, garrison_enforced, is_garrison


def transportation_segment(t: CerberusTable) -> None:
    seat = t.phase.seat
    t.data.lift = LiftRecord()
    t.push(Transportation(seat))
    aboard = len(t.boxed(t.power(seat).fleet))
    if t.turn == t.power(seat).insertion_turn and aboard:
        count = min(t.roll("The Fleet tries to slip its troops down", "14.23", seat=seat), aboard)
        t.outcome(f"{counted(count, 'unit')} may land.")
        t.push(Insertion(seat, count))


class Transportation(Decision[CerberusTable], frozen=True):
    def prompt(self, t: CerberusTable) -> Prompt:
        if landing.is_blockaded(t, self.seat):
            return Prompt("The enemy rules space, so nothing can land. You may still move units out.", "11.15")
        left = counted(landing.points_left(t, self.seat), "transport point")
        return Prompt(f"Click a unit in a box, then where it lands. {left} left.", "11.11")

    def verbs(self, t: CerberusTable) -> Sequence[Verb[CerberusTable]]:
        seat = self.seat
        lifts = [_Land(t, seat), _Shuttle(t, seat), _Evacuate(t, seat), *suborbital.verbs(t, seat)]
        if not t.units(seat) and not landing.is_blockaded(t, seat):
            lifts.append(Beachhead(t, seat))
        doomed = t.turn >= t.data.garrison_waived_until and not is_garrison(t, t.units(seat))
        return [*lifts, (_EndShort if doomed else End)(t, seat, "End transport", "11.11")]

    def always_asked(self, t: CerberusTable) -> bool:
        return has_face_down(t, self.seat) or is_hidden_box(t, t.power(self.seat).home)


class _EndShort(End[CerberusTable]):
    def warning(self, subject: str, target: str) -> str:
        return "You have less than a minimum garrison, and will lose when this turn ends. End transport?"


class _Lift(Verb[CerberusTable]):
    subject = Pick.PIECE

    def bar_blockade(self) -> Refusal | None:
        if landing.is_blockaded(self.t, self.seat):
            return Refusal(f"Nothing lands at Space State {self.t.space_state(self.seat)}.", "11.145")
        return None

    def bar_cost(self, cost: int) -> Refusal | None:
        left = landing.points_left(self.t, self.seat)
        if cost > left:
            return Refusal(f"That costs {counted(cost, 'transport point')}, and you have {left}.", self.rule)
        return None

    def bar_pick_up(self, unit: Unit) -> Refusal | None:
        if not self.t.on_map(unit):
            return Refusal("That unit is not on the planet.", "11.17")
        if unit.id in self.t.data.moved or self.t.just_landed(unit):
            return Refusal("A unit that moved or landed this turn cannot be picked up.", "11.19")
        return None

    def price(self, cost: int) -> str:
        return f"Costs {cost} of {counted(landing.points_left(self.t, self.seat), 'transport point')}"


class _Land(_Lift):
    name, label, rule = "land", "Land", "11.12"
    target, weight, together = Pick.PLACE, 8, True

    def bar(self) -> Refusal | None:
        return self.bar_blockade()

    def subjects(self) -> Sequence[str]:
        return [unit.id for box in self.t.power(self.seat).route for unit in self.t.boxed(box)]

    def bar_subject(self, subject: str) -> Refusal | None:
        t, unit = self.t, self.t.pieces[subject]
        if t.arm(unit) == "special-forces":
            return Refusal("Special Forces come down only for a mission.", "10.2")
        if unit.at not in t.board.boxes:
            return Refusal("Only units in your boxes can land. Use Shuttle for those on the planet.", "11.1")
        fare = landing.fare(t, unit)
        return self.bar_cost(fare) if self.bar_cost(fare - t.ruleset.transportation.port_discount) else None

    def targets(self, subject: str) -> Sequence[str]:
        t = self.t
        if landing.fare(t, t.pieces[subject]) <= landing.points_left(t, self.seat):
            return t.planet.land
        return list(dict.fromkeys(map(hex_of, t.units(self.seat, INSTALLATIONS))))

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        t, unit = self.t, self.t.pieces[subject]
        return landing.bar_site(t, unit, target) or self.bar_cost(landing.landing_cost(t, unit, target))

    def preview(self, subject: str, target: str) -> Preview:
        t, unit, figures = self.t, self.t.pieces[subject], self.t.ruleset.transportation
        kind, box = t.kind(unit), hex_of(unit)
        lines = [self.price(landing.landing_cost(t, unit, target))]
        lines.append(f"From {t.board.name(box)}: {figures.landing[box]}{f' × {kind.bulk}' if kind.bulk > 1 else ''}")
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
        return ids(self.t.units(self.seat))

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
        return ids(self.t.units(self.seat))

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
        path = (hex_of(unit), fleet)
        t.log(f"{t.name(unit)} is evacuated", "11.15", kind="moved", seat=self.seat, piece=subject, path=path)
        check_garrisons(t)


class Insertion(Decision[CerberusTable], frozen=True):
    left: int

    def prompt(self, t: CerberusTable) -> Prompt:
        return Prompt(
            f"Land {counted(self.left, 'more unit')} from the Fleet for nothing, clear of the enemy.", "14.23"
        )

    def verbs(self, t: CerberusTable) -> Sequence[Verb[CerberusTable]]:
        return [_Insert(t, self.seat), End(t, self.seat, "End insertion", "14.23")]


class _Insert(Verb[CerberusTable]):
    name, label, rule = "insert", "Land", "14.23"
    subject, target = Pick.PIECE, Pick.PLACE
    weight, together = 3, True

    def bar(self) -> Refusal | None:
        return None if self.t.decision.left else Refusal("The die allows no more units.", "14.23")

    def subjects(self) -> Sequence[str]:
        return ids(self.t.boxed(self.t.power(self.seat).fleet))

    def bar_subject(self, subject: str) -> Refusal | None:
        return None if subject in self.subjects() else Refusal("Only troops with the Fleet are inserted.", "14.23")

    def targets(self, subject: str) -> Sequence[str]:
        return self.t.planet.land

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        if landing.is_contested(self.t, self.t.pieces[subject], target):
            return Refusal("They must land clear of enemy units and their zones of control.", "14.23")
        return landing.bar_ground(self.t, self.t.pieces[subject], target)

    def do(self, subject: str, target: str) -> None:
        self.t.amend(left=self.t.decision.left - 1)
        landing.come_down(self.t, self.t.pieces[subject], target, 0, "is inserted at", "14.23")
