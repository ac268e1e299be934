"""Wherever a unit must go somewhere and cannot, the rule's fallback applies and play goes on."""

import pytest

from game.lab import audit
from game.rules.sitrep.orders import moves_left
from tests.rules.sitrep.positions import arrange, attack, owner, position, refused, rule, stow, there, until, where
from tests.support import jump, offered, pass_until, resume, start


def plays_on(game):
    """To the next power's turn, with nothing amiss on the way."""
    mover = game.table.phase.seat

    def reached(game):
        assert [*game.faults(), *audit.view_faults(game.view())] == []
        return game.table.phase.seat not in (mover, "")

    return pass_until(game, reached)


@rule("retreat")
def test_with_the_way_back_lost_the_attack_goes_on():
    game = attack("tank", "infantry")
    game.act("fight", dice=[6, 6])
    game.table.data.owners["isthmus"] = "allies"
    assert offered(resume(game)) == ["fight", "fight-on", "concede"]
    plays_on(game)


@rule("retreat", "paratrooper-drop")
def test_a_paratrooper_with_enemies_all_round_fights_on_and_aircraft_break_off():
    game = position(opfor="bereg: bomber paratrooper fighter", allies="chalk-coast: infantry")
    game.act("board paratrooper-1 bomber-1", "move bomber-1 chalk-coast", "move fighter-1 chalk-coast", "end")
    game.act("fight", dice=[6] * 3)
    assert not any(action.startswith("retreat") for action in offered(game))
    game.act("break-off")
    assert where(plays_on(game), "fighter-1") in game.table.lands_of("opfor")


@rule("retreat", "sea-units")
def test_a_ship_with_every_sea_hostile_fights_where_it_is():
    seas = arrange().table.seas_by("narrows")
    game = position(opfor="narrows: destroyer", allies=";".join(f"{sea}: destroyer" for sea in ("narrows", *seas)))
    game.act("end")
    game.act("fight", dice=[6, 6])
    assert offered(game) == ["fight", "fight-on", "concede"]
    plays_on(game)


@rule("amphibious-assault")
def test_a_landing_that_cannot_pass_the_sea_stays_aboard():
    game = stow(
        position(opfor="bereg: tank; south-strait: assault-ship", allies="narrows: frigate"), "tank-1", "assault-ship-1"
    )
    game.act("move assault-ship-1 narrows", "move tank-1 chalk-coast", "end")
    game.act("fight", dice=[6])
    game.act("retreat south-strait")
    assert plays_on(game).table.pieces["tank-1"].aboard == "assault-ship-1"
    assert owner(game, "chalk-coast") == "allies"


@rule("sea-transport", "hovercraft-move")
@pytest.mark.parametrize("cargo", ["tank", "hovercraft"])
def test_cargo_with_every_coast_hostile_stays_aboard(cargo):
    coasts = arrange().table.lands_by("narrows")
    game = arrange(opfor=f"bereg: {cargo}; narrows: assault-ship", owners=dict.fromkeys(coasts, "allies"))
    jump(stow(game, f"{cargo}-1", "assault-ship-1"), "noncombat-move")
    assert not any(action.startswith(f"move {cargo}-1") for action in offered(game))
    assert where(plays_on(game), f"{cargo}-1") == "narrows"


@rule("air-units")
def test_an_aircraft_with_no_field_in_range_is_lost():
    game = arrange(opfor="farwood: helicopter")
    game.table.update(
        game.table.pieces["helicopter-1"], route=("bereg", "narrows", "chalk-coast", "alder-vale", "farwood")
    )
    assert where(plays_on(jump(game, "noncombat-move")), "helicopter-1") is None


@rule("carriers")
def test_aircraft_whose_carrier_sinks_with_no_friendly_coast_are_lost():
    coasts = arrange().table.lands_by("narrows")
    game = position(
        opfor="bereg: silo missile", allies="narrows: carrier fighter", owners=dict.fromkeys(coasts, "opfor")
    )
    game.table.update(game.table.pieces["carrier-1"], damage=1)
    resume(game).act("launch missile-1 carrier-1", "end", dice=[1])
    assert there(plays_on(game), "narrows") == []
    assert where(game, "fighter-1") is None


@rule("carriers")
def test_an_aircraft_that_ditches_ashore_has_its_whole_move_next_turn():
    game = position(opfor="bereg: silo missile", allies="narrows: carrier fighter")
    game.table.update(game.table.pieces["carrier-1"], damage=1)
    resume(game).act("launch missile-1 carrier-1", "end", dice=[1])
    fighter = plays_on(game).table.pieces["fighter-1"]
    assert (owner(game, fighter.at), moves_left(game.table, fighter)) == ("allies", 4)


@rule("placement")
@pytest.mark.parametrize("kind", ["infantry", "frigate", "bunker", "mine"])
def test_what_has_no_site_waits_for_the_next_turn(kind):
    game = arrange()
    t = game.table
    t.data.taken += t.lands_of("opfor")
    new = t.create(kind, "opfor", None)
    assert plays_on(jump(game, "placement")).table.pieces[new.id].at is None


@rule("placement")
def test_a_ship_is_placed_even_when_every_sea_is_hostile():
    seas = arrange().table.seas_by("port-azov")
    game = arrange(opfor="port-azov: minor-complex", allies=";".join(f"{sea}: destroyer" for sea in seas))
    game.table.create("frigate", "opfor", None)
    jump(game, "placement").act("place-all")
    assert where(plays_on(game), "frigate-1") in seas


@rule("purchase", "capitals")
def test_a_power_with_no_land_and_no_units_is_passed_over():
    game = arrange("the-day-after")
    t = game.table
    t.remove(t.pieces["idle-russia"])
    t.data.owners.update(dict.fromkeys(t.lands_of("russia"), "nato"))
    assert jump(game, "purchase").seat == "united-states"


@rule("deployment")
def test_a_ship_with_every_home_sea_held_stays_where_it_is():
    game = start("sitrep", "the-strait", deploy=True)
    t = game.table
    for sea in t.theatre.seas - {"east-sound"}:
        t.create("submarine", "allies", sea)
    assert refused(resume(game), "deploy frigate-1 narrows") == "deployment"
    assert not any(action.startswith("deploy frigate-1") for action in offered(game))
    assert where(until(game, "purchase"), "frigate-1") == "east-sound"


@rule("special-force-target", "cruise-missile")
def test_a_missile_whose_target_falls_to_a_strike_is_wasted():
    game = position(opfor="zastava: helicopter special-force silo missile", allies="northgate: tank")
    game.act("board special-force-1 helicopter-1", "strike special-force-1 tank-1", "launch missile-1 tank-1")
    game.act("end", dice=[1, 6])
    missile = next(counter for counter in game.view().counters if counter.id == "missile-1")
    assert "Its target is gone" in missile.look.notes
    assert where(plays_on(game), "missile-1") is None


@rule("bombing", "sabotage")
def test_missions_against_a_piece_that_was_edited_away_come_to_nothing():
    game = position(opfor="zastava: helicopter special-force bomber", allies="northgate: bunker")
    game.act("board special-force-1 helicopter-1", "strike special-force-1 bunker-1", "raid bomber-1 bunker-1")
    game.table.remove(game.table.pieces["bunker-1"])
    assert where(plays_on(resume(game)), "bomber-1") in game.table.lands_of("opfor")
