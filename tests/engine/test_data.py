"""Copies of a state, and the patches between two."""

import copy
from typing import Any

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import Struct, defstruct, json

from game.engine import patches
from game.engine.copying import copier_for, copy_of


class Card(Struct, frozen=True, omit_defaults=True):
    name: str = ""
    marks: tuple[int, ...] = ()


class Purse(Struct):
    cash: int = 0
    cards: list[Card] = []


class Ledger(Struct):
    purses: dict[str, Purse] = {}
    by_turn: dict[int, dict[str, list[int]]] = {}
    pot: Purse | None = None
    top: Card | None = None
    hands: dict[str, Card] = {}


names, numbers = st.sampled_from("abc"), st.integers(-1, 2)
cards = st.builds(Card, st.sampled_from(["", "ace"]), st.lists(numbers, max_size=2).map(tuple))
purses = st.builds(Purse, numbers, st.lists(cards, max_size=2))
by_turn = st.dictionaries(numbers, st.dictionaries(names, st.lists(numbers, max_size=2), max_size=3), max_size=3)
ledgers = st.builds(
    Ledger,
    st.dictionaries(names, purses, max_size=3),
    by_turn,
    st.none() | purses,
    st.none() | cards,
    st.dictionaries(names, cards, max_size=3),
)


@settings(max_examples=200)
@given(ledgers, ledgers)
def test_a_patch_turns_one_state_into_the_other_with_its_dicts_in_order(old, new):
    document = json.decode(json.encode(old))
    patches.apply(document, json.encode(patches.difference(old, new)))
    assert json.encode(json.decode(json.encode(document), type=Ledger)) == json.encode(new)


def test_a_patch_holds_only_what_changed():
    old = Ledger({"a": Purse(1), "b": Purse(2, [Card("ace")]), "c": Purse()})
    new = copy_of(old)
    assert patches.difference(old, new) == []
    new.purses["b"].cash = 3
    del new.purses["a"]
    assert patches.difference(old, new) == [[["purses", "a"]], [["purses", "b", "cash"], 3]]


@given(ledgers)
def test_a_copy_shares_nothing_that_can_change(ledger):
    before, twin = copy.deepcopy(ledger), copy_of(ledger)
    assert twin == ledger
    for purse in filter(None, (*twin.purses.values(), twin.pot)):
        purse.cash += 1
        purse.cards.append(Card())
    for turn in twin.by_turn.values():
        for record in turn.values():
            record.append(9)
        turn["new"] = []
    twin.hands["new"] = Card()
    assert ledger == before


@pytest.mark.parametrize(
    ("field", "frozen"), [(set[str], False), (Any, False), (tuple[list[int], ...], False), (list[int], True)]
)
def test_data_that_could_not_be_copied_or_saved_faithfully_is_refused(field, frozen):
    with pytest.raises(TypeError):
        copier_for(defstruct("Data", [("field", field)], frozen=frozen))
