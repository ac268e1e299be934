"""A nuclear strike that has been aimed: what it is fired from, and its launch."""

from collections import Counter
from collections.abc import Sequence
from typing import Self

from game.rules.supremacy.blows import Blow
from game.rules.supremacy.conquest import void_bonds
from game.rules.supremacy.fallout import target_title, target_zone
from game.rules.supremacy.intelligence import true_zone
from game.rules.supremacy.screen import launch, struck_sides
from game.rules.supremacy.state import Missile
from game.rules.supremacy.table import World


def free_silos(t: World, seat: str) -> list[str]:
    silos = [site for site in t.installations(seat, "silo") if not t.blockaded(t.atlas.sites[site].zone)]
    for site in t.data.spent if silos else ():
        if site in silos:
            silos.remove(site)
    return silos


def launchers(t: World, seat: str, kind: str, aimed: Sequence[Missile]) -> list[str]:
    """The silos and Boomers that could fire a missile of this kind besides those `aimed`."""
    from_land = [missile for missile in aimed if missile.source in t.atlas.sites]
    silos = list(Counter(free_silos(t, seat)) - Counter(missile.source for missile in from_land))
    if sum(missile.kind == kind for missile in from_land) >= t.ashore(seat, kind):
        silos = []
    return silos + [
        boomer.id
        for boomer in t.boomers(seat)
        if boomer.id not in (*t.data.spent, *t.data.turncoats)
        if boomer.load.count(kind) > sum((each.source, each.kind) == (boomer.id, kind) for each in aimed)
    ]


class Salvo(Blow, frozen=True):
    missiles: tuple[Missile, ...]
    scorched: bool = False

    def title(self, t: World) -> str:
        aims = dict.fromkeys(target_title(t, missile.targets[0]) for missile in self.missiles)
        return f"nuclear strike on {', '.join(aims)}"

    def zones(self, t: World) -> Sequence[str]:
        return [zone for missile in self.missiles if (zone := target_zone(t, missile.targets[0]))]

    def victims(self, t: World) -> Sequence[str]:
        return struck_sides(t, self.missiles, self.seat)

    def reserve(self, t: World) -> None:
        t.data.spent += tuple(f"fired:{missile.source}" for missile in self.missiles if missile.source in t.pieces)

    def revised(self, t: World) -> Self | None:
        ready: list[Missile] = []
        for missile in self.missiles:
            if missile.source in launchers(t, self.seat, missile.kind, ready):
                ready.append(missile)
        return type(self)(self.seat, tuple(ready)) if ready else None

    def run(self, t: World) -> None:
        missiles = []
        for missile in self.missiles:
            if missile.source in t.atlas.sites:
                zone = t.atlas.sites[missile.source].zone
                t.data.spent += (missile.source,)
            else:
                boomer = t.pieces[missile.source]
                load, zone = list(boomer.load), true_zone(boomer)
                load.remove(missile.kind)
                t.update(boomer, load=tuple(load), at=zone)
            missiles.append(Missile(missile.kind, zone, missile.targets))
            for target in missile.targets:
                void_bonds(t, target_zone(t, target), self.seat)
        launch(t, self.seat, missiles, unopposed=self.scorched)
