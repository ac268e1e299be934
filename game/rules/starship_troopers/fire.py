"""Ranged fire, and nuclear rockets (2.F, 3.C.1, 6.B)."""

from collections.abc import Sequence
from fractions import Fraction

from game.engine import Decision, Outcome, Pick, Preview, Prompt, Refusal, Role, Verb
from game.rules.starship_troopers.blasts import Blast, bombard, explode
from game.rules.starship_troopers.concealment import INVERTIBLE, face_down_in, turn_up
from game.rules.starship_troopers.demolitions import GiveOrders
from game.rules.starship_troopers.munitions import Trigger
from game.rules.starship_troopers.orders import Close, Order, bar_hands
from game.rules.starship_troopers.results import WORDS, exposed, odds_against
from game.rules.starship_troopers.schema import UnitType
from game.rules.starship_troopers.state import Unit
from game.rules.starship_troopers.table import ARACHNID, COMBATANTS, MOBILE, TERRAN, Field, plural, spot


def fire_phase(t: Field) -> None:
    t.data.engaged = []
    t.push(Fire(t.phase.seat))


def obstacles(t: Field, origin: str, target: str) -> tuple[str, ...]:
    line = t.compass.sight(origin, target)
    return tuple(place for place in (*line.crossed, *line.skirted) if t.terrain(place).blocks)


def line_of_fire(t: Field, origin: str, target: str) -> Preview:
    blocking = obstacles(t, origin, target)
    names = ", ".join(f"{t.board.cells[place].terrain} in {place}" for place in blocking[:3])
    verdict = f"Blocked by {names}{'…' if blocking[3:] else '.'}" if blocking else "The line of fire is clear."
    return Preview(
        f"Range {t.compass.distance(origin, target)}", (verdict,), path=(origin, target), marked=blocking, rule="2.F.3"
    )


def gun_of(t: Field, unit: Unit) -> UnitType:
    return t.weapons["he-launcher"] if t.role(unit) == "trooper" else t.kind(unit)


def enemy_hexes(t: Field, seat: str) -> list[str]:
    """Where the seat sees something that it might hit."""

    def find() -> list[str]:
        enemies = t.on_map(*sorted(COMBATANTS), "installation", seat=t.enemy(seat))
        worth = (unit for unit in enemies if not unit.below and unit.damage != "KIA")
        return sorted({spot(unit) for unit in worth if unit.face_down or t.role(unit) != "installation"})

    return t.derived(("enemy hexes", seat), find)


def _might_use_equipment(t: Field) -> bool:
    """Rockets and remote charges need no enemy near."""
    issued = any("nuc-launcher" in force.gear for force in t.terms.forces.values())
    laid = any(unit.face_down for unit in t.on_map("munition"))
    return (issued or laid) and any(not unit.below and not bar_hands(t, unit) for unit in t.on_map("trooper"))


