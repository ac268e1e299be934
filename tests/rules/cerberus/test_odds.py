"""The odds that are shown, against every face of the die put through the real action."""

from collections import Counter
from fractions import Fraction

import pytest

from tests.rules.cerberus.positions import HUMAN, arrange, offer, played, tropical, unit

FACES = range(1, 7)
ATTACKERS = ("h-heavy 1009", "h-mobile 1009", "h-mobile 1011")
DEFENDERS = ("c-infantry 1010", "c-transport 1010")
RESULTS = {
    (0, 0): "No losses",
    (0, 1): "Defender loses 1 unit",
    (0, 2): "Defender loses 2 units",
    (1, 0): "Attacker loses 1 unit",
    (1, 1): "Each side loses 1 unit",
    (1, 2): "Attacker loses 1 unit, defender 2",
    (2, 0): "Attacker loses 2 units",
}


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
    return RESULTS[lost[HUMAN], lost["cetian"]]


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
        assert results[count] == sum(odds.get(RESULTS[mine, count], 0) for mine in (0, 1))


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


@pytest.mark.rule("cerberus", "13.6")
def test_the_fleets_roll_after_a_major_effort():
    game = played(arrange("major-efforts", turn=3, space=2), "effort")
    assert list(shown(game.view().prompt.preview).items()) == [
        ("Cetians +3", Fraction(1, 36)),
        ("Cetians +2", Fraction(9, 36)),
        ("Cetians +1", Fraction(16, 36)),
        ("Parity", Fraction(9, 36)),
        ("Humans +1", Fraction(1, 36)),
    ]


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
        **shares(f"Destroys {count} factors" for count in burnt if count),
        "Special Forces lost": Fraction(sum(map(lost_a_platoon, games)), 6),
    }
