"""Explosions of every kind, their chain reactions and their radiation (3.C.2, 4.B.3, 4.D.7, 4.D.8, 6.B, 7.C)."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from game.rules.starship_troopers.concealment import face_down_in, turn_up
from game.rules.starship_troopers.detection import chart_collapse, look_around_everywhere
from game.rules.starship_troopers.gas import release_gas
from game.rules.starship_troopers.losses import destroy
from game.rules.starship_troopers.results import Odds, disorientation, exposed, odds_against, resolve
from game.rules.starship_troopers.schema import Weapon
from game.rules.starship_troopers.state import Unit
from game.rules.starship_troopers.table import Field
from game.rules.starship_troopers.words import ARACHNID, COMBATANTS, TERRAN

DEMOLITIONS = ("he-demo", "nuc-demo")


class Blast(NamedTuple):
    weapon: Weapon
    at: str


def bombard(
    t: Field, place: str, strength: Callable[[Unit], int], title: str, rule: str, seat: str, below: bool = False
) -> None:
    """Attack each unit on one level of a hex by itself, as ranged fire does. Its name follows `title` in the log."""
    if not t.at(place):
        return
    for unit in () if below else face_down_in(t, place):
        if strength(unit):
            turn_up(t, unit, rule)
    for unit in exposed(t, place, below):
        unit = t.now(unit)
        if unit.at and unit.damage != "KIA" and (attack := strength(unit)):
            resolve(t, odds_against(t, attack, [unit]), [unit], f"{title} {t.name(unit)}", rule, seat)


def set_off(t: Field, devices: Sequence[Unit], seat: str) -> None:
    """Fire munitions or charges that lie on the map, all at the same instant."""
    explode(t, [_spend(t, device) for device in devices], seat)


def explode(t: Field, first: Sequence[Blast], seat: str) -> None:
    blasts = list(first)
    for blast in blasts:
        blasts.extend(_sympathetic(t, blast))
    for blast in blasts:
        rule = "6.B.2" if blast.weapon.nuclear else "4.D.7" if blast.weapon.role == "charge" else "3.C.3"
        t.log(f"{blast.weapon.title} explodes in {blast.at}", rule, kind="revealed", seat=seat, at=blast.at)
    for blast in blasts:
        _devastate(t, blast)
    _shake(t, blasts, seat)
    for place in dict.fromkeys(blast.at for blast in blasts):
        _settle_gas(t, place, [blast.weapon for blast in blasts if blast.at == place])
    look_around_everywhere(t)


def _spend(t: Field, device: Unit) -> Blast:
    t.remove(device)
    if device.id in t.data.fused:
        t.data.fused.remove(device.id)
    return Blast(t.weapons[device.type], device.place)


def _devices(t: Field, place: str) -> list[Unit]:
    return [device for device in t.here(place, "munition", "charge") if device.type in t.weapons]


def _sympathetic(t: Field, blast: Blast) -> Iterator[Blast]:
    """What a blast sets off. Each device is used up here, so it can explode only once."""
    weapon = blast.weapon
    for device in _devices(t, blast.at):
        is_charge, is_demolition = t.role(device) == "charge", device.type in DEMOLITIONS
        opposed = is_demolition if weapon.role == "charge" else is_charge and "below" in weapon.destroys
        if device.type not in ("gas", "shaft") and (weapon.nuclear or opposed):
            yield _spend(t, device)
    for place in t.compass.within(blast.at, weapon.radiation or 0)[1:]:
        for device in _devices(t, place):
            if t.role(device) == "charge" or device.type in DEMOLITIONS:
                yield _spend(t, device)
    for unit in t.at(blast.at) if weapon.nuclear else ():
        if unit.gear and (not unit.below or "below" in weapon.destroys):
            t.update(unit, gear=())
            carried = (t.weapons[item] for item in unit.gear)
            yield from (Blast(item, blast.at) for item in carried if item.attack or item.destroys)


def _is_spared(t: Field, weapon: Weapon, unit: Unit) -> bool:
    if weapon.spares_friends:
        return unit.seat == TERRAN
    car = t.pieces[unit.carrier] if unit.carrier else unit
    if weapon.role != "charge" or t.role(car) != "air-car":
        return False
    return t.phase.step in ("movement", "jump") if t.phase.seat == TERRAN else not t.did(car, "loaded", "unloaded")


def _devastate(t: Field, blast: Blast) -> None:
    weapon, place = blast
    if "surface" in weapon.destroys:
        for unit in t.at(place):
            standing = t.role(unit) in COMBATANTS or t.role(unit) in ("strongpoint", "installation")
            if standing and not unit.below and not _is_spared(t, weapon, unit):
                destroy(t, unit, "6.B.2")
    if "below" in weapon.destroys:
        _cave_in(t, place, weapon)
    if weapon.radiation is not None:
        t.data.radiation += [near for near in t.compass.within(place, weapon.radiation) if near not in t.data.radiation]


def _cave_in(t: Field, place: str, weapon: Weapon) -> None:
    rule = "6.B.2" if weapon.nuclear else "4.D.7" if weapon.role == "charge" else "4.B.3"
    t.data.breaches.pop(place, None)
    chart_collapse(t, place)
    burrow = t.data.burrows.get(place)
    if not burrow or (burrow.kind != "tunnel" and not weapon.nuclear):
        return
    t.rework(place, collapsed=True)
    t.whisper(ARACHNID, f"The {'tunnel' if burrow.kind == 'tunnel' else 'cell'} in {place} is destroyed", rule, place)
    victims = [unit for unit in t.at(place) if unit.below and t.role(unit) != "charge"]
    # Arachnids first, while any Terran there still lives to see it.
    for unit in sorted(victims, key=lambda unit: unit.seat == TERRAN):
        destroy(t, unit, rule)


def _shake(t: Field, blasts: Sequence[Blast], seat: str) -> None:
    """Every strength that reaches a unit is added into one attack on it."""
    felt: dict[tuple[str, bool], list[tuple[Weapon, int]]] = {}
    for weapon, centre in blasts:
        if weapon.attack:
            felt.setdefault((centre, False), []).append((weapon, weapon.attack))
        for place in t.compass.within(centre, len(weapon.rings))[1:]:
            strength = weapon.rings[t.compass.distance(centre, place) - 1]
            felt.setdefault((place, weapon.ring_level == "below"), []).append((weapon, strength))
    for (place, below), waves in felt.items():

        def total(unit: Unit, waves: list[tuple[Weapon, int]] = waves) -> int:
            return sum(strength for weapon, strength in waves if not _is_spared(t, weapon, unit))

        bombard(t, place, total, "The blast hits", "6.B.4" if len(waves) > 1 else "2.F.4", seat, below)


def _settle_gas(t: Field, place: str, weapons: Sequence[Weapon]) -> None:
    """A Terran HE demolition drives waiting gas into the wreck; an Arachnid charge burns all gas off."""
    by_charge = any(weapon.role == "charge" for weapon in weapons)
    by_demolition = t.weapons["he-demo"] in weapons
    if by_charge and place in t.data.gas:
        t.data.gas.remove(place)
        t.data.shut_out = [other for other in t.data.shut_out if other != place]
    if not any(weapon.destroys for weapon in weapons):
        return
    bombs = [munition for munition in t.here(place, "munition") if munition.type == "gas"]
    for munition in t.here(place, "munition"):
        if munition.type in ("gas", "shaft"):
            t.remove(munition)
    if bombs and by_demolition and not by_charge:
        release_gas(t, place, by_blast=True)


def irradiate(t: Field, unit: Unit) -> None:
    """The attack that an Arachnid suffers on the surface of a radiation area."""
    t.note(unit, "irradiated")
    turn_up(t, t.now(unit), "6.B.3")
    defence = t.kind(unit).defence
    odds = Odds("terran", defence, defence, t.figures.radiation_odds, disorientation(t, [t.now(unit)]))
    resolve(t, odds, [t.now(unit)], f"Radiation hits {t.name(unit)}", "6.B.3", unit.seat)
