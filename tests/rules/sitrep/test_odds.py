import re
from collections import Counter
from fractions import Fraction
from math import sqrt
from random import Random

import pytest

from game.cli.position import _preview_lines
from game.engine.wording import percent
from game.rules.sitrep import odds as calculator
from game.rules.sitrep.forecast import matchup
from tests.rules.sitrep.positions import attack, position, rule, sea_attack
from tests.support import resume

EXACT = [
    ("infantry infantry artillery", "infantry infantry", ("11893747/15293005", "2752342/15293005", "646916/15293005")),
    ("tank tank", "infantry machine-gun", ("275/576", "41/96", "55/576")),
    ("helicopter tank", "infantry infantry", ("352/567", "1157/4347", "1474/13041")),
]
BATTLES = 500


def planned(attackers, defenders, **options):
    """The Allies, whose Helicopter is cheaper than their Tank, have moved into zastava."""
    game = position(
        seat="allies",
        allies=f"isthmus: {attackers}",
        opfor=f"zastava: {defenders}",
        owners={"isthmus": "allies"},
        options=options,
    )
    for unit in game.table.at("isthmus"):
        if unit.type == "paratrooper":
            game.act(f"board {unit.id} bomber-{unit.id[-1]}")
    game.act(*(f"move {unit.id} zastava" for unit in game.table.at("isthmus") if not unit.aboard))
    return game


def shown(game):
    return [outcome.chance for outcome in game.view().prompt.preview.outcomes]


def agrees_with_real_battles(game, zone):
    """Fights the pending battle under many seeds; each figure must be within four standard errors."""
    t, seat = game.table, game.seat
    expected = calculator.odds(t.firepower, matchup(t, zone, seat))
    results, losses = Counter(), []
    for seed in range(BATTLES):
        trial = game.copy()
        trial.recording, trial.state.seed = False, seed
        trial.act("fight-on")
        results[trial.view().prompt.text.split(" in ")[0]] += 1
        losses.append(sum(not attacking for attacking, _ in trial.table.data.battle.lost))
    for title, chance in (
        ("The attacker wins", expected.attacker_wins),
        ("The defender holds", expected.defender_wins),
    ):
        assert abs(results[title] / BATTLES - chance) < 4 * sqrt(chance * (1 - chance) / BATTLES)
    mean = sum(losses) / BATTLES
    spread = sqrt(sum((each - mean) ** 2 for each in losses) / BATTLES)
    assert abs(mean - expected.defender_losses[0]) < 4 * spread / sqrt(BATTLES)


@rule("odds", "d12")
@pytest.mark.parametrize("d12", [False, True])
@pytest.mark.parametrize(("attackers", "defenders", "chances"), EXACT)
def test_three_battles_to_the_fraction(attackers, defenders, chances, d12):
    assert shown(planned(attackers, defenders, d12=d12)) == [Fraction(chance) for chance in chances]


@rule("odds")
@pytest.mark.parametrize(
    ("attackers", "defenders", "chances"),
    [
        ("infantry", "tank " * 14, ["<1%", ">99%", "<1%"]),
        ("tank " * 14, "infantry", [">99%", "<1%", "<1%"]),
    ],
)
def test_a_battle_that_the_dice_could_still_turn_is_never_shown_as_certain(attackers, defenders, chances):
    game = planned(attackers, defenders)
    assert list(map(percent, shown(game))) == chances
    assert re.findall(r"[<>]?\d+%$", "\n".join(_preview_lines(game.view().prompt.preview)), re.M) == chances


@rule("odds")
@pytest.mark.parametrize(
    ("attackers", "defenders"),
    [
        *(battle[:2] for battle in EXACT),
        (
            "infantry tank fighter bomber bomber paratrooper paratrooper",
            "bunker antiaircraft machine-gun infantry fighter",
        ),
    ],
)
def test_the_odds_agree_with_battles_fought_by_the_engine(attackers, defenders):
    game = planned(attackers, defenders)
    game.act("end")
    agrees_with_real_battles(game, "zastava")


