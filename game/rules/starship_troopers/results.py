"""The two attack tables, and what their results do (1.E.7, 7.D)."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from game.engine import FACES, Outcome
from game.rules.starship_troopers.losses import destroy, release
from game.rules.starship_troopers.schema import Effect
from game.rules.starship_troopers.state import Unit
from game.rules.starship_troopers.table import Field
from game.rules.starship_troopers.words import ARACHNID, TERRAN

TableName = Literal["terran", "alien"]

WORDS: dict[Effect, str] = {
    "none": "No effect",
    "DISR": "Disrupted",
    "ELIM": "Eliminated",
    "STUN": "Stunned",
    "LGHT": "Light damage",
    "HVY": "Heavy damage",
    "WIA": "Wounded",
    "KIA": "Killed",
}


class Odds(NamedTuple):
    table: TableName
    attack: int
    defence: float
    column: str | None
    """None below the table's worst odds."""
    modifiers: tuple[tuple[str, int], ...] = ()

    def row(self, die: int) -> int:
        """The modified die, kept on the table."""
        for _, amount in self.modifiers:
            die += amount
        return die if die in FACES else min(max(die, FACES[0]), FACES[-1])

    def effect(self, t: Field, die: int) -> Effect:
        return "none" if self.column is None else t.ruleset.tables[self.table][self.column][self.row(die) - 1]

    def chances(self, t: Field, defenders: Sequence[Unit]) -> dict[Effect, Fraction]:
        """Of what the hit will do. Where it does different things to the defenders, it goes by the table's word."""
        faces = Counter[Effect]()
        for die in FACES:
            effect = self.effect(t, die)
            felt = {felt_as(t, unit, effect) for unit in defenders}
            faces[felt.pop() if len(felt) == 1 else effect] += 1
        return {effect: Fraction(count, len(FACES)) for effect, count in faces.items()}

    def outcomes(self, t: Field, defenders: Sequence[Unit]) -> tuple[Outcome, ...]:
        return tuple(Outcome(WORDS[effect], chance) for effect, chance in reversed(self.chances(t, defenders).items()))

    def __str__(self) -> str:
        words = f"{self.attack} against {self.defence:g} is {self.column or 'too weak'}"
        for why, amount in self.modifiers:
            words += f", {why} {amount:+}"
        return words


def condition(t: Field, unit: Unit) -> str:
    """As the control sheet writes it: `HVY STUN`. Empty for a sound unit."""
    shaken = "STUN" if t.race(unit) == TERRAN else "DISR"
    return f"{unit.damage} {shaken}".lstrip() if unit.stunned else unit.damage


def columns(t: Field) -> list[tuple[str, int, int]]:
    return [(name, int(name.split("-")[0]), int(name.split("-")[1])) for name in t.ruleset.tables["terran"]]


def column_for(t: Field, attack: int, defence: float) -> str | None:
    """The odds, rounded in the defender's favour."""
    for name, one, other in reversed(t.fixed(columns)):
        if attack * other >= defence * one:
            return name
    return None


def table_for(t: Field, defender: Unit) -> TableName:
    kind = t.kinds[defender.type]
    return "alien" if kind.race == TERRAN and kind.role != "prisoner" else "terran"


def defence_of(t: Field, unit: Unit) -> float:
    return t.kinds[unit.type].defence / (2 if unit.below and t.role(unit) == "trooper" else 1)


def occupants(t: Field, place: str | None) -> list[Unit]:
    return [unit for unit in t.at(place) if unit.inside]


def exposed(t: Field, place: str | None, below: bool = False) -> list[Unit]:
    """What can be attacked on one level of a hex. A strongpoint stands for those inside it."""
    targets = [unit for unit in t.living(place, below) if not (unit.inside or (unit.carrier and _is_shielded(t, unit)))]
    return (
        targets + t.here(place, "strongpoint")
        if not below and t.roster.names(("strongpoint",)) and occupants(t, place)
        else targets
    )


def _is_shielded(t: Field, unit: Unit) -> bool:
    """A passenger or a lone bearer's casualty shares its carrier's fate."""
    return not unit.helper and t.pieces[unit.carrier].seat == TERRAN


def odds_against(t: Field, attack: int, defenders: Sequence[Unit], *, compulsory: bool = False) -> Odds:
    first, defence = defenders[0], sum([defence_of(t, unit) for unit in defenders])
    column = column_for(t, attack, defence) or (t.fixed(columns)[0][0] if compulsory else None)
    ground, modifiers = t.board.cells[first.place].terrain, disorientation(t, defenders)
    if not first.below and (modifier := t.ruleset.terrain[ground].modifier):
        modifiers = ((ground, modifier), *modifiers)
    return Odds(table_for(t, first), attack, defence, column, modifiers)


