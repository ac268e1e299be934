"""Sections 8.3, 8.5 and 8.7: beaming, Crawlers and Landers."""

from collections.abc import Container, Iterator, Sequence

from game.engine import Prompt, QuietEnd, Refusal, Verb, counted
from game.rules.air_eaters import deployment
from game.rules.air_eaters.aiming import worst_threat
from game.rules.air_eaters.alien_production import production_roll
from game.rules.air_eaters.earth import ABOARD, ORBIT, SPACE
from game.rules.air_eaters.landing_spaceships import Explosion, Land
from game.rules.air_eaters.orders import Move, Orders, percent
from game.rules.air_eaters.schema import ALIENS, BASE, CERTAIN, CRAWLER, LANDER, TERRANS
from game.rules.air_eaters.table import Invasion, Unit, space_box


def beaming(t: Invasion) -> None:
    if t.mothership and _receivers(t):
        t.push(Beaming(ALIENS))


def _receivers(t: Invasion) -> list[str]:
    bases = map(t.pieces.__getitem__, t.roster((BASE,)))
    return [base.at for base in bases if base.deployed and base.at != ABOARD]


def crawlers(t: Invasion) -> None:
    if t.roster(t.types_that("crawl")):
        t.push(CrawlerMoves(ALIENS))


def landers(t: Invasion) -> None:
    t.push(LanderFlights(ALIENS), Explosion())


class _AlienMove(Move):
    def ready_in(self, places: Container[str]) -> list[str]:
        t, acted = self.t, self.acted
        units = map(t.pieces.__getitem__, t.roster(self.types))
        return [unit.id for unit in units if unit.at in places and not unit.deployed and unit.id not in acted]

    def remarks(self, unit: Unit, place: str) -> list[str]:
        t = self.t
        if place in SPACE:
            return []
        remarks = []
        if unit.type in t.types_that("deploy") and (refusal := deployment.bar_site(t, unit.type, place)):
            remarks.append(refusal.reason)
        if unit.type == BASE and (highest := production_roll(t, place).highest) < CERTAIN:
            remarks.append(f"A Base here has only a {percent(highest)} chance to build each turn.")
        if unit.type == CRAWLER and t.industry_in(place):
            remarks.append(f"It can attack the {t.industry_in(place)} IU here.")
        if defenders := t.names_at(place, TERRANS):
            remarks.append(f"Terran units here: {defenders}.")
        return remarks


class Beaming(Orders, frozen=True):
    def verbs(self, t: Invasion) -> Sequence[Verb[Invasion]]:
        return [Beam(t, self), QuietEnd(t, ALIENS, "End beaming", "8.3")]

    def prompt(self, t: Invasion) -> Prompt:
        return Prompt(
            f"{t.phase.title}: click a unit in space or at a Base, then a deployed Base or a space box.", "8.3"
        )


class Beam(_AlienMove):
    name = "beam"
    label = "Beam"
    rule = "8.3"
    weight = 0.4
    ability = "beam"
    how = "beams to"
    unable = "The Mothership and its Escorts cannot be beamed."

    def __init__(self, t: Invasion, step: Orders) -> None:
        super().__init__(t, step)
        self._bases = _receivers(t)

    def ready(self) -> list[str]:
        return self.ready_in((*SPACE, *self._bases))

    def bar(self) -> Refusal | None:
        return None if self._bases else Refusal("Beaming needs a deployed Base on Earth.", "7.3")

    def bar_unit(self, unit: Unit) -> Refusal | None:
        if unit.at in SPACE or unit.at in self._bases:
            return None
        return Refusal("Units are beamed only from space or from a hex with a deployed Base.", "8.3")

    def targets(self, subject: str) -> Sequence[str]:
        return [*self._bases, space_box(self.t.pieces[subject].type)]

    def bar_place(self, unit: Unit, place: str) -> Refusal | None:
        if place in SPACE:
            return _bar_box(self.t, unit, place)
        return None if place in self._bases else Refusal("There is no deployed Base there to receive it.", "8.3")


def _bar_box(t: Invasion, unit: Unit, box: str) -> Refusal | None:
    if box == (own := space_box(unit.type)):
        return None
    return Refusal(f"In space, a {t.name(unit)} belongs in the {t.board.name(own)} box.", "8.8")


class CrawlerMoves(Orders, frozen=True):
    def verbs(self, t: Invasion) -> Sequence[Verb[Invasion]]:
        return [Crawl(t, self), QuietEnd(t, ALIENS, "End Crawler moves", "8.5")]

    def prompt(self, t: Invasion) -> Prompt:
        return Prompt("Crawlers: click a Crawler, then a hex beside it, land or sea.", "8.5")


