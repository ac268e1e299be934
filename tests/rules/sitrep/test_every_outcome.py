"""Each kind of shown odds, against every way that the dice can fall in the real combat code."""

from collections import Counter
from fractions import Fraction

import pytest

from game.engine import Role, RollNeeded
from game.rules.sitrep.forces import attackers, bound_for
from tests.rules.sitrep.positions import position, rule, stow


def falls(game, action, dice=()):
    """Each game that may follow, with its chance. A plain shot is tried by its last hit and its first miss."""
    trial = game.copy()
    trial.recording = False
    try:
        trial.act(action, dice=dice, real_dice=True)
    except RollNeeded as roll:
        faces = dict.fromkeys(range(1, roll.sides + 1), 1)
        if roll.needs and "dropping" not in roll.purpose:
            needs = int(roll.needs.split("–")[-1])
            faces = {needs: needs, needs + 1: roll.sides - needs}
        for face, count in faces.items():
            for after, chance in falls(game, action, (*dice, face)):
                yield after, chance * Fraction(count, roll.sides)
    else:
        yield trial, Fraction(1)


def standing(game):
    battle, state = game.table.data.battle, game.state
    return frozenset(state.pieces.values()), tuple(state.steps), battle and (battle.rounds > 0, battle.shielded)


def endings(game, verdict, known):
    """The chance of each verdict once the Combat phase has been fought with every suggestion."""
    if game.table.phase.step not in ("combat-move", "combat"):
        return {verdict(game): Fraction(1)}
    if (key := standing(game)) not in known:
        verbs = [offer.verb for offer in game.moment.decision_offers]
        suggested = [verb.name for verb in verbs if verb.role in (Role.DEFAULT, Role.CLOSE)]
        verb = suggested[0] if suggested else f"aim {verbs[0].targets('')[0]}"
        chances, again = Counter(), 0
        for after, chance in falls(game, verb):
            if standing(after) == key:
                again += chance
            else:
                for result, share in endings(after, verdict, known).items():
                    chances[result] += chance * share
        known[key] = {result: chance / (1 - again) for result, chance in chances.items()}
    return known[key]


def shown(game, action):
    before = game.state.copy()
    verb, subject, target = action.split()
    preview = game.moment.offer("opfor", verb).preview(subject, target)
    assert game.state == before
    return {outcome.label: outcome.chance for outcome in preview.outcomes}


DROP = ["board paratrooper-1 bomber-1", "move bomber-1 northgate"]
STRIKE = ["board special-force-1 helicopter-1", "strike special-force-1 infantry-1"]


@rule("odds")
@pytest.mark.parametrize(
    ("ours", "theirs", "orders", "options"),
    [
        (
            "isthmus: infantry artillery",
            "northgate: infantry bunker",
            ["move infantry-1 northgate", "move artillery-1 northgate"],
            {},
        ),
        (
            "isthmus: tank fighter",
            "northgate: machine-gun antiaircraft",
            ["move fighter-1 northgate", "move tank-1 northgate"],
            {"single_burst": True},
        ),
        ("isthmus: bomber paratrooper", "northgate: infantry tank antiaircraft bunker", DROP, {"d12": True}),
        (
            "isthmus: tank helicopter special-force silo missile",
            "northgate: infantry artillery",
            [*STRIKE, "launch missile-1 artillery-1", "move tank-1 northgate"],
            {},
        ),
        (
            "isthmus: tank bomber",
            "northgate: infantry bunker antiaircraft",
            ["raid bomber-1 bunker-1", "move tank-1 northgate"],
            {},
        ),
        (
            "south-strait: submarine frigate",
            "narrows: cruiser",
            ["move submarine-1 narrows", "move frigate-1 narrows"],
            {},
        ),
        ("south-strait: submarine", "narrows: carrier fighter", ["move submarine-1 narrows"], {}),
        (
            "bereg: tank; narrows: assault-ship",
            "chalk-coast: infantry",
            ["move tank-1 narrows", "move tank-1 chalk-coast"],
            {},
        ),
    ],
    ids=["support", "guns and air support", "drop", "strike and missile", "raid", "ships", "torpedoes", "landing"],
)
def test_an_attack(ours, theirs, orders, options):
    game = position(opfor=ours, allies=theirs, owners={"isthmus": "opfor"}, options=options)
    game.act(*orders[:-1])
    card = shown(game, orders[-1])
    game.act(orders[-1])
    assert {outcome.label: outcome.chance for outcome in game.view().prompt.preview.outcomes} == card
    t, zone = game.table, orders[-1].split()[-1]
    force = [unit.id for unit in (*attackers(t, zone, "opfor"), *bound_for(t, zone, "opfor"))]
    defenders = [unit.id for unit in t.defenders(zone, "opfor")]

    def verdict(game):
        # A Fighter that outlives its Carrier flies off, and so is looked for anywhere.
        if any(name in game.table.pieces for name in defenders):
            return "Defender wins"
        return "Attacker wins" if any(name in game.table.pieces for name in force) else "Both destroyed"

    assert endings(game, verdict, {}) == {label: chance for label, chance in card.items() if chance}


