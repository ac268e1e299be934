"""What the player is told of a counter or a zone."""

from collections.abc import Iterator

from game.engine import Face, Look
from game.rules.supremacy.declaring import Declaring
from game.rules.supremacy.intelligence import boomer_name, load_text
from game.rules.supremacy.state import MISSILES, NEUTRALS, SATELLITES, Unit
from game.rules.supremacy.table import World, money


def look(t: World, unit: Unit, viewer: str) -> Look:
    """A hidden Boomer's counter is public: it stands where the Boomer was last known to be."""
    pending = t.pending
    battle = pending if isinstance(pending, Declaring) else t.data.battle
    notes, top = [], ""
    if unit.carrier:
        notes, top = ["Aboard a Navy"], "ABOARD"
    elif unit.derelict:
        notes, top = ["Abandoned"], "HULK"
    elif unit.lurking:
        notes, top = ["Running silent; last known here"], "SILENT"
    elif unit.docked:
        notes, top = ["In port"], "PORT"
    if cargo := t.cargo(unit) if unit.type == "navy" else ():
        notes.append(f"Carries {t.roster(cargo)}")
    if unit.id in t.data.spent:
        notes.append("Has made or declared its attack of this Round")
    if unit.type == "boomer" and t.knows(viewer, unit.seat):
        notes += [f"Load: {load_text(t, unit)}", *([f"Really in {t.place(unit.lurking)}"] if unit.lurking else [])]
    kind = t.ruleset.units[unit.type]
    face = Face(kind.symbol, kind.title.upper(), top=top, faded=not unit.present, badge=str(len(cargo) or ""))
    name = boomer_name(unit.id) if unit.type == "boomer" else kind.title
    return Look(name, face, tuple(notes), chosen=battle is not None and unit.id in battle.units)


def _companies(t: World, zone: str) -> Iterator[str]:
    """Their outputs, grouped by what else there is to say of them."""
    outputs: dict[str, list[str]] = {}
    for name in t.atlas.companies_in[zone]:
        card, holding = t.ruleset.companies[name], t.data.companies.get(name)
        if name in t.data.ruined:
            continue
        if not holding:
            note = " (undiscovered)"
        elif holding.repair:
            note = f" (repair {money(holding.repair)})"
        else:
            note = "" if holding.owner == t.owner(zone) else f" ({t.name(holding.owner)})"
        outputs.setdefault(note, []).append(t.count(card.units, card.resource))
    return (", ".join(each) + note for note, each in outputs.items())


def describe(t: World, place: str) -> Iterator[str]:
    zone = t.board.cells[place].region if place in t.board.cells else place
    if zone not in t.atlas.kinds:
        yield "out of play"
        return
    if zone in t.data.wastes:
        yield "laid waste"
        return
    if t.atlas.kinds[zone] == "ocean":
        yield "deep ocean"
    yield f"held by {t.name(t.owner(zone))}" if t.owner(zone) else "unclaimed"
    yield from (f"home of {t.name(seat)}" for seat in t.living if zone in t.powers[seat].home and seat != t.owner(zone))
    yield from ["bottleneck"] * (zone in t.atlas.bottlenecks) + ["blockaded"] * t.blockaded(zone)
    yield from (f"{link.title} to {t.place(near)}" for near, link in t.atlas.links[zone].items())
    if sites := t.paying_sites_in(zone):
        yield f"{money(sites * t.ruleset.economy.tribute)} tribute"
    yield from _companies(t, zone)
    if t.owner(zone) in NEUTRALS and (arsenal := t.data.arsenals.get(zone)):
        yield from (t.count(count, kind) for kind in (*MISSILES, *SATELLITES) if (count := t.weapons(zone, kind)))
        yield from (f"{t.kind_title(field)} Tech {level}" for field, level in sorted(arsenal.tech.items()))
        yield from (t.atlas.cards[card].title for card in arsenal.hand)
    for site in t.standing_sites(zone):
        condition = t.condition(site.id)
        notes = ["Capital"] * any(power.capital == site.id for power in t.powers.values())
        notes += [f"port on {t.place(site.sea)}"] if site.sea else ["religious centre"] * (site.kind == "shrine")
        notes += [t.count(count, kind) for kind in t.ruleset.installations if (count := getattr(condition, kind))]
        notes += ["damaged"] * condition.damaged
        yield f"{site.name} ({', '.join(notes)})" if notes else site.name
