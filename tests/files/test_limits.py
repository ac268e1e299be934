import re
from pathlib import Path

from game.board.tiled import limits
from game.engine.schema import LARGEST_FIGURE
from game.files import finding, records, rehearsal, saves, soundness, yaml_text, yaml_tree


def test_the_manual_states_the_limits_that_hold():
    page = (Path(__file__).parents[2] / "docs" / "limits.md").read_text("utf-8")
    rows = re.findall(r"\| ([\d,.]+)( MB)? \|", page)
    assert [float(number.replace(",", "")) * (2**20 if megabytes else 1) for number, megabytes in rows] == [
        *(yaml_text.MOST_BYTES, yaml_tree.DEEPEST, yaml_tree.MOST_VALUES, yaml_tree.MOST_CHARACTERS),
        *(finding.MOST_EXTENDED, LARGEST_FIGURE, rehearsal.MOST_COUNTERS),
        *(limits.FILE_BYTES, limits.ELEMENTS, limits.DEPTH, limits.HEXES, limits.TILE_LAYERS, limits.TILESETS),
        *(limits.POINTS, limits.MERGED_HEXES),
        *(limits.PROPERTIES, limits.ALL_PROPERTIES, limits.PROPERTY_LENGTH, limits.ALL_PROPERTY_TEXT),
        *(records.LARGEST_SAVE, records.MOST_LINES, saves.MOST_SETUP_VALUES, saves.MOST_STATE_VALUES),
        *(soundness.MOST_PLACES, soundness.MOST_PIECES),
    ]