class Crawl(_AlienMove):
    name = "crawl"
    label = "Crawl"
    rule = "8.5"
    ability = "crawl"
    how = "crawls to"
    unable = "Only Crawlers move now. Landers fly after the Terrans have moved."

    def bar_unit(self, unit: Unit) -> Refusal | None:
        return Refusal("It must be landed or beamed down before it can crawl.", "8.8") if unit.at == ABOARD else None

    def targets(self, subject: str) -> Sequence[str]:
        return self.t.earth.crawls[self.t.pieces[subject].at]

    def bar_place(self, unit: Unit, place: str) -> Refusal | None:
        return None if place in self.t.earth.crawls[unit.at] else Refusal("A Crawler moves only one hex.", "8.5")

    def do(self, subject: str, target: str) -> None:
        t, unit = self.t, self.t.pieces[subject]
        if t.earth.water_between(unit.at, target) == "sea":
            t.update(unit, waded_on=t.turn, waded_into=target)
        super().do(subject, target)


class LanderFlights(Orders, frozen=True):
    def verbs(self, t: Invasion) -> Sequence[Verb[Invasion]]:
        landing = [Land(t, self)] if t.options["landing-spaceships"] else []
        return [Fly(t, self), *landing, EndFlights(t, ALIENS, "End flights", "8.7")]

    def prompt(self, t: Invasion) -> Prompt:
        if not (idle := sum(lander.id not in self.acted for lander in t.units(LANDER))):
            return Prompt("No Lander is left to fly. End flights to go on.", "8.7")
        return Prompt(f"Landers ({idle} free): click a passenger or an empty Lander, then where it goes.", "8.7")


class Fly(_AlienMove):
    """A Lander flies empty; a passenger takes a Lander that is with it, since all Landers are alike."""

    name = "fly"
    label = "Fly"
    rule = "8.7"
    weight = 2
    ability = "fly"
    how = "flies to"
    unable = "The Mothership and its Escorts stay in orbit; Landers do not carry them."

    def __init__(self, t: Invasion, step: Orders) -> None:
        super().__init__(t, step)
        self._lander_for: dict[str, Unit] = {}
        for name in t.roster((LANDER,)):
            if name not in step.acted:
                lander = t.pieces[name]
                self._lander_for.setdefault(ABOARD if lander.at == ORBIT else lander.at, lander)

    def ready(self) -> list[str]:
        return self.ready_in({ORBIT, *self._lander_for})

    def bar(self) -> Refusal | None:
        return None if self._lander_for else Refusal("No Lander is left to fly.", "8.7")

    def bar_unit(self, unit: Unit) -> Refusal | None:
        if unit.type == LANDER:
            return None
        return None if unit.at in self._lander_for else Refusal("No Lander that can still fly is with it.", "8.7")

    def targets(self, subject: str) -> Sequence[str]:
        return self.t.earth.hexes_and[space_box(self.t.pieces[subject].type)]

    def bar_place(self, unit: Unit, place: str) -> Refusal | None:
        if place not in SPACE:
            return None
        if unit.type != LANDER and not self.t.mothership:
            return Refusal("With no Mothership, passengers cannot go into space.", "8.7")
        return _bar_box(self.t, unit, place)

    def remarks(self, unit: Unit, place: str) -> list[str]:
        if unit.type == LANDER:
            load, lander = "It flies empty. To carry a unit, click that unit.", unit
        else:
            load, lander = "A Lander takes it.", self._lander_for[unit.at]
        return [load, *self._dangers(lander, place), *super().remarks(unit, place)]

    def _dangers(self, lander: Unit, place: str) -> Iterator[str]:
        t = self.t
        if (ship := t.mothership) and ship.at != ORBIT and place in (ship.at, ABOARD):
            yield "It will be lost when the Mothership explodes."
        elif threat := worst_threat(t, lander, _berth(place)):
            firer, shot = threat
            yield f"Fire from the {t.name(firer)} destroys a Lander {percent(shot.highest)} of the time."

    def do(self, subject: str, target: str) -> None:
        t, unit = self.t, self.t.pieces[subject]
        if unit.type == LANDER:
            super().do(subject, target)
            return
        lander = self._lander_for[unit.at]
        t.update(lander, at=_berth(target), moved_on=t.turn)
        t.move(unit, target, "goes by Lander to", self.rule)
        self.spend(lander.id, subject)


def _berth(destination: str) -> str:
    """Where a Lander ends when it takes a passenger there."""
    return ORBIT if destination == ABOARD else destination


class EndFlights(QuietEnd[Invasion]):
    def warning(self, subject: str, target: str) -> str | None:
        t = self.t
        if not any(unit.seat == ALIENS and unit.type != LANDER and unit.at not in SPACE for unit in t.pieces.values()):
            return "You have no Base, Converter or Crawler on Earth, and cannot win from orbit. End flights anyway?"
        idle = (lander for lander in t.units(LANDER) if lander.id not in t.pending.acted)
        if exposed := sum(worst_threat(t, lander, lander.at) is not None for lander in idle):
            return (
                f"The Terrans can fire at {counted(exposed, 'Lander')} that could still fly away. End flights anyway?"
            )
        return None