class Fire(Decision[Field], frozen=True):
    aims: tuple[tuple[str, str], ...] = ()
    """Each weapon that is laid, and its hex."""

    def prompt(self, t: Field) -> Prompt:
        if self.aims:
            return Prompt(
                "Add more weapons to the same hex, or press Fire.", "2.F.5", preview=self.forecast(t, self.aims[-1][1])
            )
        return Prompt("Click a gun or a trooper with a launcher, then the hex to fire on.", "2.F.2")

    def strength_on(self, t: Field, place: str) -> int:
        return sum(gun_of(t, t.pieces[name]).attack for name, target in self.aims if target == place)

    def forecast(self, t: Field, place: str, more: int = 0) -> Preview:
        """The odds on each kind of target. A face-down one gives a range."""
        strength = self.strength_on(t, place) + more
        known = [unit for unit in exposed(t, place) if not unit.face_down or unit.seat == self.seat]
        hidden = [unit for unit in face_down_in(t, place) if unit.seat != self.seat]
        lines = [f"{t.kind(unit).title}: {odds_against(t, strength, [unit])}." for unit in known]
        lines = list(dict.fromkeys(lines)) + [f"{plural(len(hidden), 'face-down counter')}: odds unknown."] * bool(
            hidden
        )
        races = {t.race(unit) for unit in hidden}
        guesses = [
            Unit("", name, self.seat, place, stunned=min(unit.stunned for unit in hidden))
            for name, kind in t.ruleset.units.items()
            if kind.race in races and kind.role in INVERTIBLE and kind.defence
        ]
        chances = [
            odds_against(t, strength, [unit]).chances(t) for unit in [u for u in known if u.seat != self.seat] + guesses
        ]
        outcomes = []
        for effect in reversed(WORDS):
            spread = [each.get(effect, Fraction(0)) for each in chances]
            if any(spread):
                outcomes.append(Outcome(WORDS[effect], min(spread), max(spread) if max(spread) > min(spread) else None))
        return Preview(f"Strength {strength} on each unit in {place}", tuple(lines), tuple(outcomes), rule="2.F.4")

    def verbs(self, t: Field) -> Sequence[Verb[Field]]:
        verbs: list[Verb[Field]] = [_Volley(t, self), _Aim(t, self)]
        if self.seat == TERRAN:
            verbs += [_Nuke(t, self)] * t.teaches(6) + [Trigger(t, self.seat)] * t.teaches(3)
        if self.seat == ARACHNID and t.demolitions:
            verbs.append(GiveOrders(t, self.seat))
        return [*verbs, _CeaseFire(t, self)]

    def always_asked(self, t: Field) -> bool:
        """Loads and face-down guns are secrets, so it is asked whenever anybody might be able to fire."""
        if self.seat == TERRAN and _might_use_equipment(t):
            return True
        reach = max(kind.range for kind in t.kinds.values() if kind.race == self.seat and kind.attack)
        ours = {
            spot(unit) for unit in t.on_map(*MOBILE, seat=self.seat) if not unit.below and not t.did(unit, "dropped")
        }
        return any(t.compass.distance(one, other) <= reach for other in enemy_hexes(t, self.seat) for one in ours)


class _Shot(Order):
    target = Pick.PLACE
    only = "It has no ranged weapon."
    item: str

    def __init__(self, t: Field, step: Fire) -> None:
        super().__init__(t, step.seat)
        self.step = step

    def units(self) -> list[Unit]:
        return [unit for unit in super().units() if self.item in unit.gear or self.t.role(unit) == "gun"]

    def bar_unit(self, unit: Unit) -> Refusal | None:
        if self.t.role(unit) == "trooper" and self.item not in unit.gear:
            return Refusal(f"{self.t.name(unit)} carries no {self.t.weapons[self.item].title}.", "2.F.1")
        return Refusal("Ranged weapons cannot be used underground.", "6.E.2") if unit.below else bar_hands(self.t, unit)

    def bar_shot(self, unit: Unit, target: str, reach: int) -> Refusal | None:
        t, origin = self.t, spot(unit)
        if not 0 < t.compass.distance(origin, target) <= reach:
            return Refusal(f"It fires at another hex, at most {reach} away.", "2.F.2")
        if target in t.data.engaged:
            return Refusal("That hex has been fired on this phase.", "2.F.6")
        for friend in t.living(target, seat=TERRAN) if self.seat == TERRAN else ():
            if TERRAN in (t.race(unit), t.race(friend)):
                return Refusal("Your own units are in that hex.", "2.F.2")
        if any(place == target and t.race(t.pieces[name]) != t.race(unit) for name, place in self.step.aims):
            return Refusal("Terrans and Humanoids cannot fire on the same hex.", "allies")
        if blocking := obstacles(t, origin, target):
            return Refusal(
                f"The {t.board.cells[blocking[0]].terrain} in {blocking[0]} blocks the line of fire.", "2.F.3"
            )
        return None


