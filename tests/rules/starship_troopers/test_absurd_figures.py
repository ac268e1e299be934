"""A save or the editor may hold any figure, and the rules must still answer promptly."""

import pytest

from game.rules.starship_troopers.state import Sounding
from tests.rules.starship_troopers.positions import Position


@pytest.mark.parametrize("figure", [99, 5000, 10**12])
def test_no_radius_is_searched_beyond_the_map(figure):
    p = Position("5A")
    marauder = p.add("marauder", "K-20")
    p.begin("terran", "movement")
    p.data.spent[marauder] = -figure
    p.data.soundings.append(Sounding("K-20", 1, figure))
    assert len(p.targets("move", marauder)) == len(p.t.board.cells) - 1
    assert p.marks("terran", "A-1")
