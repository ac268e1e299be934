"""Chapter five: boats, casualties, digging, listening and gas."""

import pytest

from game.rules.starship_troopers import victory
from game.rules.starship_troopers.state import Flight
from tests.rules.starship_troopers.positions import Play, Position, rule


@rule("5.B.1")
def test_beacons_are_planned_in_secret():
    p = Play("5A").until("terran", "flight-plan")
    assert p.targets("arrive", "boat-1") == [str(turn) for turn in range(5, 14)]
    p.act("beacon boat-1 M-20", "arrive boat-1 7", "end")
    assert p.data.flights["boat-1"] == Flight(7, "M-20")
    assert p.marks("terran", "M-20")
    assert "beacon" not in [mark.symbol for mark in p.marks("arachnid", "M-20")]
    assert "Boats" not in [panel.title for panel in p.game.view("arachnid").panels]


@rule("5.B.2", "5.B.3", "5.D.1")
def test_the_beacon_scatters_and_the_boat_follows_a_turn_later():
    p = Position("6")
    p.add("scout", "A-1")
    rider = p.add("combat-engineer", None, carrier="boat-1")
    p.data.flights["boat-1"] = Flight(2, "M-20")
    p.begin("terran", "movement", turn=2).act("end", dice=[1, 6])
    assert p.until("terran", "movement", 3).sees("arachnid", "M-14") == ["beacon"]
    assert (p.act("end").sees("arachnid", "M-14"), p[rider].at) == (["boat"], "M-14")


@rule("5.B.2")
def test_a_beacon_stops_at_the_edge():
    p = Position("6")
    p.data.flights["boat-2"] = Flight(2, "M-3")
    assert p.begin("terran", "movement", turn=2, dice=[1, 6]).sees("terran", "M-1") == ["beacon"]


@rule("5.B.4", "5.B.5", "5.C.4")
def test_the_boat_leaves_with_everyone_in_its_hex():
    p = Position("6")
    boat = p.boat("boat-2", "M-20", 1)
    waiting = [*p.several(30, "marauder", "M-20"), p.add("scout", "M-20", damage="WIA"), p.add("air-car", "M-20")]
    runner, late = p.add("talent", "M-19"), p.add("scout", "M-19")
    assert p.begin("terran", "movement", turn=3).refused(f"move {waiting[0]} M-21") == "5.B.4"
    p.act(f"move {runner} M-20", "end")
    assert {p[name].fate for name in (*waiting, runner, boat)} == {"retrieved"}
    assert p[late].at == "M-19"


@rule("5.C.3", "5.D.2")
def test_passengers_get_out_and_move_while_a_casualty_goes_aboard():
    p = Position("6")
    boat = p.boat("boat-1", "M-20", 2)
    walker, stayer = p.several(2, "combat-engineer", "M-20", carrier=boat)
    casualty = p.add("scout", "M-20", damage="WIA")
    p.begin("terran", "movement", turn=4).act(f"move {walker} M-23", "end")
    assert [p[name].at for name in (walker, stayer, casualty, boat)] == ["M-23", "M-20", None, None]


@rule("5.C.3")
def test_the_terran_is_warned_before_a_landing_boat_takes_an_able_trooper_away():
    p = Position("6")
    p.add("combat-engineer", "M-20", carrier=p.boat("boat-1", "M-20", 2))
    man = p.add("scout", "M-20")
    assert "1 able unit away" in p.begin("terran", "movement", turn=4).warning("end")
    assert p.act(f"move {man} M-21").warning("end") is None


@rule("3.C.2", "5.B.4")
def test_a_proximity_charge_among_enemies_goes_off_as_the_boat_leaves():
    p = Position("6")
    p.boat("boat-2", "M-20", 1)
    man, enemy = p.add("marauder", "M-20", gear=("dap",)), p.up("warrior-a1", "M-20")
    p.begin("terran", "movement", turn=3).act(f"plant {man} dap").act("end", dice=[3])
    assert (p[man].fate, p[enemy].fate) == ("retrieved", "destroyed")