@rule("odds", "submarines")
def test_the_odds_agree_with_sea_battles():
    agrees_with_real_battles(
        sea_attack("submarine submarine submarine cruiser", "submarine carrier fighter"), "narrows"
    )


@rule("odds")
def test_expected_losses_of_a_tank_against_an_infantry():
    # A round ends it with chance 2/3: the Tank falls in 1/3 of all rounds, the Infantry in 1/2.
    game = attack("tank", "infantry")
    result = calculator.odds(game.table.firepower, matchup(game.table, "northgate", "opfor"))
    assert (result.attacker_losses, result.defender_losses) == ((0.5, 3.0), (0.75, 2.25))


@rule("odds")
def test_a_drop_on_a_bunker():
    # The Bunker cancels the drop's hit (1/3), and he lives through that round 2/3 of the time. After it,
    # Infantry beats Infantry 1/4 of the time, and 1/16 if the Bunker still has its hit to cancel.
    game = planned("bomber paratrooper", "bunker infantry")
    assert shown(game)[0] == Fraction(2, 3) * (Fraction(1, 3) * Fraction(1, 4) + Fraction(2, 3) * Fraction(1, 16))


@rule("odds")
def test_a_paratrooper_lost_in_the_drop_stays_lost():
    # The first round kills the Infantry 4/9 of the time. If not, he kills the Paratrooper 1/3 of the time.
    # One attacker then beats him 1/4 of the time, and two 157/232.
    game = planned("bomber paratrooper special-force", "infantry")
    later = Fraction(1, 3) * Fraction(1, 4) + Fraction(2, 3) * Fraction(157, 232)
    assert shown(game)[0] == Fraction(4, 9) + Fraction(5, 9) * later


@rule("odds")
def test_a_missile_and_a_strike_are_counted():
    # A Tank beats an Infantry half the time. The missile passes the gun 5/6 and hits 2/3; the strike hits 1/2.
    forces = {
        "opfor": "isthmus: tank silo missile helicopter special-force",
        "allies": "northgate: infantry antiaircraft",
    }
    game = position(**forces, owners={"isthmus": "opfor"})
    game.act("move tank-1 northgate", "launch missile-1 infantry-1")
    assert shown(game)[0] == 1 - Fraction(4, 9) * Fraction(1, 2)
    game.act("board special-force-1 helicopter-1", "strike special-force-1 infantry-1")
    assert shown(game)[0] == 1 - Fraction(4, 9) * Fraction(1, 2) * Fraction(1, 2)


@rule("odds")
def test_a_raid_on_the_bunker_is_counted():
    # One die does the 3 damage 2/3 of the time. A Tank beats an Infantry 1/2 of the time, and 1/4 in its Bunker.
    game = position(opfor="isthmus: tank bomber", allies="northgate: infantry bunker", owners={"isthmus": "opfor"})
    game.act("move tank-1 northgate", "raid bomber-1 bunker-1")
    assert shown(game)[0] == Fraction(2, 3) * Fraction(1, 2) + Fraction(1, 3) * Fraction(1, 4)


@rule("odds")
def test_floats_and_samples_agree_with_fractions(monkeypatch):
    game = planned(
        "infantry infantry artillery tank fighter bomber paratrooper",
        "bunker antiaircraft machine-gun infantry infantry tank",
    )
    forces = matchup(game.table, "zastava", "allies")

    def worked(**limits):
        for name, value in limits.items():
            monkeypatch.setattr(calculator, name, value)
        return calculator.odds.__wrapped__(game.table.firepower, forces)

    floats, exact, sampled = worked(), worked(MOST_FOR_FRACTIONS=99), worked(MOST_FOR_FRACTIONS=0, MOST_PAIRS=1)
    assert exact.attacker_wins + exact.defender_wins + exact.both_destroyed == 1
    assert (floats.margin, floats.attacker_wins) == (0, pytest.approx(float(exact.attacker_wins), abs=1e-7))
    assert 0 < abs(sampled.attacker_wins - exact.attacker_wins) < sampled.margin


