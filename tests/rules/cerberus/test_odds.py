"""The odds that are shown, against every face of the die put through the real action."""

from collections import Counter
from fractions import Fraction

import pytest

from tests.rules.cerberus.positions import HUMAN, arrange, offer, played, tropical, unit

FACES = range(1, 7)
ATTACKERS = ("h-heavy 1009", "h-mobile 1009", "h-mobile 1011")
DEFENDERS = ("c-infantry 1010", "c-transport 1010")


def shown(preview):
    return {outcome.label: outcome.chance for outcome in preview.outcomes}


def shares(labels):
    return {label: Fraction(count, 6) for label, count in Counter(labels).items()}


def rolled(game, action, die):
    """Any later rolls are left to the seed."""
    twin = game.copy()
    twin.act(action, dice=[die])
    return twin


def chosen(game):
    while game.moment.offer(game.seat, "lose"):
        game.act(f"lose {offer(game, 'lose').subjects()[0]}")
    return game


def losses_after(game):
    chosen(game)
    lost = Counter(piece.seat for piece in game.state.pieces.values() if piece.destroyed)
    sides = [(side, lost[seat]) for side, seat in (("attacker", HUMAN), ("defender", "cetian"))]
    return ", ".join(f"{side} loses {count}" for side, count in sides if count).capitalize() or "No losses"


def fought(game):
    return shares(losses_after(rolled(game, "roll", die)) for die in FACES)


@pytest.mark.parametrize(
    ("defenders", "orders", "more"),
    [
        (DEFENDERS, [], {}),
        (DEFENDERS, ["support fleet 2"], {}),
        (DEFENDERS, ["best-support", "send-sf 1010"], {"space": 3}),
        (DEFENDERS, [], {"land": {"1010": "mountain"}}),
        (DEFENDERS, [], {"weather": True, "storms": [tropical("1010", 1)]}),
        (("c-infantry 1010 unsupplied", "c-transport 1010"), [], {}),
        (("c-spaceport 1010", "c-base 1010", "c-infantry 1010", "c-infantry 1020"), ["withdraw h-mobile-2"], {}),
        (("c-transport 1010",), [], {}),
        (("c-infantry 1010", "c-base 1010", "c-mobile 1010"), ["withdraw h-mobile-1", "withdraw h-mobile-2"], {}),
    ],
)
def test_the_attack_being_built(defenders, orders, more):
    game = played(arrange("combat", *ATTACKERS, *defenders, **more), "engage 1010", *orders)
    assert shown(game.view().prompt.preview) == fought(game)


def test_a_lone_spaceport_is_reduced_by_one_loss_and_destroyed_by_two():
    game = arrange("combat", *ATTACKERS, "h-heavy 1011", "h-heavy 0910", "c-spaceport 1010", space=6)
    played(game, "engage 1010", "best-support")

    def taken(after):
        port = unit(chosen(after), "c-spaceport-1")
        return 2 if port.destroyed else 1 if port.reduced_from else 0

    odds, results = shown(game.view().prompt.preview), shares(taken(rolled(game, "roll", die)) for die in FACES)
    for count in (1, 2):
        assert results[count] == sum(odds[label] for label in odds if f"efender loses {count}" in label)


def test_the_odds_before_an_attack_is_begun_or_joined():
    game = arrange("combat", *ATTACKERS, *DEFENDERS)
    before = game.state.copy()
    everybody = shown(offer(game, "engage").preview("", "1010"))
    two = shown(offer(game, "attack").preview_together(["h-heavy-1", "h-mobile-1"], "1010"))
    assert game.state == before
    assert everybody == fought(played(game.copy(), "engage 1010"))
    played(game, "attack h-heavy-1 1010")
    joining = shown(offer(game, "attack").preview("h-mobile-1", "1010"))
    assert two == joining == fought(played(game, "attack h-mobile-1 1010"))


def mission(verb, sent):
    game = arrange("special-forces", "c-spaceport 1010", "c-base 1020", "h-mobile 1025", space=3)
    played(game, *[f"{verb} c-spaceport-1"] * (sent - 1))
    before = game.state.copy()
    odds = shown(offer(game, verb).preview("", "c-spaceport-1"))
    assert game.state == before
    played(game, f"{verb} c-spaceport-1")
    return odds, [rolled(game, "end", die) for die in FACES]


def lost_a_platoon(game):
    return any(piece.type == "h-sf" and piece.due for piece in game.state.pieces.values())


@pytest.mark.parametrize("sent", [1, 2, 3, 4])
def test_disruption(sent):
    odds, games = mission("disrupt", sent)
    assert odds == {
        "Disrupted": Fraction(sum(unit(game, "c-spaceport-1").disrupted for game in games), 6),
        "Special Forces lost": Fraction(sum(map(lost_a_platoon, games)), 6),
    }


@pytest.mark.parametrize("stock", [20, 4, 0])
def test_a_raid(stock):
    game = arrange("special-forces", f"c-spaceport 1010 stock={stock}", "h-mobile 1025", space=3)
    odds = shown(offer(game, "raid").preview("", "c-spaceport-1"))
    played(game, "raid c-spaceport-1")
    games = [rolled(game, "end", die) for die in FACES]
    burnt = [stock - unit(game, "c-spaceport-1").stock for game in games]
    assert odds == {
        **shares(f"{count} factors destroyed" for count in burnt if count),
        "Special Forces lost": Fraction(sum(map(lost_a_platoon, games)), 6),
    }