@rule("5.E.1", "5.F.5")
def test_the_stranded_and_the_captured_score_triple():
    p = Position("2", full=True)
    p.add("command", "M-20", damage="WIA")
    p.add("scout", None, fate="captured", damage="WIA")
    p.add("marauder", "M-20", damage="KIA")
    p.add("marauder", None, fate="retrieved")
    assert victory.total(victory.scores(p.t, "referee", final=True), "arachnid") == 3 * 7 + 3 * 2 + 4


def stretcher(*kinds):
    p = Position("5A")
    casualty = p.add("marauder", "M-20", damage="WIA")
    return p, casualty, [p.add(kind, "M-20", gear=("he-launcher", "dap")) for kind in kinds]


@rule("5.E.2")
def test_a_lone_bearer_loses_a_turn_and_any_hit_on_him_kills_his_casualty():
    p, casualty, (bearer,) = stretcher("marauder")
    gun, late = p.up("heavy-weapon-a", "M-27"), p.add("scout", "M-19")
    p.begin("terran", "movement").act(f"move {late} M-20")
    assert p.refused(f"lift {late} {casualty}") == "5.E.2"
    p.act(f"lift {bearer} {casualty}")
    assert p.refused(f"move {bearer} M-21") == p.refused(f"plant {bearer} dap") == "5.E.2"
    p.until("terran", "movement", 2).act(f"move {bearer} M-26").until("terran", "fire")
    assert (p[casualty].at, p.refused(f"aim {bearer} M-27")) == ("M-26", "5.E.2")
    assert p.until("arachnid", "fire").shell(gun, "M-26", 1)[casualty].damage == "KIA"


@rule("5.E.2")
def test_two_bearers_move_at_once_at_half_the_slower_rate():
    p, casualty, (slow, fast) = stretcher("marauder", "scout")
    gun = p.up("heavy-weapon-a", "M-27")
    p.begin("terran", "movement").act(f"lift {slow} {casualty}", f"lift {fast} {casualty}")
    assert p.refused(f"move {fast} M-24") == "1.C.2"
    p.act(f"move {fast} M-23")
    assert [p[name].at for name in (casualty, slow, fast)] == ["M-23"] * 3
    assert len(p.until("arachnid", "fire").shell(gun, "M-23", 1, 1, 2).rolls) == 3
    assert p[casualty].damage == "WIA"


@rule("5.E.2")
def test_a_fallen_bearer_stops_the_pair_until_the_other_carries_alone():
    p, casualty, (able, fallen) = stretcher("marauder", "marauder")
    p.set(casualty, carrier=able, helper=p.set(fallen, damage="WIA"))
    assert p.begin("terran", "movement").refused(f"move {able} M-21") == "5.E.2"
    p.act(f"lift {able} {casualty}").until("terran", "movement", 2).act(f"move {able} M-22", f"set-down {able}")
    assert (p[casualty].at, p[casualty].carrier, p[fallen].at) == ("M-22", "", "M-20")


@rule("5.F.1", "5.F.2", "5.F.3")
def test_a_worker_carries_a_wounded_man_into_a_breach():
    p = Position("5A")
    p.breach("V-16")
    wounded, dazed = p.add("marauder", "V-17", damage="WIA"), p.add("marauder", "V-17", stunned=1)
    worker, disrupted, late = (
        p.up("worker-a1", "V-17"),
        p.set(p.up("worker-a2", "V-17"), stunned=1),
        p.up("worker-a3", "V-18"),
    )
    p.begin("arachnid", "movement").act(f"move {late} V-17")
    assert p.offers("seize") == [f"{worker} {wounded}"]
    assert (p.refused(f"seize {worker} {dazed}"), p.refused(f"seize {disrupted} {wounded}")) == ("5.F.1", "1.G.4")
    assert p.act(f"seize {worker} {wounded}")[wounded].at == "V-17"
    assert p.act(f"move {worker} V-16")[wounded].fate == "captured"