@rule("odds", "special-force-target")
@pytest.mark.parametrize("team", [1, 2, 3])
@pytest.mark.parametrize("target", ["frigate", "cruiser"])
def test_a_strike(team, target):
    game = position(opfor="bereg:" + " helicopter special-force" * team, allies=f"narrows: {target}")
    for number in range(1, team + 1):
        game.act(f"board special-force-{number} helicopter-{number}")
        card = shown(game, order := f"strike special-force-{number} {target}-1")
        game.act(order)
    real = endings(game, lambda g: "Target survives" if f"{target}-1" in g.table.pieces else "Target destroyed", {})
    assert real == {label: chance for label, chance in card.items() if chance}


@rule("odds", "cruise-missile", "bombing")
@pytest.mark.parametrize("gun", ["", "antiaircraft"])
@pytest.mark.parametrize(
    "order",
    ["launch missile-1 tank-1", "launch missile-1 bunker-1", "raid bomber-1 bunker-1", "raid bomber-1 airbase-1"],
)
def test_a_missile_or_a_raid(order, gun):
    game = position(opfor="zastava: silo missile bomber", allies=f"northgate: tank bunker airbase {gun}")
    card = shown(game, order)
    game.act(order)
    real = Counter()
    for after, chance in falls(game, "end"):
        target = after.table.pieces.get(order.split()[-1])
        downed = any(event.text.endswith("shot down") for event in after.last_events)
        real["Shot down" if downed else "Hit" if not target else "1–6 damage" if target.damage else "Missed"] += chance
    assert real == card


def small_print(game):
    """What the card of the last order says that it assumes, and what the list of attacks does."""
    view = game.view()
    card = [line.removeprefix("Counted as if ") for line in view.prompt.preview.lines if "as if" in line]
    listed = str(next(panel for panel in view.panels if panel.title == "Planned attacks"))
    assert all(assumed in listed for assumed in card)
    assert ("as if" in listed) == bool(card)
    return card


@rule("odds", "submarines")
@pytest.mark.parametrize(
    ("ours", "theirs"), [("submarine", "destroyer"), ("destroyer", "submarine"), ("destroyer", "frigate")]
)
def test_the_odds_say_that_no_submarine_submerges(ours, theirs):
    game, applies = position(opfor=f"south-strait: {ours}", allies=f"narrows: {theirs}"), "submarine" in (ours, theirs)
    game.act(f"move {ours}-1 narrows")
    assert small_print(game) == ["no Submarine submerges"] * applies
    game.act("end")
    assert ("as if no Submarine submerges" in str(game.view().prompt.form)) == applies


@rule("odds", "amphibious-assault")
@pytest.mark.parametrize(
    ("hazard", "assumed"),
    [
        ("", []),
        ("mine", ["the mine on the beach hits nobody"]),
        ("; narrows: frigate", ["the whole landing gets through the sea battle"]),
    ],
)
def test_the_odds_say_what_might_stop_a_landing(hazard, assumed):
    game = position(opfor="bereg: tank fighter; narrows: assault-ship", allies=f"chalk-coast: infantry {hazard}")
    stow(game, "tank-1", "assault-ship-1").act("move tank-1 chalk-coast")
    assert small_print(game) == assumed
    lines = game.moment.offer("opfor", "move").preview("fighter-1", "chalk-coast").lines
    assert [line for line in lines if "as if" in line] == [f"Counted as if {each}" for each in assumed]


@rule("odds", "mines", "opening-fire", "special-force-retreat")
def test_the_odds_name_the_mine_and_the_choices_that_they_take_as_made():
    forces = {
        "opfor": "isthmus: fighter tank helicopter special-force",
        "allies": "northgate: infantry machine-gun mine",
    }
    game = position(**forces, owners={"isthmus": "opfor"})
    preview = game.moment.offer("opfor", "move").preview_together(["fighter-1", "tank-1"], "northgate")
    assert "Counted as if no mine hits" in preview.lines
    game.act(*STRIKE, "move fighter-1 northgate", "move tank-1 northgate", dice=[6])
    assert small_print(game) == ["the Machine Gun picks aircraft", "the Special Forces pull out"]