class _Aim(_Shot):
    name = "aim"
    label = "Aim"
    rule = "2.F.2"
    roles = ("trooper", "gun")
    item = "he-launcher"
    together = True
    weight = 2

    def bar_unit(self, unit: Unit) -> Refusal | None:
        if self.t.did(unit, "fired") or unit.id in dict(self.step.aims):
            return Refusal("Each weapon fires on one hex a turn.", "2.F.5")
        return super().bar_unit(unit)

    def choices(self, unit: Unit) -> Sequence[str]:
        t, reach = self.t, gun_of(self.t, unit).range
        return [place for place in enemy_hexes(t, self.seat) if t.compass.distance(spot(unit), place) <= reach]

    def bar_choice(self, unit: Unit, target: str) -> Refusal | None:
        if target not in enemy_hexes(self.t, self.seat):
            return Refusal("There is no enemy unit in that hex.", self.rule)
        return self.bar_shot(unit, target, gun_of(self.t, unit).range)

    def preview(self, subject: str, target: str) -> Preview:
        unit = self.t.pieces[subject]
        odds = self.step.forecast(self.t, target, gun_of(self.t, unit).attack)
        return Preview(odds.title, odds.lines, odds.outcomes, path=(spot(unit), target), rule=odds.rule)

    def carry_out(self, unit: Unit, target: str) -> None:
        self.t.amend(aims=(*self.step.aims, (unit.id, target)))


class _Volley(Verb[Field]):
    name = "fire"
    label = "Fire"
    rule = "2.F.4"
    role = Role.DEFAULT

    def __init__(self, t: Field, step: Fire) -> None:
        super().__init__(t, step.seat)
        self.step = step

    def bar(self) -> Refusal | None:
        return None if self.step.aims else Refusal("Aim a weapon first.", "2.F.2")

    def do(self, subject: str, target: str) -> None:
        t, step = self.t, self.step
        t.amend(aims=())
        t.commit()
        for name, place in step.aims:
            t.note(t.pieces[name], "fired")
            turn_up(t, t.pieces[name], "1.G.6")
            t.tell(t.pieces[name], f"fires on {place}", "2.F.2", at=place)
        for place in dict.fromkeys(place for _, place in step.aims):
            t.data.engaged.append(place)
            self._shell(place, step.strength_on(t, place))

    def _shell(self, place: str, strength: int) -> None:
        bombard(self.t, place, lambda _: strength, "Fire", self.rule, self.seat)


class _Nuke(_Shot):
    name = "nuke"
    label = "Nuclear rocket"
    rule = "6.B.2"
    role = Role.EXTRA
    roles = ("trooper",)
    item = "nuc-launcher"
    weight = 0.02

    def bar(self) -> Refusal | None:
        return Refusal("Fire the weapons that are aimed first.", "2.F.6") if self.step.aims else None

    def bar_unit(self, unit: Unit) -> Refusal | None:
        return (
            Refusal("Each weapon fires on one hex a turn.", "2.F.5")
            if self.t.did(unit, "nuked")
            else super().bar_unit(unit)
        )

    def choices(self, unit: Unit) -> Sequence[str]:
        return self.t.compass.within(spot(unit), self.t.weapons[self.item].range)[1:]

    def bar_choice(self, unit: Unit, target: str) -> Refusal | None:
        return self.bar_shot(unit, target, self.t.weapons[self.item].range)

    def _area(self, target: str) -> tuple[str, ...]:
        return self.t.compass.within(target, len(self.t.weapons[self.item].rings))

    def preview(self, subject: str, target: str) -> Preview:
        rings = "/".join(map(str, self.t.weapons[self.item].rings))
        lines = (
            "Destroys all on the surface there, and leaves radiation.",
            f"Strength {rings} on every unit around it.",
        )
        return Preview(
            self.label, lines, path=(spot(self.t.pieces[subject]), target), marked=self._area(target), rule=self.rule
        )

    def warning(self, subject: str, target: str) -> str | None:
        friends = any(self.t.living(place, seat=self.seat) for place in self._area(target))
        return "Your own units will feel the blast. Fire?" if friends else None

    def carry_out(self, unit: Unit, target: str) -> None:
        t = self.t
        t.note(unit, "nuked")
        t.use_up(unit, self.item)
        t.data.engaged.append(target)
        t.tell(unit, f"fires a nuclear rocket at {target}", self.rule, at=target)
        explode(t, [Blast(t.weapons[self.item], target)], self.seat)


class _CeaseFire(Close):
    def __init__(self, t: Field, step: Fire) -> None:
        super().__init__(t, step.seat, "End fire", "2.F.2")
        self.step = step

    def bar(self) -> Refusal | None:
        return Refusal("Fire the weapons that are aimed, or undo.", "2.F.4") if self.step.aims else None

    def warning(self, subject: str, target: str) -> str | None:
        return "Some weapons could still fire. End fire?" if _Aim(self.t, self.step).is_possible() else None
