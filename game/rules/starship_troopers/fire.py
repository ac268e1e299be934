"""Ranged fire (2.F, 3.C.1)."""

from collections.abc import Sequence
from fractions import Fraction

from game.rules.starship_troopers.line_of_fire import Aims, Shot
from game.rules.starship_troopers.rockets import Nuke
from game.rules.starship_troopers.standing_orders import GiveOrders

from game.engine import Decision, Outcome, Preview, Prompt, QuietEnd, Refusal, Role, Verb, counted
from game.rules.starship_troopers.blasts import bombard
from game.rules.starship_troopers.concealment import INVERTIBLE, face_down_in, turn_up
from game.rules.starship_troopers.munitions import Trigger
from game.rules.starship_troopers.orders import bar_hands
from game.rules.starship_troopers.results import WORDS, exposed, odds_against
from game.rules.starship_troopers.schema import UnitType
from game.rules.starship_troopers.state import Unit
from game.rules.starship_troopers.table import ARACHNID, COMBATANTS, MOBILE, TERRAN, Field


def fire_phase(t: Field) -> None:
    t.data.engaged = []
    t.push(Fire(t.phase.seat))


def gun_of(t: Field, unit: Unit) -> UnitType:
    return t.weapons["he-launcher"] if t.role(unit) == "trooper" else t.kind(unit)


def enemy_hexes(t: Field, seat: str) -> list[str]:
    """Where the seat sees something that it might hit."""
    enemy = t.enemy(seat)
    places = {unit.at for unit in t.on_map(*COMBATANTS, seat=enemy, below=False) if unit.damage != "KIA"}
    places.update([site.at for site in t.on_map("installation", seat=enemy) if site.face_down])
    return sorted(filter(None, places))


def _longest_ranges(t: Field) -> dict[str, int]:
    return {seat: max(kind.range for kind in t.kinds.values() if kind.race == seat and kind.attack) for seat in t.seats}


def _might_use_equipment(t: Field) -> bool:
    """Rockets and remote charges need no enemy near."""
    issued = any("nuc-launcher" in force.gear for force in t.terms.forces.values())
    laid = any(unit.face_down for unit in t.on_map("munition"))
    return (issued or laid) and any(not unit.below and not bar_hands(t, unit) for unit in t.on_map("trooper"))


class Fire(Decision[Field], frozen=True):
    aims: Aims = ()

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
        lines = list(dict.fromkeys(lines)) + [f"{counted(len(hidden), 'face-down counter')}: odds unknown."] * bool(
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
        verbs: list[Verb[Field]] = [_Volley(t, self), _Aim(t, self.seat, self.aims)]
        if self.seat == TERRAN:
            verbs += [Nuke(t, self.seat, self.aims)] * t.teaches(6) + [Trigger(t, self.seat)] * t.teaches(3)
        if self.seat == ARACHNID and t.demolitions:
            verbs.append(GiveOrders(t, self.seat))
        return [*verbs, _CeaseFire(t, self)]

    def always_asked(self, t: Field) -> bool:
        """Loads and face-down guns are secrets, so it is asked whenever anybody might be able to fire."""
        if self.seat == TERRAN and _might_use_equipment(t):
            return True
        ours, reach = t.on_map(*MOBILE, seat=self.seat, below=False), t.fixed(_longest_ranges)[self.seat]
        theirs = enemy_hexes(t, self.seat) if ours else ()
        return bool(theirs) and any(t.compass.among(u.place, reach, theirs) and not t.did(u, "dropped") for u in ours)


class _Aim(Shot):
    name = "aim"
    label = "Aim"
    rule = "2.F.2"
    roles = ("trooper", "gun")
    item = "he-launcher"
    together = True
    weight = 2
    _enemy_hexes: list[str] | None = None

    def _enemies(self) -> list[str]:
        if self._enemy_hexes is None:
            self._enemy_hexes = enemy_hexes(self.t, self.seat)
        return self._enemy_hexes

    def bar_unit(self, unit: Unit) -> Refusal | None:
        if self.t.did(unit, "fired") or unit.id in dict(self.aims):
            return Refusal("Each weapon fires on one hex a turn.", "2.F.5")
        return super().bar_unit(unit)

    def choices(self, unit: Unit) -> Sequence[str]:
        return self.t.compass.among(unit.place, gun_of(self.t, unit).range, self._enemies())

    def bar_choice(self, unit: Unit, target: str) -> Refusal | None:
        if target not in self._enemies():
            return Refusal("There is no enemy unit in that hex.", self.rule)
        return self.bar_shot(unit, target, gun_of(self.t, unit).range)

    def preview(self, subject: str, target: str) -> Preview:
        unit = self.t.pieces[subject]
        odds = Fire(self.seat, self.aims).forecast(self.t, target, gun_of(self.t, unit).attack)
        return Preview(odds.title, odds.lines, odds.outcomes, path=(unit.place, target), rule=odds.rule)

    def carry_out(self, unit: Unit, target: str) -> None:
        self.t.amend(aims=(*self.aims, (unit.id, target)))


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


class _CeaseFire(QuietEnd[Field]):
    def __init__(self, t: Field, step: Fire) -> None:
        super().__init__(t, step.seat, "End fire", "2.F.2")
        self.step = step

    def bar(self) -> Refusal | None:
        return Refusal("Fire the weapons that are aimed, or undo.", "2.F.4") if self.step.aims else None

    def warning(self, subject: str, target: str) -> str | None:
        return (
            "Some weapons could still fire. End fire?"
            if _Aim(self.t, self.seat, self.step.aims).is_possible()
            else None
        )