@rule("5.F.3")
def test_a_captor_takes_his_captive_down_a_breach_that_opened_under_him():
    p = Position("5A")
    worker = p.up("worker-a1", "V-12")
    captive = p.add("scout", "V-12", damage="WIA", carrier=worker)
    p.breach("V-12")
    assert p.begin("arachnid", "special").act(f"retreat {worker}")[captive].fate == "captured"


@rule("5.F.4")
def test_killing_the_captor_frees_the_captive():
    p = Position("5A")
    worker, rescuer = p.up("worker-a1", "M-20"), p.add("marauder", "M-20")
    captive = p.add("scout", "M-20", damage="WIA", carrier=worker)
    p.begin("terran", "close-combat").fight([rescuer], [worker], 6)
    assert (p[captive].at, p[captive].carrier, p[captive].damage) == ("M-20", "", "WIA")


@rule("5.G.1", "5.G.2", "5.G.3")
def test_digging_is_one_straight_stretch_of_up_to_two_hexes_from_the_engineer():
    assert not Position("4").begin("arachnid", "special").offers("dig")
    p = Position("5A")
    p.set("engineer-b", at="X-6")
    p.begin("arachnid", "special")
    assert p.refused("dig engineer-a V-19") == p.refused("dig engineer-a W-18") == "5.G.3"
    assert p.refused("dig engineer-b V-7") == p.refused("dig engineer-b W-6") == "2.B.3"
    p.act("dig engineer-a V-18")
    assert (p.data.burrows["V-17"].links, p.refused("dig engineer-a W-17")) == (("V-16", "V-18"), "5.G.1")


@rule("5.G.4", "5.G.5", "5.G.7")
def test_an_engineer_digs_under_a_charge_and_goes_down_the_new_tunnel():
    p = Position("5A")
    p.charge("V-17")
    p.begin("arachnid", "special").act("dig engineer-a V-18").until("arachnid", "movement")
    assert p.act("crawl engineer-a V-18")["engineer-a"].at == "V-18"


@rule("5.G.6")
@pytest.mark.parametrize("order", [1, -1])
def test_digging_and_repair_exclude_each_other(order):
    p = Position("5A")
    p.t.rework("V-15", collapsed=True)
    first, second = ["dig engineer-a V-18", "repair engineer-a V-15"][::order]
    assert p.begin("arachnid", "special").act(first).refused(second) == "5.G.6"


@rule("5.H.5")
@pytest.mark.parametrize(
    ("place", "wrecked", "distance"),
    [("V-16", "", 0), ("V-20", "", 4), ("V-21", "", None), ("V-19", "V-16", 4), ("V-1", "", None)],
)
def test_a_listener_hears_the_nearest_intact_tunnel_but_no_cell(place, wrecked, distance):
    p = Position("5A")
    man = p.add("scout", place, gear=("listener",))
    if wrecked:
        p.set("engineer-a", at="V-10")
        p.t.rework(wrecked, collapsed=True)
    assert p.begin("terran", "special").act(f"listen {man}").data.soundings[0].distance == distance


@rule("5.H.2", "5.H.4", "5.H.6")
def test_a_listener_stays_still_shows_his_device_and_overhears_digging():
    p = Position("5A")
    man, idle = p.add("scout", "V-21", gear=("listener", "dap")), p.add("scout", "V-19", gear=("listener",))
    p.begin("terran", "special").act(f"listen {man}").until("terran", "movement")
    assert p.refused(f"move {man} V-22") == p.refused(f"plant {man} dap") == "5.H.4"
    badges = {counter.id: counter.look.face.badge for counter in p.game.view("arachnid").counters}
    assert (badges[man], badges[idle]) == ("LD", "")
    p.until("arachnid", "special").act("dig engineer-a V-18")
    assert [line for line in p.log("terran") if "digging" in line] == ["Scout hears digging 3 hexes away."]


@rule("5.H.3", "5.H.7")
def test_a_stunned_trooper_cannot_listen_but_can_pass_the_device_on():
    p = Position("5A")
    dazed, fit = p.add("scout", "M-20", gear=("listener",), stunned=1), p.add("scout", "M-20")
    assert p.begin("terran", "special").refused(f"listen {dazed}") == "1.G.4"
    assert p.act(f"transfer {dazed} {fit}", "give listener", "end").offers("listen") == [fit]


