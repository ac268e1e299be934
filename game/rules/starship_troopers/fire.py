"""Ranged fire (2.F, 3.C.1)."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from game.engine import Decision, Outcome, Preview, Prompt, QuietEnd, Refusal, Role, Verb, counted
from game.rules.starship_troopers.blasts import bombard
from game.rules.starship_troopers.concealment import INVERTIBLE, face_down_in, turn_up
from game.rules.starship_troopers.line_of_fire import ONE_HEX_A_TURN, Aims, Shot, aims_laid
from game.rules.starship_troopers.munitions import Trigger
from game.rules.starship_troopers.orders import bar_hands
from game.rules.starship_troopers.results import WORDS, exposed, odds_against
from game.rules.starship_troopers.rockets import Nuke
from game.rules.starship_troopers.schema import UnitType
from game.rules.starship_troopers.standing_orders import GiveOrders
from game.rules.starship_troopers.state import Unit
from game.rules.starship_troopers.table import Field
from game.rules.starship_troopers.words import ARACHNID, HUMANOID, MOBILE, TERRAN


def fire_phase(t: Field) -> None:
    t.data.engaged = []
    t.push(Fire(t.phase.seat))


def gun_of(t: Field, unit: Unit) -> UnitType:
    return t.weapons["he-launcher"] if t.role(unit) == "trooper" else t.kind(unit)


def _hidden_sites(t: Field, seat: str) -> list[str]:
    return [site.place for site in t.on_map("installation", seat=seat) if site.face_down]


def shows_target(t: Field, seat: str, place: str) -> bool:
    """Whether a side shows something there that fire might hit."""
    return place in t.ground(seat).held or place in t.of_side(seat, _hidden_sites)


def targets_near(t: Field, seat: str, origin: str, reach: int) -> list[str]:
    """The hexes at most so far off in which a side shows such a thing."""
    near = t.ground(seat).near(origin, reach)
    if seat == HUMANOID and (sites := t.compass.among(origin, reach, t.of_side(seat, _hidden_sites))):
        return sorted({*near, *sites})
    return near


def _longest_ranges(t: Field) -> dict[str, int]:
    return {seat: max(kind.range for kind in t.kinds.values() if kind.race == seat and kind.attack) for seat in t.seats}


def _issues_rockets(t: Field) -> bool:
    return any("nuc-launcher" in force.gear for force in t.terms.forces.values())


def _might_use_equipment(t: Field) -> bool:
    """Rockets and remote charges need no enemy near."""
    if not (t.fixed(_issues_rockets) or any(unit.face_down for unit in t.on_map("munition"))):
        return False
    return any(not bar_hands(t, t.pieces[name]) for name in t.roster.names(("trooper",), TERRAN, False))


def _fire_verbs(t: Field, seat: str) -> list[Verb[Field]]:
    kinds: list[type[Verb[Field]]] = [_Volley, _Aim]
    kinds += [Nuke] * t.teaches(6) + [Trigger] * t.teaches(3) if seat == TERRAN else []
    kinds += [GiveOrders] * (seat == ARACHNID and bool(t.demolitions))
    return [*(kind(t, seat) for kind in kinds), _CeaseFire(t, seat, "End fire", "2.F.2")]


class Fire(Decision[Field], frozen=True):
    aims: Aims = ()

    def prompt(self, t: Field) -> Prompt:
        if self.aims:
            return Prompt(
                "Add more weapons to the same hex, or press Fire.", "2.F.5", preview=self.forecast(t, self.aims[-1][1])
            )
        if able := _Aim(t, self.seat).able():
            weapon = "a gun" if all(t.role(unit) == "gun" for unit in able) else "a trooper with a launcher"
            return Prompt(f"Click {weapon}, then the hex to fire on. {len(able)} can still fire.", "2.F.2")
        if any(isinstance(verb, Nuke | Trigger) and verb.is_possible() for verb in self.verbs(t)):
            return Prompt("Only nuclear rockets or remote charges can be fired now.", "2.F.2")
        return Prompt("No weapon has a shot left: end fire.", "2.F.2")

    def strength_on(self, t: Field, place: str) -> int:
        return sum(gun_of(t, t.pieces[name]).attack for name, target in self.aims if target == place)

    def forecast(self, t: Field, place: str, more: int = 0) -> Preview:
        """The odds on each kind of target. A face-down one gives a range."""
        strength = self.strength_on(t, place) + more
        known = [unit for unit in exposed(t, place) if not unit.face_down or unit.seat == self.seat]
        hidden = [unit for unit in face_down_in(t, place) if unit.seat != self.seat]
        lines = list(dict.fromkeys(f"{t.kind(unit).title}: {odds_against(t, strength, [unit])}." for unit in known))
        if hidden:
            lines.append(f"{counted(len(hidden), 'face-down counter')}: odds unknown.")
        races = {t.race(unit) for unit in hidden}
        guesses = [
            Unit("", name, self.seat, place, stunned=min(unit.stunned for unit in hidden))
            for name, kind in t.ruleset.units.items()
            if kind.race in races and kind.role in INVERTIBLE and kind.defence
        ]
        chances = [
            odds_against(t, strength, [unit]).chances(t, [unit])
            for unit in [u for u in known if u.seat != self.seat] + guesses
        ]
        outcomes = []
        for effect in reversed(WORDS):
            spread = [each.get(effect, Fraction(0)) for each in chances]
            if any(spread):
                outcomes.append(Outcome(WORDS[effect], min(spread), max(spread) if max(spread) > min(spread) else None))
        return Preview(f"Strength {strength} on each unit in {place}", tuple(lines), tuple(outcomes), rule="2.F.4")

    def verbs(self, t: Field) -> Sequence[Verb[Field]]:
        return t.lasting(self.seat, _fire_verbs)

    def always_asked(self, t: Field) -> bool:
        """Loads and face-down guns are secrets, so it is asked whenever anybody might be able to fire."""
        if self.aims or (self.seat == TERRAN and _might_use_equipment(t)):
            return True
        enemy, reach = t.enemy(self.seat), t.fixed(_longest_ranges)[self.seat]
        theirs = [*t.ground(enemy).held, *t.of_side(enemy, _hidden_sites)]
        ours = t.ground(self.seat)
        # From the side that stands in fewer hexes.
        if len(theirs) < len(ours.held):
            posts: Iterable[str] = (post for place in theirs for post in ours.near(place, reach))
        else:
            posts = (post for post in ours.held if targets_near(t, enemy, post, reach))
        return any(
            unit.seat == self.seat and not (unit.below or t.did(unit, "dropped"))
            for post in posts
            for unit in t.here(post, *MOBILE)
        )


class _Aim(Shot):
    name = "aim"
    label = "Aim"
    rule = "2.F.2"
    roles = ("trooper", "gun")
    item = "he-launcher"
    together = True
    weight = 2

    def bar_unit(self, unit: Unit) -> Refusal | None:
        if self.t.did(unit, "fired") or unit.id in dict(aims_laid(self.t)):
            return ONE_HEX_A_TURN
        return super().bar_unit(unit)

    def choices(self, unit: Unit) -> Sequence[str]:
        return targets_near(self.t, self.t.enemy(self.seat), unit.place, gun_of(self.t, unit).range)

    def bar_choice(self, unit: Unit, target: str) -> Refusal | None:
        if not shows_target(self.t, self.t.enemy(self.seat), target):
            return Refusal("There is no enemy unit in that hex.", self.rule)
        return self.bar_shot(unit, target, gun_of(self.t, unit).range)

    def preview(self, subject: str, target: str) -> Preview:
        unit = self.t.pieces[subject]
        odds = self.t.pending.forecast(self.t, target, gun_of(self.t, unit).attack)
        return Preview(odds.title, odds.lines, odds.outcomes, path=(unit.place, target), rule=odds.rule)

    def carry_out(self, unit: Unit, target: str) -> None:
        self.t.amend(aims=(*aims_laid(self.t), (unit.id, target)))


class _Volley(Verb[Field]):
    name = "fire"
    label = "Fire"
    rule = "2.F.4"
    role = Role.DEFAULT

    def bar(self) -> Refusal | None:
        return None if aims_laid(self.t) else Refusal("Aim a weapon first.", "2.F.2")

    def do(self, subject: str, target: str) -> None:
        t, step = self.t, self.t.pending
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
        bombard(self.t, place, lambda _: strength, "Fire on", self.rule, self.seat)


class _CeaseFire(QuietEnd[Field]):
    def bar(self) -> Refusal | None:
        return Refusal("Fire the weapons that are aimed, or undo.", "2.F.4") if aims_laid(self.t) else None

    def warning(self, subject: str, target: str) -> str | None:
        able = _Aim(self.t, self.seat).able()
        return f"{counted(len(able), 'weapon')} could still fire. End fire?" if able else None