@rule("odds")
@pytest.mark.parametrize("gun_worth", [5, 1], ids=["the gun outlasts its infantry", "the gun falls first"])
@pytest.mark.parametrize("drops", [0, 3])
def test_large_battles_agree_with_fractions_whatever_the_order_of_loss(monkeypatch, gun_worth, drops):
    game = planned(
        "infantry infantry artillery tank " + "bomber paratrooper " * drops,
        "bunker infantry infantry artillery tank fighter",
    )
    forces = matchup(game.table, "zastava", "allies")
    attackers = tuple(each._replace(worth=gun_worth) if each.type == "artillery" else each for each in forces.attackers)

    def figures(most_for_fractions):
        monkeypatch.setattr(calculator, "MOST_FOR_FRACTIONS", most_for_fractions)
        result = calculator.odds.__wrapped__(game.table.firepower, forces._replace(attackers=attackers))
        chances = (result.attacker_wins, result.defender_wins, result.both_destroyed, result.captures)
        return [*map(float, chances), *result.attacker_losses, *result.defender_losses]

    assert figures(0) == pytest.approx(figures(99), abs=1e-6)


@rule("odds")
@pytest.mark.parametrize("seed", range(40))
def test_arrays_agree_with_fractions_in_any_mix_of_forces(monkeypatch, seed):
    t, random = attack("tank", "infantry").table, Random(seed)
    at_sea = ["frigate", "cruiser", "carrier", "assault-ship", "fighter"]
    on_land = ["infantry", "paratrooper", "machine-gun", "artillery", "apc", "tank", "hovercraft", "fighter", "bomber"]
    kinds, begun = on_land if seed % 4 else at_sea, seed % 5 == 0

    def force(seat, dropping):
        units = [t.create(kind, seat, None) for kind in random.choices(kinds, k=random.randint(1, 6))]
        return tuple(sorted(t.troop(unit)._replace(dropped=dropping and unit.type == "paratrooper") for unit in units))

    attackers, defenders = force("allies", not begun), force("opfor", False)
    struck = tuple((troop, (Fraction(1, 2), Fraction(1, 3), Fraction(1, 6))) for troop in defenders[-(seed % 3) :][:2])
    fortified = kinds is on_land and not begun
    forces = calculator.Matchup(attackers, defenders, fortified, fortified, begun, struck, Fraction(seed % 2, 3))

    def figures(most_for_fractions):
        monkeypatch.setattr(calculator, "MOST_FOR_FRACTIONS", most_for_fractions)
        result = calculator.odds.__wrapped__(t.firepower, forces)
        chances = (result.attacker_wins, result.defender_wins, result.both_destroyed, result.captures)
        return [*map(float, chances), *result.attacker_losses, *result.defender_losses]

    assert figures(0) == pytest.approx(figures(99), abs=1e-12)


@rule("odds")
def test_twenty_a_side_are_worked_out_and_a_huge_battle_shows_its_margin():
    column = "infantry " * 8 + "artillery artillery tank tank tank apc apc lav mlrs fighter fighter bomber "
    garrison = "infantry " * 12 + "machine-gun machine-gun artillery tank tank tank helicopter fighter "
    column = column.replace("infantry infantry", "paratrooper paratrooper bomber bomber", 1)
    for size, sampled in ((1, False), (2, True)):
        game = planned(column * size, garrison * size + "bunker antiaircraft")
        assert ("±" in game.view().prompt.preview.lines[-1]) == sampled


@rule("odds")
def test_the_preview_counts_every_unit_picked():
    game = position(
        seat="allies", allies="isthmus: tank tank", opfor="zastava: infantry machine-gun", owners={"isthmus": "allies"}
    )
    move = resume(game).moment.offer("allies", "move").verb
    assert move.preview_together(["tank-1", "tank-2"], "zastava").outcomes[0].chance == Fraction(275, 576)


@rule("odds")
@pytest.mark.parametrize("tanks", range(9, 21))
def test_a_near_certainty_is_not_rounded_above_one(tanks):
    chances = shown(planned("tank " * tanks, "infantry"))
    assert 0.999 < chances[0] <= 1
    assert sum(chances) == pytest.approx(1, abs=1e-12)
