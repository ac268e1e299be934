import pytest
from msgspec import structs

from game.board import BadFile, BadInput, Board
from game.engine import Game, Setup
from game.files.catalog import open_box
from tests.rules.air_eaters.positions import SEA, WILDS, arrange
from tests.support import altered


@pytest.mark.parametrize(
    ("file", "old", "new", "complaint"),
    [
        ("ruleset.yaml", "sf: {base: 1, converter: 1,", "sf: {base: 1,", "lacks 'sf' against converter"),
        ("ruleset.yaml", "crawler: {lb: 6, db: 6,", "crawler: {db: 6,", "lacks 'crawler' against lb"),
        ("ruleset.yaml", "mothership: {saf: 3,", "mothership: {saf: 7,", "6"),
        ("ruleset.yaml", "    cost: 30\n", "", "'army' needs a cost"),
        ("ruleset.yaml", "counters: 14", "counters: 16", "fewer counters"),
        ("ruleset.yaml", "  isf: {needs:", "  lander: {needs:", "'lander' is neither"),
        ("ruleset.yaml", "bonus: lander-destroyed", "bonus: lander-destroid", "lander-destroyed"),
        ("scenarios/basic.yaml", "nation: us, ", "", "needs a 'nation'"),
        ("scenarios/basic.yaml", '"1323"', '"9999"', "9999"),
    ],
)
def test_a_mistake_in_the_files_is_named(tmp_path, file, old, new, complaint):
    path = altered("air-eaters", tmp_path, file, old, new)
    with pytest.raises(BadFile, match=complaint):
        open_box(path).setup()


@pytest.mark.parametrize(
    ("units", "ledger", "complaint"),
    [
        ([f"lander {SEA}"] * 7, {}, "more lander units"),
        ([f"base {SEA} deployed"] * 2, {}, "More than one base"),
        ([f"converter {SEA} deployed"], {}, "converter-1 cannot be"),
        ([f"army {SEA}"], {}, "army-1 cannot be"),
        (["crawler orbit"], {}, "crawler-1 cannot be"),
        ([f"escort {SEA}"], {}, "escort-1 cannot be"),
        ([f"lb {WILDS}"], {}, "never researched"),
        (["army:us 1410"], {}, "16.4.1"),
        ([], {"atmosphere": 21}, "Index is 21"),
        ([], {"oil_reserve": -1}, "More oil"),
        ([], {"lost_industry": {"1118": 2}}, "devastation in 1118"),
        ([], {"part_paid": {"sf": 15}}, "part-payment"),
    ],
)
def test_the_invariants_notice_a_broken_position(units, ledger, complaint):
    game = arrange(*units, ledger=ledger, politics=True)
    [fault] = game.setup.rules.faults(game.table)
    assert complaint in fault


def test_a_map_with_endless_industry_is_refused():
    setup = arrange().setup
    first, *others = setup.board.data.cells
    cells = (structs.replace(first, properties={"industry": 10**9}), *others)
    board = Board(structs.replace(setup.board.data, cells=cells))
    with pytest.raises(BadInput, match="more than 1,000 IU"):
        Game.start(Setup(setup.rules, setup.ruleset, setup.reference, setup.scenario, board), 1)
