"""A save or the editor can hold any figure. The rules must not count through it."""

import pytest
from msgspec import structs

from game.rules.cerberus.deployment import unshared_supplies
from game.rules.cerberus.state import Progress
from tests.rules.cerberus.positions import CETIAN, arrange, played, run, targets, unit, verbs
from tests.support import start

ABSURD = 10**5


def missiles(figure):
    game = played(arrange("combat", "c-mobile 1009", "c-base 1001", "h-base 1010", seat=CETIAN), "engage 1010")
    game.state.data.combat.missiles["c-base-1"] = figure
    return game, "support", "missiles", 1


def sorties(figure):
    game = played(arrange("combat", "h-heavy 1009", "h-base 1008", "c-mobile 1010"), "engage 1010")
    game.state.data.combat.sorties["h-base-1"] = figure
    return game, "support", "h-base-1", 4


def free_wings(figure):
    game = arrange("combat", "h-heavy 1009", "h-base 1008", "h-base 1007", "c-base 1010")
    played(game, "suppress c-base-1").table.amend(free=(figure, figure))
    return game, "sorties", "h-base-1", 4


def deliveries(figure):
    game = arrange("supply", "h-base 1001 stock=0", "h-base 1010 stock=0", space=-2)
    game.table.amend(plan=structs.replace(game.table.pending.plan, deliveries=(("h-base-2", figure),)))
    return game, "deliver", "h-base-1", 5


def cargo(verb):
    return lambda figure: (
        arrange("movement", f"h-transport 1010 stock={figure}", "h-base 1010"),
        verb,
        "h-transport-1",
        6,
    )


@pytest.mark.parametrize("figure", [ABSURD, -ABSURD])
@pytest.mark.parametrize(
    "position", [missiles, sorties, free_wings, deliveries, cargo("load-supplies"), cargo("unload-supplies")]
)
def test_no_amount_is_listed_beyond_what_the_rules_allow(position, figure):
    game, verb, subject, most = position(figure)
    assert len(game.moment.offer(game.seat, verb).verb.targets(subject)) <= most + 1


def test_points_spent_below_zero_add_no_movement():
    game = arrange("movement", "h-heavy 1001")
    game.state.data.moved["h-heavy-1"], game.state.data.mover = Progress("1001", -ABSURD), "h-heavy-1"
    assert targets(game, "move", "h-heavy-1") & {"1007", "1008"} == {"1007"}


def test_a_stockpile_below_zero_counts_as_empty_in_the_set_up():
    game = start("cerberus")
    game.table.update(unit(game, "c-base-1"), stock=-ABSURD)
    assert unshared_supplies(game.table, CETIAN) == 6


def test_a_handover_that_no_stockpile_can_make_may_be_cancelled():
    game = played(
        arrange("movement", "h-transport 1010", "h-base 1010", "h-base 1010"), "load-supplies h-transport-1 2"
    )
    game.table.amend(factors=ABSURD)
    assert "move" in verbs(played(game, "cancel")) and not unit(game, "h-transport-1").stock


@pytest.mark.parametrize("due", [1, -ABSURD])
def test_a_reinforcement_bound_for_nowhere_goes_home(due):
    game = arrange("movement", f"h-mobile - due={due}", "h-mobile 1010")
    assert unit(run(game, "reinforcements"), "h-mobile-1").at == "earth"
