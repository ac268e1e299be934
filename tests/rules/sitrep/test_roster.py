from game.bots.random_bot import RandomBot
from tests.support import start


def test_the_index_of_units_keeps_up_with_losses_and_placing():
    game, bot, kinds = start("sitrep", "the-strait", seed=3), RandomBot(3), set()
    while game.seat:
        game.act(bot.choose(game.glance(game.seat)))
        kinds.update(event.kind for event in game.last_events)
        t = game.table
        for seat in t.seats:
            for types in (t.traits.any, t.traits.structures):
                mine = [unit.id for unit in t.pieces.values() if unit.seat == seat and unit.at and unit.type in types]
                assert [unit.id for unit in t.units_of(seat, types)] == sorted(mine)
    assert {"placed", "destroyed"} <= kinds


def test_a_captured_structure_changes_lists():
    t = start("sitrep").table
    assert "bunker-2" in t.roster.ids("allies", t.traits.structures)
    assert "bunker-2" not in t.roster.ids("opfor", t.traits.structures)
    t.update(t.pieces["bunker-2"], seat="opfor")
    assert "bunker-2" not in t.roster.ids("allies", t.traits.structures)
    assert "bunker-2" in t.roster.ids("opfor", t.traits.structures)