def disorientation(t: Field, defenders: Sequence[Unit]) -> tuple[tuple[str, int], ...]:
    if not t.options["disorientation"]:
        return ()
    struck = [each for unit in defenders for each in _stands_for(t, unit)]
    return (("disoriented", t.figures.disorientation),) if all(unit.stunned for unit in struck) else ()


def _stands_for(t: Field, unit: Unit) -> list[Unit]:
    return occupants(t, unit.at) if t.role(unit) == "strongpoint" else [unit]


def resolve(t: Field, odds: Odds, defenders: Sequence[Unit], title: str, rule: str, seat: str) -> None:
    """Roll once, and apply the result to every defender."""
    first = defenders[0]
    audience = None if t.in_sight(first) else (ARACHNID,)
    if odds.column is None:
        t.log(title, rule, seat=seat, at=first.at, detail=f"{odds}. No effect.", seen_by=audience)
        return
    die = t.roll(title, rule, seat=seat, at=first.at, seen_by=audience)
    effect = odds.effect(t, die)
    t.outcome(f"{odds}. {WORDS[effect]}.", (f"{odds.table}-attack", str(odds.row(die)), odds.column))
    for unit in defenders:
        suffer(t, t.now(unit), effect)


def felt_as(t: Field, unit: Unit, effect: Effect) -> Effect:
    """What a result comes to for one unit."""
    kind = t.kinds[unit.type]
    if effect in kind.ignores:
        return "none"
    if effect in kind.fatal:
        return "ELIM"
    effect = _worsened(t, unit, effect)
    return "none" if unit.damage == "WIA" and effect != "KIA" else effect


def _worsened(t: Field, unit: Unit, effect: Effect) -> Effect:
    if unit.damage in ("HVY", "WIA") and effect in ("HVY", "WIA") and t.options["multiple-damage"]:
        return t.figures.multiple_damage.get(unit.damage, {}).get(effect, effect)
    return effect


def suffer(t: Field, unit: Unit, effect: Effect) -> None:
    kind = t.kind(unit)
    if effect == "none" or effect in kind.ignores or unit.fate or unit.damage == "KIA":
        return
    if effect in kind.fatal:
        destroy(t, unit, "results")
    elif kind.role == "trooper":
        _wound(t, unit, effect)
    else:
        for each in _stands_for(t, unit):
            _stun(t, each)
        if effect == "HVY":
            _lose_demolitions(t, unit)
        for captive in t.cargo(unit):
            release(t, captive)


def _stun(t: Field, unit: Unit) -> None:
    """It must sit out one whole segment of its own side."""
    t.update(unit, stunned=2 if t.phase.seat == unit.seat else 1)
    t.data.paused.pop(unit.id, None)


def _lose_demolitions(t: Field, engineers: Unit) -> None:
    t.update(engineers, gear=())
    for munition in t.on_map("munition"):
        if munition.owner == engineers.id and munition.face_down:
            t.remove(munition)
    t.log(f"{t.name(engineers)} lose their equipment", "4.B.1", seat=TERRAN, at=engineers.at)


def _wound(t: Field, trooper: Unit, effect: Effect) -> None:
    if (worse := _worsened(t, trooper, effect)) != effect:
        effect = worse
        t.log(f"{t.name(trooper)} was already hurt: {WORDS[effect].lower()}", "7.D.2", seat=TERRAN, at=trooper.at)
    for load in t.cargo(trooper):
        if not load.helper:
            destroy(t, load, "6.F.5" if t.role(load) == "brain" else "5.E.2")
    if effect == "KIA":
        destroy(t, trooper, "results")
    elif effect == "WIA":
        t.update(trooper, damage="WIA", stunned=0)
    elif trooper.damage != "WIA":
        _stun(t, trooper)
        if effect == "HVY":
            t.update(trooper, damage="HVY")
    _roll_for_equipment(t, t.now(trooper), effect)


def _roll_for_equipment(t: Field, trooper: Unit, effect: Effect) -> None:
    if trooper.gear and (lowest := t.figures.equipment_loss.get(effect)):
        purpose = f"Equipment of {t.name(trooper)}"
        die = t.roll(purpose, "2.G.2", seat=TERRAN, at=trooper.at, seen_by=(TERRAN,))
        verdict = "All of it is lost" if die >= lowest else "It is intact"
        t.outcome(f"Lost on {lowest} or more. {verdict}.", ("equipment-loss", str(die), effect))
        if die >= lowest:
            t.update(trooper, gear=())
