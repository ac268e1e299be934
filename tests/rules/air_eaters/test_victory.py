import pytest

from tests.rules.air_eaters.positions import SEA, WILDS, arrange, begin, lose_mothership, position, rule, skip_to, track
from tests.support import offered, pass_until, start

CONVERTERS = (f"converter {WILDS} deployed", "converter 1212 deployed", "converter 2726 deployed")


def ending(game):
    return game.result and (game.result.winners, game.result.title)


@rule("13.2")
def test_each_deployed_converter_takes_a_point():
    assert track(position("conversion", *CONVERTERS, "converter 1117"), "Atmosphere") == 17


@rule("13.1")
@pytest.mark.parametrize(("air", "over"), [(4, False), (3, True), (1, True)])
def test_the_game_ends_as_the_air_reaches_nothing(air, over):
    game = position("conversion", *CONVERTERS, ledger={"atmosphere": air})
    assert (track(game, "Atmosphere"), game.result is not None) == (0 if over else 1, over)


@rule("15.0")
@pytest.mark.parametrize(
    ("mothership", "advanced", "winners"),
    [(True, False, ("aliens",)), (True, True, ("aliens",)), (False, False, ()), (False, True, ("aliens",))],
)
def test_who_wins_when_the_air_is_gone(mothership, advanced, winners):
    game = arrange(*CONVERTERS, ledger={"atmosphere": 1}, advanced_victory=advanced)
    begin(game if mothership else lose_mothership(game), "conversion")
    assert ending(game) == (winners, "Alien victory" if winners else "Draw")


@rule("15.0")
def test_two_quiet_turns_after_the_first_win_for_the_terrans():
    game = pass_until(start("air-eaters"), lambda game: game.state.turn == 3)
    assert track(game, "Quiet turns") == 1
    pass_until(game, lambda game: game.result)
    assert (game.state.turn, ending(game)) == (3, (("terrans",), "Terran victory"))


@rule("15.0")
@pytest.mark.parametrize(
    ("step", "units", "order", "die", "quiet"),
    [
        ("alien-production", [f"base {WILDS} deployed"], "build crawler", None, False),
        ("aliens-fire", [f"crawler {WILDS}", f"lt {WILDS}"], "fire crawler-1 lt-1", 1, False),
        ("aliens-fire", [f"crawler {WILDS}", f"lt {WILDS}"], "fire crawler-1 lt-1", 6, True),
        ("aliens-fire", ["crawler 1117"], "devastate crawler-1 industry", 1, False),
        ("aliens-fire", ["crawler 1117"], "devastate crawler-1 industry", 6, True),
        ("aliens-fire", ["crawler 1117"], "devastate crawler-1 oil", 6, False),
        ("terrans-fire", ["crawler 1117"], "nuke crawler-1", 6, False),
        ("terrans-fire", ["crawler 1117", "army 1117"], "fire army-1 crawler-1", 1, True),
        ("deployment", [f"converter {WILDS}"], "deploy converter-1", None, True),
    ],
)
def test_what_breaks_a_quiet_spell(step, units, order, die, quiet):
    game = position(step, *units, f"lander {SEA}", ledger={"quiet_turns": 1}, oil=True, nuclear_attacks=True)
    game.act(order, dice=[die] if die else [])
    pass_until(game, lambda game: game.result or game.state.turn == 3)
    assert (track(game, "Quiet turns"), game.result is not None) == (2 if quiet else 0, quiet)


@rule("15.0")
def test_a_fall_of_the_air_breaks_the_spell_even_if_it_is_made_good():
    game = position("conversion", CONVERTERS[0], ledger={"quiet_turns": 1, "researched": ("reconversion",)})
    skip_to(game, "terran-production").act("spend reconversion 15", "end")
    assert (game.result, track(game, "Quiet turns")) == (None, 0)


@rule("15.0")
@pytest.mark.parametrize(("seat", "winner"), [("aliens", "terrans"), ("terrans", "aliens")])
def test_either_side_can_concede_whoever_is_deciding(seat, winner):
    game = position("transport")
    assert "concede" in offered(game, seat)
    game.act("concede", seat=seat)
    assert game.result.winners == (winner,)


@rule("20.5")
@pytest.mark.parametrize(("attacks", "title"), [(5, "Terran victory"), (6, "Terran marginal victory")])
def test_more_than_five_nuclear_attacks_make_the_victory_marginal(attacks, title):
    game = position("terrans-fire", "crawler 1312", nuclear_attacks=True)
    for _ in range(attacks):
        game.act("nuke crawler-1", dice=[6])
        pass_until(game, lambda game: game.moment.offer("terrans", "nuke"))
    conceded = game.copy()
    conceded.act("concede", seat="aliens")
    pass_until(game, lambda game: game.result)
    assert ending(game) == ending(conceded) == (("terrans",), title)
