"""Taking units out of the game, with all that goes with them (4.C.7, 5.C.2, 5.F.4, 6.F)."""

from game.rules.starship_troopers.state import Unit
from game.rules.starship_troopers.table import Field
from game.rules.starship_troopers.words import ARACHNID, BROOD, VEHICLES


def destroy(t: Field, unit: Unit, rule: str, *, announced: bool = False) -> None:
    """A trooper's body stays where it lies. Losses underground are secret unless `announced`."""
    unit = t.now(unit)
    if unit.fate or unit.damage == "KIA":
        return
    role = t.role(unit)
    seen = announced or role in ("brain", "royal") or not unit.at or t.in_sight(unit)
    cargo = t.cargo(unit)
    text = f"{t.name(unit)} is {'killed' if role == 'trooper' else 'destroyed'}"
    where = unit.at if seen and (t.in_sight(unit) or announced) else None
    audience = None if seen else (ARACHNID,)
    t.log(text, rule, kind="destroyed", seat=unit.seat, piece=unit.id, at=where, seen_by=audience)
    if role == "trooper":
        t.update(unit, damage="KIA", stunned=0, carrier="", helper="")
    else:
        retire(t, unit, "destroyed", unseen=not seen)
    for load in cargo:
        if role in VEHICLES or t.role(load) == "brain" or (role == "trooper" and not load.helper):
            destroy(t, load, rule)
        else:
            release(t, load)
    if role == "brain":
        lose_brood(t, unit.group, "6.F.3")
    if role == "strongpoint":
        for occupant in t.at(unit.at):
            if occupant.inside:
                destroy(t, occupant, "1.F.6")


def retire(t: Field, unit: Unit, fate: str, unseen: bool = False) -> None:
    t.update(unit, at=None, fate=fate, unseen=unseen, carrier="", helper="", inside=False, face_down=False, stunned=0)
    t.data.paused.pop(unit.id, None)


def release(t: Field, casualty: Unit) -> None:
    t.update(casualty, carrier="", helper="")


def lose_brood(t: Field, letter: str, rule: str) -> None:
    """Everything that belongs to a Combat Brain goes with it, wherever it is."""
    for unit in list(t.pieces.values()):
        if unit.seat == ARACHNID and unit.group == letter and t.role(unit) in (*BROOD, "engineer"):
            for captive in t.cargo(unit) if unit.at else ():
                release(t, captive)
            retire(t, unit, "destroyed")
    t.log(f"All the units of Brain {letter.upper()} are lost", rule, kind="destroyed", seat=ARACHNID)


def take_captive(t: Field, captive: Unit) -> None:
    t.log(f"{t.name(captive)} is dragged underground", "5.F.3", kind="destroyed", seat=ARACHNID, at=captive.at)
    retire(t, captive, "captured")
