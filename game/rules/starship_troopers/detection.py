"""How the Terrans learn what lies underground: listening, the Talent and breaches (5.H, 6.G, 6.H)."""

from collections.abc import Sequence

from msgspec import structs

from game.engine import Preview, Refusal, counted
from game.rules.starship_troopers.orders import ONLY_GAS_BELOW, Order, bar_active, bar_hands
from game.rules.starship_troopers.state import Sighting, Sounding, Unit
from game.rules.starship_troopers.table import Field
from game.rules.starship_troopers.words import ARACHNID, TERRAN


def disclose_breach(t: Field, place: str, rule: str) -> None:
    if t.data.breaches.get(place) is False:
        t.data.breaches[place] = True
        t.log(f"A breach shows in {place}", rule, kind="revealed", seat=ARACHNID, at=place)


def notice_breaches(t: Field) -> None:
    """Hidden breaches show to a functional unit in their hex, and to a Talent near them."""
    if hidden := [place for place, known in t.data.breaches.items() if not known]:
        sensed: list[str] = []
        for talent in t.on_map("talent"):
            sensed += t.compass.among(talent.place, t.figures.talent_radius, hidden)
        for place in hidden:
            if place in sensed or (t.at(place) and (t.holds(TERRAN, place) or t.holds(TERRAN, place, below=True))):
                disclose_breach(t, place, "6.H.1")


def look_around(t: Field, place: str) -> None:
    """Chart a hex as a unit standing in it sees it."""
    burrow = t.data.burrows[place]
    exits = tuple(link for link in burrow.links if t.intact(link))
    t.data.chart[place] = Sighting(burrow.kind, t.turn, exits, burrow.collapsed)


def look_around_everywhere(t: Field) -> None:
    for unit in t.on_map("trooper", "prisoner", below=True):
        if unit.damage != "KIA":
            look_around(t, unit.place)


def chart_collapse(t: Field, place: str) -> None:
    """A blast is seen by all, so whatever was charted there is known to be gone."""
    if (sighting := t.data.chart.get(place)) and sighting.kind == "tunnel":
        t.data.chart[place] = structs.replace(sighting, collapsed=True, turn=t.turn)


def _nearest(t: Field, listener: Unit, places: Sequence[str]) -> int | None:
    nearest = min(t.compass.distances(listener.place, places), default=None)
    return nearest if nearest is not None and nearest <= t.weapons["listener"].range else None


def _how_far(distance: int) -> str:
    return f"{counted(distance, 'hex')} away" if distance else "right below"


def is_listening(t: Field, unit: Unit) -> bool:
    return t.did(unit, "listened") and "listener" in unit.gear and t.is_functional(unit)


def overhear(t: Field, places: Sequence[str]) -> None:
    """Tell each working listening device of digging or repairs in these hexes."""
    for unit in t.named(t.carrying("listener")):
        if is_listening(t, unit) and (distance := _nearest(t, unit, places)) is not None:
            t.data.soundings.append(Sounding(unit.place, t.turn, distance, digging=True))
            t.log(
                f"{t.name(unit)} hears digging {_how_far(distance)}", "5.H.6", kind="revealed", seat=TERRAN, at=unit.at
            )


class Listen(Order):
    name = "listen"
    label = "Listen"
    rule = "5.H.4"
    roles = ("trooper",)
    only = "Only troopers use listening devices."

    def subjects(self) -> Sequence[str]:
        return self.t.carrying("listener")

    def bar_unit(self, unit: Unit) -> Refusal | None:
        if "listener" not in unit.gear:
            return Refusal(f"{self.t.name(unit)} has no listening device.", "5.H.2")
        if unit.below:
            return ONLY_GAS_BELOW
        return bar_hands(self.t, unit)

    def preview(self, subject: str, target: str) -> Preview:
        heard = self.t.compass.within(self.t.pieces[subject].place, self.t.weapons["listener"].range)
        return Preview("Listen for tunnels", ("He does nothing else this turn.",), marked=heard, rule="5.H.5")

    def carry_out(self, unit: Unit, target: str) -> None:
        t = self.t
        t.note(unit, "listened")
        near = filter(t.data.burrows.__contains__, t.compass.within(unit.place, t.weapons["listener"].range))
        distance = _nearest(t, unit, list(filter(t.is_tunnel, near)))
        t.data.soundings.append(Sounding(unit.place, t.turn, distance))
        heard = "no tunnel" if distance is None else f"a tunnel {_how_far(distance)}"
        t.log(f"{t.name(unit)} listens and hears {heard}", "5.H.5", kind="revealed", seat=TERRAN, at=unit.at)


class Sense(Order):
    name = "sense"
    label = "Sense"
    rule = "6.G.3"
    roles = ("talent",)
    only = "Only a Special Talent can sense tunnels."

    def bar_unit(self, unit: Unit) -> Refusal | None:
        if unit.carrier:
            return Refusal("The Talent cannot work from an Air Car.", self.rule)
        return bar_active(self.t, unit)

    def preview(self, subject: str, target: str) -> Preview:
        lines = (f"Shows all within {self.t.figures.talent_radius} hexes.", "He does nothing else this turn.")
        return Preview("Sense tunnels and cells", lines, rule="6.G.4")

    def carry_out(self, unit: Unit, target: str) -> None:
        t = self.t
        t.note(unit, "sensed")
        area = t.compass.within(unit.place, t.figures.talent_radius)
        found = dict.fromkeys(filter(t.data.burrows.__contains__, area))
        for place in found:
            burrow = t.data.burrows[place]
            links = tuple([link for link in burrow.links if link in found])
            t.data.chart[place] = Sighting(burrow.kind, t.turn, links, burrow.collapsed)
        look_around_everywhere(t)
        text = f"The Talent finds {counted(len(found), 'hex')} of tunnels and cells"
        t.log(text, "6.G.4", kind="revealed", seat=TERRAN, at=unit.at)
        notice_breaches(t)
