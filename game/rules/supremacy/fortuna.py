"""Fortuna: a price moves, and somewhere luck or disaster strikes."""

from game.rules.supremacy import officers
from game.rules.supremacy.battle import uprising
from game.rules.supremacy.cards import has_antidote
from game.rules.supremacy.conquest import tidy
from game.rules.supremacy.losses import Losses, Tidy
from game.rules.supremacy.market import shift
from game.rules.supremacy.schema import FortunaCard
from game.rules.supremacy.state import BANK
from game.rules.supremacy.table import World, money

RULE = "fortuna"


def draw_fortuna(t: World) -> None:
    deck = t.data.fortuna or tuple(t.shuffled(range(len(t.ruleset.fortuna))))
    top, t.data.fortuna = deck[0] % len(t.ruleset.fortuna), deck[1:]
    card = t.ruleset.fortuna[top]
    roll = t.roll(f"Fortuna: {card.resource.title()} {'rises' if card.rises else 'falls'}", RULE)
    shift(t, card.resource, roll if card.rises else -roll)
    t.outcome(f"The price is now {money(t.price(card.resource))}.", ("fortuna", str(top + 1), "Price"))
    if t.uses("fortuna") and not _ignored(t, card.zone):
        _strike(t, card)


def _ignored(t: World, zone: str) -> bool:
    conditions = [t.condition(site.id) for site in t.atlas.sites_in[zone]]
    return not t.alive(t.owner(zone)) or any(condition.destroyed or condition.neutrons for condition in conditions)


def _strike(t: World, card: FortunaCard) -> None:
    zone, owner = card.zone, t.owner(card.zone)
    title = t.ruleset.suits[card.agent].title if card.agent else card.event
    t.log(f"Fortuna: {title} in {t.place(zone)}", RULE, seat=owner, at=zone)
    if card.event == "windfall":
        t.pay(BANK, owner, t.ruleset.windfall)
        t.log(f"{t.name(owner)} gains {money(t.ruleset.windfall)}", RULE, seat=owner)
        return
    immune = [seat for seat in t.living if card.agent and has_antidote(t, seat, card.agent)]
    officers.act_of_god(t, zone, card.event, immune)
    match card.event:
        case "earthquake":
            if sites := [site for site in t.atlas.sites_in[zone] if t.works(site.id)]:
                site = sites[t.draw(len(sites))]
                t.alter(site.id, damaged=True)
                t.log(f"{site.name} is damaged", RULE, at=zone)
        case "typhoon":
            _cull(t, zone, "navy", 1, "A typhoon.")
        case "disease" if owner in immune:
            t.log(f"{t.name(owner)} has the antidote", RULE, kind="revealed", seat=owner)
        case "disease":
            _cull(t, zone, "army", t.roll(f"{title} spreads", RULE, at=zone), f"{title}.")
        case _:
            side = t.neutral_of(zone)
            t.raise_units(
                side, "army" if t.is_land(zone) else "navy", zone, t.roll(f"{t.name(side)} rise", RULE, at=zone)
            )
            if t.units(zone, owner):
                uprising(t, zone, owner)
            else:
                tidy(t, zone)


def _cull(t: World, zone: str, kind: str, count: int, cause: str) -> None:
    units = tuple(unit.id for unit in t.units(zone, t.owner(zone)) if unit.type == kind)
    t.push(Losses(t.owner(zone), units, count, RULE, cause, by_head=True), Tidy(zone))
