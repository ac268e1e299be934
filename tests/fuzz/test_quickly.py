"""A few inputs for each reader and game, and the proof that the fuzzer can tell a finding."""

from contextlib import nullcontext

import pytest

from game.board import BadInput
from tests.fuzz import abilities, readers
from tests.fuzz.judging import cpu_limit, judge


@pytest.mark.parametrize(
    ("reader", "count"), [("ruleset", 5), ("scenario", 5), ("map", 20), ("save", 5), ("action", 50)]
)
def test_spoiled_input_is_used_or_refused(reader, count, monkeypatch):
    monkeypatch.setattr(readers, "MIDGAMES", (15,))
    monkeypatch.setattr(readers, "_scenario", lambda name, _: readers.box(name).ruleset.scenarios[0])
    for number in range(count):
        case = readers.make_case(reader, 0, number)
        outcome = judge(case, nullcontext())
        assert outcome.verdict != "finding", f"{case.change}\n{outcome.details}"


@pytest.mark.parametrize(
    ("name", "units"),
    [
        ("sitrep", {"apc": {"domain": "mine"}}),
        ("sitrep", {"fighter": {"submerges": True}}),
        ("starship-troopers", {"marauder": {"role": "charge"}}),
    ],
)
def test_a_unit_with_an_ability_never_meant_for_it_plays_on(name, units):
    outcome = judge(abilities.case(name, units, 1), nullcontext())
    assert outcome.verdict == "accepted", outcome.details


def refuse(_):
    raise BadInput("No.")


def spin_and_swallow(_):
    while True:
        try:
            sum(range(1000))
        except Exception:
            return


@pytest.mark.parametrize(
    ("use", "verdict", "kind"),
    [
        (str, "accepted", ""),
        (refuse, "refused", ""),
        (lambda _: {}["key"], "finding", "KeyError"),
        (spin_and_swallow, "finding", "TooSlow"),
    ],
)
def test_the_verdicts(use, verdict, kind):
    outcome = judge(readers.Case("", {}, use), cpu_limit(0.2))
    assert (outcome.verdict, outcome.kind.partition("-")[0]) == (verdict, kind)
