"""The tracks and tables beside the map."""

from collections.abc import Iterator

from game.engine import DASH, REFEREE, Panel, Row, Text, Track
from game.rules.supremacy import bonds, officers
from game.rules.supremacy.cards import DECK_TITLES, card_title, hand, used
from game.rules.supremacy.forms import row
from game.rules.supremacy.intelligence import boomer_name, clause_text, load_text, officer_text, true_zone
from game.rules.supremacy.limits import MOST_CUBES, within
from game.rules.supremacy.market import chart
from game.rules.supremacy.production import output
from game.rules.supremacy.salaries import tribute
from game.rules.supremacy.state import RESOURCES
from game.rules.supremacy.strength import AGENT_DECKS
from game.rules.supremacy.table import SECRET_MODULES, World, money
from game.rules.supremacy.wares import legs_text
from game.rules.supremacy.wealth import worth

SERVICES_A_LINE = 3


def tracks(t: World) -> Iterator[Track]:
    for resource in RESOURCES:
        yield Track(resource.title(), t.price(resource), money(t.price(resource)), rule="market-sell")
    wastes, safe = len(t.data.wastes), t.ruleset.strike.safe_wastes
    yield Track("Laid waste", wastes, f"{wastes} / {safe}", rule="nuclear-winter")


def panels(t: World, viewer: str) -> Iterator[Panel]:
    yield Panel("Powers", tuple(_power_row(t, seat) for seat in t.seats), ("", "Cash", "G · O · M", "Cubes"))
    if viewer in t.powers and t.modules & SECRET_MODULES:
        yield Panel("Your desk", tuple(_desk(t, viewer)))
    yield Panel("Prices", (row(chart(t)),), wide=True)
    yield Panel("Ledgers", tuple(_ledgers(t)), ("", *map(t.name, t.living)), wide=True)
    yield Panel("Arsenals", tuple(_arsenals(t)), ("", *map(t.name, t.living)), wide=True)
    yield Panel("Companies", tuple(_companies(t)), ("Owner", "Company", "Zone", "Output", ""), wide=True)
    if t.uses("treaties") or t.uses("bonds"):
        yield Panel("Treaties and bonds", tuple(_papers(t, viewer)) or (row(Text("None.", "muted")),), wide=True)
    if viewer == REFEREE and t.modules & SECRET_MODULES:
        for seat in t.living:
            yield Panel(f"The desk of {t.name(seat)}", tuple(_desk(t, seat)), wide=True)


def _power_row(t: World, seat: str) -> Row:
    power, name = t.powers[seat], Text(t.name(seat), seat=seat)
    if power.out:
        return row(name, Text("fallen", "muted"), "", "")
    stock = " · ".join(str(power.stock[resource]) for resource in RESOURCES)
    hint = f"Owes {money(power.loan)}. Has played {power.stages} of {t.ruleset.bids.stages} stages."
    cubes = ("●" * within(power.cubes, MOST_CUBES)).ljust(t.ruleset.bids.cubes, "○")
    return row(
        name,
        Text(money(power.cash), "warn" if power.loan else "plain"),
        stock,
        cubes,
        hint=hint,
        at=t.capital_zone(seat),
    )


def _ledgers(t: World) -> Iterator[Row]:
    seats = t.living
    yield row("Capital", *(t.place(t.powers[seat].capital) if t.powers[seat].capital else "lost" for seat in seats))
    yield row("Tribute", *(money(tribute(t, seat)) for seat in seats))
    for resource in RESOURCES:
        cells = (
            f"{t.powers[seat].stock[resource]} / {t.powers[seat].capacity} (+{output(t, seat)[resource]})"
            for seat in seats
        )
        yield row(resource.title(), *cells, hint="Held, room, and this turn's production.")
    values = [worth(t, seat) for seat in seats]
    for item in values[0] if values else ():
        yield row(item, *(money(value[item]) for value in values))
    yield row(Text("Worth", "strong"), *(Text(money(sum(value.values())), "strong") for value in values))


def _arsenals(t: World) -> Iterator[Row]:
    seats = t.living
    for kind, unit in t.ruleset.units.items():
        if t.uses(unit.option):
            yield row(unit.plural, *(str(sum(each.type == kind for each in t.forces(seat))) for seat in seats))
    for kind in t.weapon_kinds:
        counts = (
            str(t.weapons(seat, kind)) if kind in t.powers[seat].blueprints or t.weapons(seat, kind) else DASH
            for seat in seats
        )
        yield row(f"{t.kind_title(kind)}s", *counts)
    for kind in t.ruleset.installations:
        yield row(f"{kind.capitalize()}s", *(str(len(t.installations(seat, kind))) for seat in seats))
    for field in t.fields:
        levels = (f"{t.level(seat, field)}{' (+1)' * (field in t.powers[seat].undeployed)}" for seat in seats)
        yield row(f"{t.kind_title(field)} Tech", *levels, hint="(+1) is a level that awaits deployment.")
    for industry in sorted({industry for seat in seats for industry in t.powers[seat].t3i}):
        yield row(f"{t.kind_title(industry)} T3I", *(str(t.powers[seat].t3i.get(industry, 0)) for seat in seats))
    for deck, title in DECK_TITLES.items():
        if deck in t.data.decks:
            yield row(f"{title} cards", *(str(len(hand(t, seat, deck))) for seat in seats))
    if t.uses("officers"):
        yield row("Prisoners held", *(str(len(officers.prisoners(t, seat))) for seat in seats))


def _companies(t: World) -> Iterator[Row]:
    for side in t.ruleset.sides:
        for name in t.companies_of(side):
            card, holding = t.ruleset.companies[name], t.data.companies[name]
            state = f"repair {money(holding.repair)}" if holding.repair else "closed" * holding.closed
            cells = (card.title, t.place(card.zone), t.count(card.units, card.resource), Text(state, "warn"))
            yield row(Text(t.name(side), seat=side), *cells, at=card.zone)


def _papers(t: World, viewer: str) -> Iterator[Row]:
    for clause in t.data.clauses:
        if not clause.secret or t.knows(viewer, *clause.parties):
            yield row(clause_text(t, clause) + " (secret)" * clause.secret)
    for terms in t.data.contracts:
        yield row(f"In escrow: {' '.join(legs_text(t, terms, openly=True))}")
    for name in sorted(t.data.bonds):
        yield row(bonds.bond_title(t, name))


def _desk(t: World, seat: str) -> Iterator[Row]:
    for _, officer in sorted(t.data.officers.items()):
        if officer.seat == seat:
            hint = f"Leadership {officer.rating}, which the best Officer in a battle adds to its roll."
            text = officer_text(t, officer) + ", in hiding" * officer.hiding
            yield row(text, hint=hint, at=officers.zone_of(t, officer))
    for boomer in t.boomers(seat):
        yield row(
            f"{boomer_name(boomer.id)}: {t.place(true_zone(boomer))}, {load_text(t, boomer)}", at=true_zone(boomer)
        )
    services = [card_title(t, card) for card in hand(t, seat, "services")]
    for first in range(0, len(services), SERVICES_A_LINE):
        yield row(", ".join(services[first : first + SERVICES_A_LINE]))
    for deck in (*AGENT_DECKS, "envirowar"):
        for number, card in enumerate(hand(t, seat, deck), 1):
            label = f"{DECK_TITLES[deck]} {number}: {card_title(t, card)}"
            yield row(Text(label, "muted" if used(t, card) else "plain"))
    for note in reversed(t.powers[seat].dossier):
        yield row(Text(note, "muted"), hint=note)
