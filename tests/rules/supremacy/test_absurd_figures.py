"""The editor lets a user set any figure, and the game must go on."""

from random import Random

import pytest

from game.bots.roster import seat_bots
from game.rules.supremacy.conquest import collapse
from game.rules.supremacy.state import RESOURCES, Terms
from tests import support
from tests.fuzz.judging import cpu_limit
from tests.fuzz.readers import play_on
from tests.rules.supremacy.rig import THREE, Rig


def russia_has(field):
    def spoil(rig, figure):
        held = getattr(rig["russia"], field)
        setattr(rig["russia"], field, dict.fromkeys(held, figure) if isinstance(held, dict) else figure)

    return spoil


def satellites(rig, figure):
    rig.arm("usa", l_star=figure)
    rig.begin("attack", "russia").game.act("strike", "target alaska", "fire nuke nome", "launch", dice=[1])


def warlords_missiles(rig, figure):
    rig.arm("iran", nuke=figure)
    rig.begin("attack", "russia").game.act("attack iran", "fight")


def fallen_powers_missiles(rig, figure):
    rig.arm("china", nuke=figure)
    collapse(rig.t, "china", "China falls")


def units_in_a_deal(rig, figure):
    rig.begin("bazaar", "russia").game.act("deal usa", "give army@kola 1", "offer")
    rig.t.amend(terms=Terms("russia", "usa", gives=(("army@kola", figure),)))
    support.resume(rig.game).act("accept")
    assert rig.count("kola", "russia") == 1


SPOILERS = {
    **{field: russia_has(field) for field in ("cash", "loan", "cubes", "capacity", "stock", "tech", "weapons")},
    "market": lambda rig, figure: rig.data.market.update(dict.fromkeys(RESOURCES, figure)),
    "fortuna": lambda rig, figure: setattr(rig.data, "fortuna", (figure,)),
    "silos": lambda rig, figure: rig.t.alter("moscow", silo=figure),
    **{each.__name__: each for each in (satellites, warlords_missiles, fallen_powers_missiles, units_in_a_deal)},
}


@pytest.mark.parametrize("figure", [10**12, -(10**12)])
@pytest.mark.parametrize("name", SPOILERS)
def test_a_game_with_an_absurd_figure_plays_on(name, figure):
    rig = Rig(THREE, technology=True, neutrons=True, bazaar=True)
    rig.arm("russia", silos=1, nuke=1)
    rig["russia"].tech["army"] = 1
    with cpu_limit(20):
        SPOILERS[name](rig, figure)
        for step in ("fortuna", "salaries", "bid", "sell", "buy", "trade", "attack", "move", "build"):
            if rig.game.result:
                break
            game = rig.begin(step, "russia", turn=1 + (step == "fortuna")).game
            while game.seat != "russia" and step in ("salaries", "bid"):
                game.act("pay" if step == "salaries" else "choose 0")
            view = game.view(game.seat)
            assert view.panels and len(list(view.actions())) < 50_000
            assert not view.why_not(seat_bots(game.setup, ["standard"], 1)[game.seat].choose(view))
        play_on(rig.game, Random(1))
