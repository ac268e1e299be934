from game.engine import Lookup, counted, listed, titled
from game.engine.wording import percent


def test_only_one_is_singular():
    assert [counted(number, "hit") for number in range(3)] == ["0 hits", "1 hit", "2 hits"]
    assert (counted(2, "hex"), counted(1, "Army", "Armies"), counted(3, "Army", "Armies")) == (
        "2 hexes",
        "1 Army",
        "3 Armies",
    )


def test_a_list_has_its_conjunction_before_the_last_word():
    assert [listed("ABC"[:length]) for length in range(4)] == ["", "A", "A and B", "A, B and C"]
    assert listed(iter("AB"), "or") == "A or B"


def test_an_id_becomes_a_label():
    assert titled("army-march") == "Army march"


def test_a_lookup_shows_a_dash_for_nothing_but_keeps_a_zero():
    table = Lookup.of("guns", "Guns", "1.1", iter("ABCD"), (iter(row) for row in [("Gun", 0, None, "")]))
    assert (table.columns, table.rows) == (("A", "B", "C", "D"), (("Gun", "0", "–", "–"),))


def test_a_chance_is_never_rounded_to_a_certainty():
    assert list(map(percent, (0, 0.004, 1 / 6, 0.996, 1))) == ["0%", "<1%", "17%", ">99%", "100%"]
