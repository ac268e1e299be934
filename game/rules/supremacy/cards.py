"""The decks of Special Services and unconventional weapons, and the hands drawn from them."""

from game.engine import without
from game.rules.supremacy.table import World

DECK_TITLES = {"services": "Special Services", "biowar": "Biowar", "chemwar": "Chemwar", "envirowar": "Envirowar"}


def hand(t: World, holder: str, deck: str) -> list[str]:
    """How many a power holds from each deck is public; which they are is not."""
    held = t.arsenal(holder).hand
    return [card for card in held if t.atlas.cards[card].deck == deck] if held else []


def card_title(t: World, card: str) -> str:
    return t.atlas.cards[card].title


def draw_card(t: World, seat: str, deck: str, rule: str) -> None:
    cards = t.data.decks[deck]
    card = cards[t.draw(len(cards))]
    t.data.decks[deck] = without(cards, card)
    t.powers[seat].hand.append(card)
    t.log(f"{t.name(seat)} draws from the {DECK_TITLES[deck]} deck", rule, seat=seat)
    t.log(f"You drew {card_title(t, card)}", rule, seat=seat, seen_by=(seat,))


def discard(t: World, holder: str, card: str) -> None:
    t.armoury(holder).hand.remove(card)
    t.data.decks[t.atlas.cards[card].deck] += (card,)


def has_antidote(t: World, holder: str, suit: str) -> bool:
    return any(t.atlas.cards[card].suit == suit and not t.atlas.cards[card].points for card in t.arsenal(holder).hand)


def used(t: World, card: str) -> bool:
    return card in t.data.played


def play(t: World, card: str) -> None:
    t.data.played += (card,)
