"""The table's indexes, and the helpers that games build their decisions from."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine import PUBLIC, Action, End, Offer, QuietEnd, numbers, toggled, without
from tests import toy
from tests.toy.rules import Orders, Records, Soldier, ToyTable

PLACES = ("0101", "0201", None)


@settings(max_examples=40)
@given(st.lists(st.tuples(st.sampled_from(["add", "move", "remove"]), st.integers(0, 20), st.sampled_from(PLACES))))
def test_stacks_ids_and_aliases_keep_up_with_any_changes(changes):
    t = toy.start(fog=True).table
    for change, index, place in changes:
        pieces = list(t.pieces.values())
        if change == "add" or not pieces:
            t.put(Soldier(t.free_id("soldier"), "soldier", "red", place))
        elif change == "move":
            t.conceal([t.update(pieces[index % len(pieces)], at=place)])
        else:
            t.remove(pieces[index % len(pieces)])
        for at in PLACES:
            assert t.at(at) == tuple(t.pieces[name] for name in sorted(t.pieces) if t.pieces[name].at == at)
        assert t.free_id("soldier") == next(name for n in range(1, 99) if (name := f"soldier-{n}") not in t.pieces)
        aliases = {piece.alias: piece for piece in t.pieces.values() if piece.alias}
        assert all(t.find(old.alias) == aliases.get(old.alias) for old in (*pieces, *aliases.values()))


def test_an_imagined_table_holds_only_what_it_is_given():
    game = toy.start()
    ghost = Soldier("ghost", "soldier", "blue", "0101")
    t = ToyTable.imagined(game.setup, [ghost], Records(), 3, 1)
    assert (t.at("0101"), t.at("0102"), t.turn, t.phase.seat, t.pending) == ((ghost,), (), 3, "blue", None)
    assert game.table.pending == Orders("red")


def test_a_piece_out_of_play_has_no_place():
    assert Soldier("one", "soldier", "red", "0101").place == "0101"
    with pytest.raises(AssertionError, match="one is out of play"):
        _ = Soldier("one", "soldier", "red", None).place


def test_the_first_legal_wish_leaves_the_rest_of_a_plan():
    view = toy.start().view()
    plan = iter([Action("march", "soldier-1", "0302"), Action("march", "soldier-1", "0201"), Action("end")])
    assert [str(view.first_legal(plan)) for _ in range(3)] == ["march soldier-1 0201", "end", "None"]


def test_a_quiet_end_does_not_mind_what_is_left():
    ends = [Offer(kind(toy.start().table, "red", "End", "1.1")) for kind in (End, QuietEnd)]
    assert [end.minds_what_is_left for end in ends] == [True, False]


def test_numbers_include_both_ends():
    assert (numbers(1, 3), numbers(0, 10, 5), numbers(1, 0)) == (("1", "2", "3"), ("0", "5", "10"), ())


def test_a_draft_gains_or_loses_an_item():
    assert (toggled(("a", "b"), "c"), toggled(("a", "b"), "a")) == (("a", "b", "c"), ("b",))


def test_without_takes_out_every_copy():
    assert (without(("a", "b", "a"), "a"), without(("b",), "a")) == (("b",), ("b",))


def test_lasting_verbs_are_made_once_for_each_seat_and_table():
    def make(t, seat):
        yield End(t, seat, "End", "1.1")

    game = toy.start()
    t, twin = game.table, game.copy().table
    (red,) = t.lasting("red", make)
    game.act("march soldier-1 0201")
    assert t.lasting("red", make) == (red,)
    assert (t.lasting("blue", make)[0].seat, twin.lasting("red", make)[0].t) == ("blue", twin)


def test_outsiders_are_the_other_seats_and_the_shared_screen():
    assert toy.start().table.outsiders("red") == ("blue", PUBLIC)
