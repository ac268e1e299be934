"""Weather as a weapon."""

from collections.abc import Sequence
from itertools import combinations
from typing import Self

from game.engine import Pick, Prompt, Refusal, Role
from game.rules.supremacy.asking import Asked
from game.rules.supremacy.blows import Blow, take_initiative
from game.rules.supremacy.cards import card_title, hand, play, used
from game.rules.supremacy.conquest import destroy, tidy, void_bonds
from game.rules.supremacy.intelligence import true_zone
from game.rules.supremacy.state import SATELLITES
from game.rules.supremacy.table import World
from game.rules.supremacy.treaties import partners, reveal
from game.rules.supremacy.verbs import Menu, Press, Verbs, ZoneOrder

RULE = "envirowar"
JOINT = "+allies"


def _fresh(t: World, seat: str, suit: str) -> list[str]:
    return [card for card in sorted(hand(t, seat, RULE)) if t.atlas.cards[card].suit == suit and not used(t, card)]


def _within_reach(t: World, seat: str) -> list[str]:
    zones = {true_zone(unit) for unit in t.forces(seat)}
    return sorted({near for zone in zones for near in t.atlas.near[zone]})


class Envirowar(ZoneOrder):
    """The subject is the cards to pool, joined by `+`. With `+allies`, treaty partners add theirs."""

    name = "envirowar"
    label = "Envirowar"
    rule = RULE
    subject = Pick.OPTION
    weight = 2

    def __init__(self, t: World, seat: str, against: str) -> None:
        super().__init__(t, seat)
        self._against = against

    def subjects(self) -> Sequence[str]:
        t, pools = self.t, []
        for suit in sorted({t.atlas.cards[card].suit for card in hand(t, self.seat, RULE)}):
            cards = _fresh(t, self.seat, suit)
            pools += ["+".join(pool) for size in range(1, len(cards) + 1) for pool in combinations(cards, size)]
            if cards and any(clause.kind == "covert" and self.seat in clause.parties for clause in t.data.clauses):
                pools.append("+".join(cards) + JOINT)
        return pools

    def title(self, option: str) -> str:
        cards = option.removesuffix(JOINT).split("+")
        return ", ".join(card_title(self.t, card) for card in cards) + ", with allies" * option.endswith(JOINT)

    def targets(self, subject: str) -> Sequence[str]:
        return _within_reach(self.t, self.seat)

    def bar_zone(self, subject: str, zone: str) -> Refusal | None:
        t, suit = self.t, self.t.ruleset.suits[self.t.atlas.cards[subject.partition("+")[0]].suit]
        if not (suit.at_sea or t.is_land(zone)):
            return self.no(f"{suit.title} works only on land.")
        if t.owner(zone) in ("", self.seat) or self._against not in ("", t.owner(zone)):
            return self.no("That zone is not your enemy's.")
        return None if zone in self.targets(subject) else self.no("You have no unit next to it.")

    def do(self, subject: str, target: str) -> None:
        cards = tuple(subject.removesuffix(JOINT).split("+"))
        take_initiative(self.t, Storm(self.seat, target, cards, subject.endswith(JOINT)))


class Storm(Blow, frozen=True):
    zone: str
    cards: tuple[str, ...]
    joint: bool = False

    def title(self, t: World) -> str:
        return f"Envirowar on {t.place(self.zone)}"

    def zones(self, t: World) -> Sequence[str]:
        return (self.zone,)

    def reserve(self, t: World) -> None:
        for card in self.cards:
            play(t, card)

    def revised(self, t: World) -> Self | None:
        hostile = t.owner(self.zone) not in ("", self.seat)
        return self if hostile and t.alive(self.seat) and self.zone in _within_reach(t, self.seat) else None

    def run(self, t: World) -> None:
        seat, zone, cards = self.seat, self.zone, list(self.cards)
        suit = t.atlas.cards[cards[0]].suit
        for clause in t.pacts("covert", seat, zone, t.owner(zone)) if self.joint else ():
            lenders = (ally for ally in partners(clause, seat) if ally != t.owner(zone))
            if lent := [card for ally in lenders for card in _fresh(t, ally, suit)]:
                reveal(t, clause)
                cards += lent
            for card in lent:
                play(t, card)
        void_bonds(t, zone, seat)
        purpose = f"{t.name(seat)} looses {', '.join(card_title(t, card) for card in cards)} on {t.place(zone)}"
        total = t.roll(purpose, RULE, seat=seat, at=zone) + sum(t.atlas.cards[card].points for card in cards)
        t.outcome(f"{total} points against companies, and {total} against forces.")
        t.push(Ravaging(seat, zone, suit, total, total))


class Ravaging(Asked, frozen=True):
    zone: str
    suit: str
    against_companies: int
    against_forces: int

    def prompt(self, t: World) -> Prompt:
        text = f"Spend {self.against_companies} points on companies and {self.against_forces} on forces."
        return Prompt(text, RULE, at=self.zone)

    def _present(self, t: World, kind: str) -> bool:
        if kind in SATELLITES:
            return bool(t.weapons(t.holder(t.owner(self.zone), self.zone), kind))
        if kind == "spaceport":
            return any(t.condition(site.id).spaceport for site in t.atlas.sites_in[self.zone])
        return any(unit.type == kind and unit.seat != self.seat for unit in t.units(self.zone))

    def _wreck(self, t: World, kind: str) -> None:
        t.amend(against_forces=self.against_forces - t.ruleset.envirowar[kind])
        if kind in t.ruleset.units:
            units = [unit for unit in t.units(self.zone) if unit.type == kind and unit.seat != self.seat]
            destroy(t, units[:1], t.ruleset.suits[self.suit].title, RULE)
            return
        if kind in SATELLITES:
            t.add_weapons(t.holder(t.owner(self.zone), self.zone), kind, -1)
        else:
            site = next(site.id for site in t.atlas.sites_in[self.zone] if t.condition(site.id).spaceport)
            t.alter(site, spaceport=t.condition(site).spaceport - 1)
        t.log(f"{t.name(t.owner(self.zone))}: {t.count(1, kind)} wrecked", RULE, at=self.zone)

    def verbs(self, t: World) -> Verbs:
        suit, costs = t.ruleset.suits[self.suit], t.ruleset.envirowar
        kinds = [kind for kind in suit.kills if costs[kind] <= self.against_forces and self._present(t, kind)]
        companies = [
            name
            for name in (t.companies_in(self.zone) if self.against_companies >= costs["company"] else ())
            if t.ruleset.companies[name].resource in suit.ruins and not t.data.companies[name].repair
        ]

        def damage(name: str) -> None:
            t.amend(against_companies=self.against_companies - costs["company"])
            t.disable(name, t.ruleset.economy.repair)
            t.log(f"{t.company_title(name)} is damaged", RULE, at=self.zone)

        def title(kind: str) -> str:
            return f"{t.kind_title(kind)} ({costs[kind]})"

        def end() -> None:
            t.finish()
            tidy(t, self.zone)

        return [
            Menu(
                t,
                self.seat,
                "damage",
                "Damage",
                RULE,
                lambda: companies,
                damage,
                titles=t.company_title,
                role=Role.MAIN,
            ),
            Menu(
                t,
                self.seat,
                "wreck",
                "Destroy",
                RULE,
                lambda: kinds,
                lambda kind: self._wreck(t, kind),
                titles=title,
                role=Role.MAIN,
            ),
            Press(t, self.seat, "end", "Done", RULE, end, role=Role.CLOSE, weight=0.1),
        ]
