"""What the standard bot is told: the open state of the world, and its own secrets."""

from dataclasses import dataclass

from msgspec import structs

from game.engine import Decision, SecretChoice
from game.rules.supremacy.production import output
from game.rules.supremacy.salaries import Ledger
from game.rules.supremacy.salvo import free_silos
from game.rules.supremacy.state import Battle, Bond, Condition, Holding, Unit
from game.rules.supremacy.table import World


@dataclass(frozen=True, slots=True)
class Standing:
    """What everybody knows of a living power."""

    cash: int
    stock: dict[str, int]
    capital: str
    homes: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Books:
    """The viewer's own affairs."""

    capacity: int
    loan: int
    cubes: int
    stages: int
    blueprints: tuple[str, ...]
    cards: tuple[str, ...]
    output: dict[str, int]
    free_silos: int
    prepaid_units: int
    bill: int
    """What his open ledger comes to."""


@dataclass(frozen=True, slots=True)
class Facts:
    decision: Decision[World]
    stage: str
    own: Books
    powers: dict[str, Standing]
    weapons: dict[str, dict[str, int]]
    tech: dict[str, dict[str, int]]
    """Like `weapons`, by power or neutral zone."""
    mine: dict[str, tuple[Unit, ...]]
    theirs: dict[str, tuple[Unit, ...]]
    """Like `mine`, the units that hold each zone, without the Boomers."""
    resting: frozenset[str]
    """Units that cannot attack again in this Round."""
    owners: dict[str, str]
    sites: dict[str, Condition]
    wastes: tuple[str, ...]
    blockaded: frozenset[str]
    companies: dict[str, Holding]
    deck: frozenset[str]
    market: dict[str, int]
    bonds: dict[str, Bond]
    played: tuple[str, ...]
    battle: Battle | None


def facts(t: World, viewer: str) -> Facts | None:
    """None unless the viewer is deciding."""
    step, data = t.pending, t.data
    if not (isinstance(step, Decision) and step.seat == viewer and viewer in t.powers):
        return None
    power, arsenals = t.powers[viewer], {**data.arsenals, **t.powers}
    mine: dict[str, tuple[Unit, ...]] = {}
    theirs: dict[str, tuple[Unit, ...]] = {}
    for zone in t.atlas.zones:
        for side, units in t.garrisons(zone).items():
            if side == viewer:
                mine[zone] = units
            else:
                theirs[zone] = theirs[zone] + units if zone in theirs else units
    return Facts(
        decision=structs.replace(step, answers=()) if isinstance(step, SecretChoice) else step,
        stage=t.phase.heading,
        own=Books(
            power.capacity,
            power.loan,
            power.cubes,
            power.stages,
            power.blueprints,
            tuple(power.hand),
            output(t, viewer),
            len(free_silos(t, viewer)),
            power.paid.get("build", 0),
            step.total(t) if isinstance(step, Ledger) else 0,
        ),
        powers={
            seat: Standing(each.cash, dict(each.stock), each.capital, each.home)
            for seat, each in t.powers.items()
            if not each.out or seat == viewer
        },
        weapons={holder: dict(each.weapons) for holder, each in arsenals.items() if each.weapons},
        tech={
            holder: {field: t.level(holder, field) for field in each.tech}
            for holder, each in arsenals.items()
            if each.tech
        },
        mine=mine,
        theirs=theirs,
        resting=frozenset((*data.spent, *data.turncoats)),
        owners=dict(data.owners),
        sites=dict(data.sites),
        wastes=data.wastes,
        blockaded=frozenset(data.blockades),
        companies=dict(data.companies),
        deck=frozenset(data.deck),
        market=dict(data.market),
        bonds=dict(data.bonds),
        played=data.played,
        battle=data.battle and structs.replace(data.battle, refuge="", cards=()),
    )
