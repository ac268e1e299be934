"""Options, and the sequence of play."""

import pytest
from pydantic import ValidationError

from game.board import BadInput
from game.engine import Option
from game.engine.schema import Phase
from game.engine.sequence import lay_out
from tests import toy

CHOICES = {"usa": "", "china": "", "europe": ""}


@pytest.mark.parametrize(
    ("option", "given", "value"),
    [
        ({}, "Yes", True),
        ({}, "off", False),
        ({"type": "number", "default": "3"}, " 12", 12),
        ({"type": "choice", "default": "usa", "choices": CHOICES}, "CHINA", "china"),
        ({"type": "several", "default": "", "choices": CHOICES}, "europe, usa", ("usa", "europe")),
    ],
)
def test_an_option_reads_what_people_type(option, given, value):
    assert Option(title="", **option).parse(given) == value


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"fgo": True}, "no option 'fgo'. Did you mean 'fog'"),
        ({"fog": "maybe"}, "neither true nor false"),
        ({"turn_limit": 501}, "from 0 to 500"),
        ({"turn_limit": "-1"}, "from 0 to 500"),
        ({"flaw": "crush"}, "Did you mean 'crash'"),
    ],
)
def test_a_bad_option_is_refused_with_its_cause(options, cause):
    with pytest.raises(BadInput, match=cause):
        toy.start(**options)


def test_too_few_choices_and_an_illegal_default_are_refused():
    with pytest.raises(ValueError, match="from 2 to 3, not 1"):
        Option(title="", type="seats", default="usa,china", choices=CHOICES, least=2).parse("usa,usa")
    with pytest.raises(ValidationError):
        Option(title="", type="number")


def test_players_overrule_the_scenario_which_overrules_the_ruleset():
    games = toy.start(), toy.start("drill"), toy.start("drill", BETS=False)
    assert [game.setup.options["bets"] for game in games] == [False, True, False]
    assert [toy.start(turn_limit=limit).setup.turn_limit for limit in (0, 3)] == [8, 3]


def test_the_sequence_is_laid_out_for_the_seats_and_options_in_play():
    def step(name, **more):
        return Phase(title=name.title(), step=name, **more)

    fight = Phase(title="Fight", rule="7", from_turn=2, phases=(step("aim"), step("fire", rule="7.2")))
    phases = [
        step("weather", option="storms"),
        step("tribute", seat="green"),
        Phase(each_seat=True, phases=(step("build", only_for=("blue",)), fight, step("reply", seat="red"))),
        step("score", option="points"),
    ]
    slots = lay_out(phases, ("red", "blue"), {"storms": False, "points": True})
    assert [(each.step, each.heading, each.seat, each.player_turn, each.from_turn, each.rule) for each in slots] == [
        ("aim", "Fight", "red", "red", 2, "7"),
        ("fire", "Fight", "red", "red", 2, "7.2"),
        ("reply", "Reply", "red", "red", 0, ""),
        ("build", "Build", "blue", "blue", 0, ""),
        ("aim", "Fight", "blue", "blue", 2, "7"),
        ("fire", "Fight", "blue", "blue", 2, "7.2"),
        ("reply", "Reply", "red", "blue", 0, ""),
        ("score", "Score", "", "", 0, ""),
    ]


def test_other_seats_turns_fold_into_one_tab():
    tabs = toy.start(bets=True).view().phases
    assert [(tab.title, tab.current) for tab in tabs] == [("Orders", True), ("Blues", False), ("Bets", False)]


def test_what_is_fixed_is_worked_out_once_for_a_setup():
    asked = []
    setup = toy.start().setup

    def survey(given):
        asked.append(given)
        return []

    assert setup.fixed(survey) is setup.fixed(survey)
    assert asked == [setup]
