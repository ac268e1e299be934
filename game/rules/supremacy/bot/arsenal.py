"""Research, strategic weapons and nuclear strikes."""

from collections.abc import Iterator

from game.engine import Action
from game.rules.supremacy.bot.survey import Survey
from game.rules.supremacy.bot.trading import search_cost
from game.rules.supremacy.bot.treasury import spare_cash
from game.rules.supremacy.state import RESOURCES, SATELLITES
from game.rules.supremacy.strength import AGENT_DECKS
from game.rules.supremacy.strike import Targeting

WORTH_A_TURN = {"l-star": 1200, "nuke": 900, "army-tech": 400}
"""What each discovery is reckoned to earn."""
LARGEST_SALVO = 3
MOST_L_STARS = 4
TURNS_TO_PAY_OFF = 4


def _cards_for(s: Survey, goal: str) -> int:
    weapon = s.rules.weapons.get(goal)
    kinds = (weapon.card,) if weapon else ("nuke", "l-star")
    return sum(s.rules.special_cards[kind] for kind in kinds)


def prototype_cost(s: Survey, goal: str) -> int:
    weapon = s.rules.weapons.get(goal)
    return weapon.cash + s.rules.installations[weapon.base] if weapon else s.rules.economy.card_draw


def research(s: Survey) -> Iterator[Action]:
    yield Action("deploy", target="army")
    for goal, earnings in WORTH_A_TURN.items():
        cost = search_cost(s, _cards_for(s, goal)) + prototype_cost(s, goal)
        minerals = s.rules.weapons[goal].minerals if goal in s.rules.weapons else 0
        if cost <= min(spare_cash(s), earnings * s.turns_left) and minerals <= s.stock["mineral"]:
            yield Action("research", target=goal)
    if s.turns_left >= TURNS_TO_PAY_OFF and spare_cash(s) > 0:
        yield from (Action("t3i", name, "army-tech") for name in sorted(RESOURCES, key=s.own.output.__getitem__))
    yield Action("done")


def _salvo(s: Survey, rival: str) -> int:
    """Each satellite stops one missile at most."""
    return 1 + sum(s.weapons(rival, kind) for kind in SATELLITES)


def _bases(s: Survey, kind: str) -> int:
    sites = (each for site, each in s.facts.sites.items() if s.holds(s.atlas.sites[site].zone) and not each.damaged)
    return sum(getattr(each, kind) for each in sites)


def arm(s: Survey) -> Iterator[Action]:
    """One L-Star more than any rival, a salvo that can reach a Capital, and an agent of each kind."""
    if not (s.turns_left and s.rivals):
        return
    salvo = min(_salvo(s, rival) for rival in s.rivals)
    wanted = {
        "l-star": min(MOST_L_STARS, 1 + max(s.weapons(rival, "l-star") for rival in s.rivals)),
        "nuke": salvo if salvo <= LARGEST_SALVO else 0,
    }
    for kind, count in wanted.items():
        weapon = s.rules.weapons[kind]
        if kind in s.own.blueprints and weapon.cash <= spare_cash(s):
            if _bases(s, weapon.base) < (count if kind == "nuke" else 1):
                yield Action("base", target=weapon.base)
            if s.weapons(s.seat, kind) < count:
                yield Action("arm", target=kind)
    if s.turns_left >= TURNS_TO_PAY_OFF and s.rules.card_price <= spare_cash(s):
        held = [s.atlas.cards[name].deck for name in s.own.cards if s.atlas.cards[name].points]
        yield from (Action("card", target=deck) for deck in AGENT_DECKS if deck not in held)


def site_base(s: Survey) -> Iterator[Action]:
    """Away from the border, and from the Capital, which draws fire."""
    for zone in sorted(s.lands, key=lambda each: (each in s.frontier, each in s.capitals)):
        yield from (Action("site", target=site) for site in s.standing_sites(zone))


def victim(s: Survey, against: str = "") -> str:
    """The rival whose Capital is worth a salvo now: the leader, or one who has attacked. Never risks the winter."""
    missiles = min(s.own.free_silos, s.weapons(s.seat, "nuke"))
    if not missiles:
        return ""
    for rival in [against] if against else sorted(s.rivals, key=s.menace.__getitem__)[-1:]:
        if rival in s.rivals and s.facts.powers[rival].capital and _salvo(s, rival) <= missiles:
            return rival if len(s.facts.wastes) < s.rules.strike.safe_wastes else ""
    return ""


def strike(s: Survey, against: str = "") -> Iterator[Action]:
    if victim(s, against):
        yield Action("strike")


def aim(s: Survey, draft: Targeting) -> Iterator[Action]:
    if rival := victim(s, draft.against):
        capital = s.facts.powers[rival].capital
        if draft.zone != (zone := s.atlas.sites[capital].zone):
            yield Action("target", target=zone)
        if len(draft.missiles) < _salvo(s, rival):
            yield Action("fire", "nuke", capital)
        yield Action("launch")
    yield Action("cancel")
