"""Biowar and Chemwar in battle."""

from game.engine import Prompt, SecretChoice, Step
from game.rules.supremacy.cards import DECK_TITLES, card_title, hand, has_antidote, play, used
from game.rules.supremacy.strength import AGENT_DECKS, Force
from game.rules.supremacy.table import World


class CallForAgents(Step[World], frozen=True):
    """Everybody who holds a card of a deck is asked, so that the question gives nothing away."""

    def run(self, t: World) -> None:
        battle, choices = t.battle, []
        for deck in AGENT_DECKS:
            sides = [side for side in (battle.attacker, battle.defender) if hand(t, t.holder(side, battle.zone), deck)]
            for side in sides:
                if side not in t.powers:
                    _commit(t, side, max(hand(t, battle.zone, deck), key=lambda card: t.atlas.cards[card].points))
            if seats := [side for side in sides if side in t.powers]:
                choices.append(ChoosingAgent(seats[0], tuple(seats[1:]), deck=deck))
        t.push(*choices)


def _commit(t: World, side: str, card: str) -> None:
    if t.atlas.cards[card].points and not used(t, card):
        t.revise(cards=(*t.battle.cards, (side, card)))


class ChoosingAgent(SecretChoice[World], frozen=True):
    deck: str = "biowar"

    def prompt(self, t: World) -> Prompt:
        return Prompt(f"Play a {DECK_TITLES[self.deck]} card by its number on your desk, or 0 for none.", self.deck)

    def choices(self, t: World) -> dict[str, str]:
        held = range(1, len(hand(t, self.seat, self.deck)) + 1)
        return {"0": "None"} | {str(number): f"Card {number}" for number in held}

    def resolve(self, t: World, answers: dict[str, str]) -> None:
        for seat, number in answers.items():
            if number != "0":
                _commit(t, seat, hand(t, seat, self.deck)[int(number) - 1])


def release_agents(t: World, own: Force, enemy: Force) -> dict[str, int]:
    """The Edge that a side's committed cards give it."""
    edge = {}
    for name in (card for side, card in t.battle.cards if side == own.side):
        card = t.atlas.cards[name]
        suit, detail = t.ruleset.suits[card.suit], ""
        play(t, name)
        if all(unit.type == "tank" for unit in enemy.units) and t.level(enemy.holder, "army") >= suit.tanks_immune_at:
            detail = "The Tanks are proof against it."
        elif has_antidote(t, enemy.holder, card.suit):
            detail = f"{t.name(enemy.side)} has the antidote."
        else:
            edge[suit.title] = card.points
        text = f"{t.name(own.side)} releases {card_title(t, name)}"
        t.log(text, card.deck, kind="revealed", seat=own.side, detail=detail, at=t.battle.zone)
    return edge