@rule("5.I.1", "5.I.2", "5.I.4")
def test_gas_down_a_breach_kills_what_breathes_in_the_tunnel():
    p = Position("5A")
    p.breach("V-12", "V-16")
    man, above = p.add("marauder", "V-12", gear=("gas", "gas")), p.up("warrior-a1", "V-12")
    p.begin("terran", "movement").act(f"plant {man} gas", f"move {man} V-13")
    p.until("arachnid", "special").act("swarm all V-16").until("arachnid", "movement")
    assert [p[name].at for name in (above, "warrior-a2", "worker-a1", "heavy-weapon-a")] == ["V-12", None, None, "V-16"]
    assert p.act("crawl engineer-a V-8")["engineer-a"].fate == "destroyed"
    assert victory.total(victory.scores(p.t, "terran"), "terran") == 0
    assert victory.total(victory.scores(p.t, "arachnid"), "terran") == 4 + 5


@rule("5.I.3")
@pytest.mark.parametrize("mined", [False, True])
def test_gas_with_a_demolition_spoils_repairs_unless_a_charge_goes_off_too(mined):
    p = Position("5A")
    p.add("gas", "V-15", owner=p.add("marauder", "M-20"), face_down=True)
    if mined:
        p.charge("V-15")
    p.blow("V-15", dice=[1] * mined).until("arachnid", "special")
    assert p.offers("repair") == ["engineer-a V-15"] * mined


@rule("5.I.1", "5.I.3")
def test_gas_dropped_on_open_ground_waits_for_a_demolition():
    p = Position("5A")
    man = p.add("marauder", "V-7", gear=("gas",))
    assert "HE demolition" in p.begin("terran", "movement").warning("plant", man, "gas")
    p.act(f"plant {man} gas")
    assert (p.data.gas, p["brain-a"].at, p.sees("arachnid", "V-7").count(None)) == ([], "V-6", 1)
    assert p.blow("V-7")["brain-a"].fate == "destroyed"


@rule("5.I.3", "4.B.3", "6.F.1")
def test_a_demolition_does_not_let_gas_into_a_cell():
    p = Position("5A")
    p.breach("V-16")
    p.add("gas", "V-6", owner=p.add("marauder", "M-20"), face_down=True)
    assert (p.blow("V-6")["brain-a"].at, "gas below" in p.game.view("terran").describe("V-6")) == ("V-6", True)
    assert p.until("arachnid", "special").act("surface warrior-a1 V-16")["warrior-a1"].at == "V-16"


@rule("5.I.3")
def test_gas_over_solid_rock_does_not_poison_a_later_tunnel_until_it_is_dropped_in():
    p = Position("5A")
    man = p.add("marauder", "V-18", gear=("gas",))
    p.add("gas", "V-18", owner=man, face_down=True)
    p.blow("V-18").until("arachnid", "special").act("dig engineer-a V-18").until("arachnid", "movement")
    assert p.act("crawl engineer-a V-18")["engineer-a"].at == "V-18"
    p.until("arachnid", "special").act("breach engineer-a").until("terran", "movement")
    assert p.act(f"plant {man} gas")["engineer-a"].fate == "destroyed"


@rule("5.I.4", "6.F.1")
def test_gas_at_the_door_kills_the_brain_and_its_units_everywhere():
    p = Position("5A")
    p.breach("V-7")
    man, far = p.add("marauder", "V-7", gear=("gas",)), p.up("heavy-weapon-a", "M-20")
    p.begin("terran", "jump").act(f"plant {man} gas")
    assert [p[name].fate for name in ("brain-a", far, "worker-a1", "brain-b")] == ["destroyed"] * 3 + [""]


@rule("5.I.4")
def test_an_arachnid_charge_clears_gas():
    p = Position("5A")
    p.data.gas.append("V-12")
    charge = p.charge("V-12")
    assert p.begin("arachnid", "special").act(f"detonate {charge}").data.gas == []
