"""Section 16: what an Army's nation forbids."""

from collections.abc import Collection

from game.engine import Refusal, listed
from game.rules.air_eaters.schema import ARMY, Reservation
from game.rules.air_eaters.table import Invasion, Unit


def in_force(t: Invasion) -> bool:
    """Whether 16.4 to 16.6 hold. The rest of the section lasts all game."""
    return bool(t.options["politics"]) and not t.data.politics_ended


def end_if_desperate(t: Invasion) -> None:
    if in_force(t) and t.data.atmosphere <= t.ruleset.atmosphere.politics_end_at:
        t.data.politics_ended = True
        t.log("The nations unite", "16.7", detail="Armies may now enter any land hex and stack freely.")


def bloc_of(t: Invasion, army: Unit) -> str:
    return t.ruleset.nations[army.nation].bloc


def reserved_hexes(t: Invasion) -> dict[str, Reservation]:
    reserved = {}
    for reservation in t.ruleset.reserved:
        industrial = [place for place in t.earth.industry if _covers(reservation, set(t.earth.areas[place]))]
        reserved.update({place: reservation for place in (*industrial, *reservation.hexes) if place in t.board})
    return reserved


def _covers(reservation: Reservation, areas: set[str]) -> bool:
    inside, outside = reservation.industry_in, reservation.industry_outside
    return not areas.isdisjoint(inside) or (bool(outside) and areas.isdisjoint(outside))


def _transport_quotas(t: Invasion) -> dict[str, tuple[str, int]]:
    """The bloc of each nation whose Armies can be transported, and how many that bloc carries."""
    blocs, nations = t.ruleset.blocs, t.ruleset.nations.items()
    return {name: (each.bloc, most) for name, each in nations if (most := blocs[each.bloc].transported)}


def transportable_nations(t: Invasion, transported: list[Unit]) -> Collection[str]:
    quotas = t.fixed(_transport_quotas)
    if not transported:
        return quotas
    sent = [bloc_of(t, army) for army in transported]
    return [name for name, (bloc, most) in quotas.items() if most > sent.count(bloc)]


def bar_transport(t: Invasion, army: Unit, transported: list[Unit]) -> Refusal | None:
    bloc = t.ruleset.blocs[bloc_of(t, army)]
    if not bloc.transported:
        return Refusal("Only Western and Soviet Bloc Armies can be transported.", "16.3")
    if army.nation not in transportable_nations(t, transported):
        return Refusal(f"{bloc.title} transport is used up: it carries {bloc.transported} a turn.", "16.3")
    return None


def bar_leaving(t: Invasion, army: Unit) -> Refusal | None:
    if in_force(t) and t.ruleset.nations[army.nation].stays_in == (army.at,):
        return Refusal(f"The {t.name(army)} will not leave its hex.", "16.5")
    return None


def bar_entry(t: Invasion, army: Unit, place: str) -> Refusal | None:
    if not in_force(t):
        return None
    nation = t.ruleset.nations[army.nation]
    if nation.stays_home and nation.home not in t.earth.areas[place]:
        return Refusal(f"The {t.name(army)} will not leave {t.ruleset.areas[nation.home]}.", "16.5")
    if nation.stays_in and place not in nation.stays_in:
        return Refusal(f"The {t.name(army)} keeps to {listed(nation.stays_in)}.", "16.5")
    if (reservation := t.fixed(reserved_hexes).get(place)) and reservation.bloc != nation.bloc:
        return Refusal(f"Only {t.ruleset.blocs[reservation.bloc].title} Armies may enter there.", reservation.rule)
    if rival := rival_in(t, army, place):
        return Refusal(f"The {t.name(army)} will not share a hex with the {t.name(rival)}.", "16.6")
    return None


def rival_in(t: Invasion, army: Unit, place: str) -> Unit | None:
    for other in t.at(place):
        if other.type == ARMY and bloc_of(t, other) in t.ruleset.blocs[bloc_of(t, army)].shuns:
            return other
    return None


def spare_nations(t: Invasion) -> list[str]:
    """The nation of each Army counter that can still be built."""
    used = [army.nation for army in t.units(ARMY)] + list(t.data.lost_armies)
    return [name for name, nation in t.ruleset.nations.items() for _ in range(nation.counters - used.count(name))]


def nation_raised_in(t: Invasion, place: str) -> str | None:
    """Whose Army a new one placed there would be. None where politics allows none."""
    spare, areas = t.derived("spare nations", lambda: spare_nations(t)), t.earth.areas[place]
    local = next((name for name in spare if t.ruleset.nations[name].home in areas), None)
    return local if local or t.options["politics"] else spare[0]


def _home_industry(t: Invasion) -> dict[str, list[str]]:
    earth, nations = t.earth, t.ruleset.nations.items()
    return {name: [place for place in earth.industry if nation.home in earth.areas[place]] for name, nation in nations}


def armies_with_a_home(t: Invasion) -> int:
    """How many new Armies could be placed now."""
    if not t.options["politics"]:
        return t.spare(ARMY)
    homes = t.fixed(_home_industry)
    return sum(any(map(t.industry_in, homes[name])) for name in spare_nations(t))
