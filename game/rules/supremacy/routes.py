"""Where units can go, and what it costs."""

from collections.abc import Sequence
from itertools import pairwise

from game.board import Reach, reach
from game.rules.supremacy import officers
from game.rules.supremacy.conquest import hand_over, tidy
from game.rules.supremacy.schema import Link
from game.rules.supremacy.state import WARLORDS, Unit
from game.rules.supremacy.table import World


def ground_mode(unit: Unit) -> str:
    return "navy-sail" if unit.type == "navy" else f"{unit.type}-march"


def rate(t: World, seat: str, mode: str) -> tuple[int, int]:
    """Units of the resource paid, and the moves they buy."""
    return t.ruleset.movement.rates[mode][t.level(seat, "navy" if mode == "navy-sail" else "army")]


def moves_left(t: World, seat: str, mode: str) -> int:
    power, (pay, moves) = t.powers[seat], rate(t, seat, mode)
    paid, oil = power.paid.get(mode, 0), power.stock["oil"]
    return paid + (power.stock["grain"] // pay * moves + oil if mode == "army-march" else oil // pay * moves)


def fare(t: World, seat: str, mode: str, count: int) -> tuple[dict[str, int], int]:
    """The resources that so many moves take now, and the moves that are then left over."""
    power, (pay, moves) = t.powers[seat], rate(t, seat, mode)
    needed = count - power.paid.get(mode, 0)
    if needed <= 0:
        return {}, -needed
    if mode != "army-march":
        lots = -(-needed // moves)
        return {"oil": lots * pay}, lots * moves - needed
    oil = min(needed, power.stock["oil"]) if power.marches_on == "oil" else 0
    lots = min(-(-(needed - oil) // moves), power.stock["grain"] // pay)
    oil = max(oil, needed - lots * moves)
    return {"grain": lots * pay, "oil": oil}, oil + lots * moves - needed


def pay_fare(t: World, seat: str, mode: str, count: int) -> str:
    goods, t.powers[seat].paid[mode] = fare(t, seat, mode, count)
    t.spend(seat, goods=goods)
    return fare_text(t, goods)


def fare_text(t: World, goods: dict[str, int]) -> str:
    return f"Costs {t.listing(goods)}." if goods else "Already paid for."


def may_pass(t: World, seat: str, zone: str) -> bool:
    return t.may_stay(seat, zone) or ((seat, zone) in t.data.permits and zone not in t.data.wastes)


def canal_master(t: World, canal: Link) -> str:
    owners = {t.owner(zone) for zone in canal.through}
    return owners.pop() if len(owners) == 1 and owners <= t.powers.keys() else ""


def _link_open(t: World, seat: str, link: Link) -> bool:
    if not t.is_land(link.through[0]):
        return may_pass(t, seat, link.through[0])
    leave = any(t.friendly(seat, zone) or (seat, zone) in t.data.permits for zone in link.through)
    return leave or not canal_master(t, link)


def exits(t: World, seat: str, zone: str) -> Sequence[str]:
    """The zones next to this one that its kind of unit could step into, whoever is there."""
    borders, links = t.atlas.open_borders[zone], t.atlas.links[zone]
    if not (links or t.data.chunnels):
        return borders
    tunnels = (t.ruleset.chunnels[name] for name in t.data.chunnels)
    return [
        *borders,
        *(near for near, link in links.items() if _link_open(t, seat, link)),
        *(ends[ends[0] == zone] for ends in tunnels if zone in ends),
    ]


def routes(t: World, seat: str, origin: str, budget: int) -> Reach:
    def steps(zone: str) -> list[tuple[str, int]]:
        return [(near, 1) for near in exits(t, seat, zone) if may_pass(t, seat, near)]

    return t.derived(("routes", seat, origin, budget), lambda: reach(origin, budget, steps))


def toll(t: World, unit: Unit, path: Sequence[str]) -> int:
    canals = (t.atlas.links[one].get(other) for one, other in pairwise(path))
    tolls = sum(any(t.owner(zone) == WARLORDS for zone in canal.through) for canal in canals if canal)
    return tolls and tolls * t.ruleset.movement.toll * (1 + len(t.cargo(unit)))


def taken_on_the_way(t: World, seat: str, path: Sequence[str]) -> list[str]:
    def free(zone: str) -> bool:
        return not (t.friendly(seat, zone) or t.strangers(zone, seat) or (seat, zone) in t.data.permits)

    return [zone for zone in path[1:] if free(zone)] if t.alive(seat) else []


def relocate(t: World, unit: Unit, path: Sequence[str], rule: str, detail: str = "", carrier: str = "") -> None:
    """Only the counter, its passengers and its Officers: nothing changes hands."""
    for passenger in t.cargo(unit):
        t.update(passenger, at=path[-1])
    moved = t.update(unit, at=path[-1], carrier=carrier, docked=False)
    text = f"{t.name(unit.seat)}: {t.kind_title(unit.type)} from {t.place(path[0])} to {t.place(path[-1])}"
    t.log(text, rule, kind="moved", seat=unit.seat, detail=detail, piece=unit.id, path=path)
    officers.follow(t, moved, path[0], landed=bool(unit.carrier))


def travel(t: World, unit: Unit, path: Sequence[str], rule: str, detail: str = "") -> None:
    relocate(t, unit, path, rule, detail)
    for zone in taken_on_the_way(t, unit.seat, path[:-1]):
        if t.owner(zone) != unit.seat:
            hand_over(t, zone, unit.seat)
    tidy(t, path[-1], path[0])
