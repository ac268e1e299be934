import pytest

from game.board import BadInput
from game.engine import Game
from game.files.catalog import open_box
from tests.support import altered


@pytest.mark.parametrize(
    ("file", "old", "new", "complaint"),
    [
        ("ruleset.yaml", "    4: [1/-, 1/-, 1/-, 1/-, 1/1,", "    4: [1/-, 1/-, 1/-, 1/1,", "Row 4 .* needs 9 cells"),
        ("ruleset.yaml", "    6: [1, 1, 2, 2]", "", "'disruption' has no row for 6"),
        ("ruleset.yaml", "1: [D1, D1,", "1: [X1, D1,", "X1|pattern"),
        ("ruleset.yaml", " 11: -1,", "", "'resolution' has no row for 11"),
        ("ruleset.yaml", "  start: 6", "  start: 7", "beyond the end of the track"),
        ("ruleset.yaml", "count: 15,", "count: 14,", "more 'h-mobile' counters"),
        ("ruleset.yaml", "c-storm, at: cetian-fleet", "c-storm, at: earth", "cannot start at 'earth'"),
        ("ruleset.yaml", " system: 3,", "", "landing from 'system'"),
        ("ruleset.yaml", "{ratio: 0, title", "{ratio: 0.1, title", "down to 0"),
        ("ruleset.yaml", " reduced_to: h-base,", "", "needs 'reduced_to'"),
        ("scenarios/standard.yaml", "map: cerberus", "map: air-eaters", "lacks the box 'earth'"),
        ("scenarios/standard.yaml", "seats:", "forces: [{type: c-heavy, at: planet, names: [a, b]}]\nseats:", "more"),
    ],
)
def test_a_mistake_in_the_files_is_named(tmp_path, file, old, new, complaint):
    path = altered("cerberus", tmp_path, file, old, new)
    with pytest.raises(BadInput, match=complaint):
        Game.start(open_box(path).setup(), 1)
