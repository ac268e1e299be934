"""An edited position may hold any figure, and no rule may list or loop over it."""

import pytest

from tests.rules.sitrep.positions import position
from tests.support import offered, resume


@pytest.mark.parametrize("figure", [10**12, -(10**12), -1])
@pytest.mark.parametrize("field", ["order", "built", "damage"])
def test_a_purchase_with_an_absurd_figure_stays_small(field, figure):
    game = position("purchase", opfor="vostgrad: major-complex")
    t = game.table
    t.data.cash["opfor"] = 10**15
    if field == "damage":
        t.update(t.pieces["major-complex-1"], damage=figure)
    else:
        getattr(t.data, field)["infantry" if field == "order" else "vostgrad"] = figure
    assert len(offered(resume(game))) < 1000
    game.act("end")
    assert len(game.table.reserve("opfor")) <= 500
