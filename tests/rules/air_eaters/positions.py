"""Small positions for the rule tests."""

import pytest

from game.rules.air_eaters.table import Unit
from tests import support

SEA, OTHER_SEA = "1323", "1316"
WILDS, NEAR_WILDS = "1616", "1716"
"""Neighbouring inland hexes of the Sahara, with no industry or oil."""

# A phase with nothing to do passes by itself, so each gets a unit far away that could still act.
_BYSTANDERS = {
    "deployment": ["converter 2616"],
    "transport": ["lb 2616"],
    "crawlers": ["crawler 2616"],
    "terran-movement": ["lt 2616"],
    "landers": ["lander 2616"],
    "aliens-fire": ["crawler 2616"],
    "terrans-fire": ["lb 2616", "base 2616"],
}


def rule(*ids):
    return pytest.mark.rule("air-eaters", *ids)


def arrange(*units, ledger=None, **options):
    """An empty Earth under the Mothership and its Base (`base-0`), plus `type[:nation] place [deployed]` each."""
    game = support.start("air-eaters", "basic", **options)
    t = game.table
    for unit in list(t.pieces.values()):
        if unit.type != "mothership":
            t.remove(unit)
    t.put(Unit("base-0", "base", "aliens", "mothership", deployed=True))
    for unit in units:
        kind, place, *deployed = unit.split()
        kind, _, nation = kind.partition(":")
        t.add(kind, place, nation=nation or ("us" if kind == "army" else ""), deployed=bool(deployed))
    for name, value in (ledger or {}).items():
        setattr(t.data, name, value)
    return game


def begin(game, step, turn=2, dice=()):
    t = game.table
    for bystander in _BYSTANDERS.get(step, ()):
        kind, place = bystander.split()
        t.put(Unit(f"idle-{kind}", kind, t.ruleset.units[kind].side, place))
    return support.jump(game, step, turn=turn, dice=dice)


def position(step, *units, turn=2, dice=(), ledger=None, **options):
    return begin(arrange(*units, ledger=ledger, **options), step, turn, dice)


def lose_mothership(game):
    game.table.destroy(game.table.pieces["mothership"], "10.1")
    return game


def skip_to(game, step):
    """Closes every decision on the way."""
    return support.pass_until(game, lambda game: game.table.phase.step == step)


def where(game, unit):
    """None once it is gone."""
    piece = game.state.pieces.get(unit)
    return piece and piece.at


def targets(game, verb, subject=""):
    return set(game.moment.offer(game.seat, verb).targets(subject))


def preview_of(game, verb, subject, target):
    preview = game.moment.offer(game.seat, verb).preview(subject, target)
    return " ".join([preview.title, *preview.lines])


def barred(game, action):
    """The rule by which the action is refused."""
    return support.refusal(game, action).rule


def track(game, name):
    return next(track.value for track in game.view().tracks if track.name == name)


def rolls(game):
    return [event for event in game.view().log if event.kind == "rolled"]


def ruin(game, **working):
    """Devastates all industry but what is named, as `h1117=2`."""
    for place, units in game.table.earth.industry.items():
        if lost := units - working.get(f"h{place}", 0):
            game.table.data.lost_industry[place] = lost
    return game
