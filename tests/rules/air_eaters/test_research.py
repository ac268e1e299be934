import pytest

from tests.rules.air_eaters.positions import SEA, WILDS, barred, position, preview_of, rolls, rule, skip_to, targets
from tests.support import jump

PROJECTS = ("lb", "lt", "db", "dt", "saf", "corvette", "isf", "reconversion")
EARLIER = {"lt": ("lb",), "db": ("lb",), "dt": ("lb", "lt", "db"), "corvette": ("saf",)}


def after(place, firer, target, die, researched=(), **options):
    """Terran production, in a turn whose only attack was this one."""
    step = "aliens-fire" if firer in ("crawler", "mothership", "escort") else "terrans-fire"
    units = [f"{kind} {place}" for kind in (firer, target) if kind not in ("mothership", "industry", "oil")]
    game = position(step, *units, ledger={"researched": researched, "atmosphere": 10}, **options)
    names = [kind if kind in ("mothership", "industry", "oil") else f"{kind}-1" for kind in (firer, target)]
    game.act(f"{'devastate' if target in ('industry', 'oil') else 'fire'} {' '.join(names)}", dice=[die])
    return skip_to(game, "terran-production")


def open_projects(game):
    return set(game.moment.offer("terrans", "research").subjects())


def highest_success(game, project):
    game.act(f"research {project}")
    successes = []
    for die in range(1, 7):
        trial = game.copy()
        trial.act("end", dice=[die])
        successes += [die] * (project in trial.state.data.researched)
    assert successes == list(range(1, len(successes) + 1))
    return len(successes)


@rule("12.1")
def test_only_armies_and_fleets_need_no_research():
    game = position("terran-production", ledger={"atmosphere": 10})
    assert set(game.moment.offer("terrans", "spend").subjects()) == {"army", "sf"}
    assert {barred(game, f"spend {project} 5") for project in PROJECTS} == {"12.1"}


@rule("12.2")
@pytest.mark.parametrize(
    ("attack", "researched", "opened"),
    [
        ((WILDS, "army", "base"), (), "saf lb"),
        ((WILDS, "crawler", "lt"), (), "saf lb"),
        (("1117", "crawler", "industry"), (), "saf lb"),
        (("1117", "crawler", "oil"), (), "saf"),
        ((WILDS, "army", "base"), ("lb",), "saf lt db"),
        ((WILDS, "army", "crawler"), ("lb", "lt"), "saf db"),
        ((WILDS, "army", "crawler"), ("lb", "db"), "saf lt"),
        ((WILDS, "army", "crawler"), ("lb", "lt", "db"), "saf dt"),
        ((SEA, "sf", "crawler"), ("lb", "lt", "db"), "saf dt isf"),
        ((WILDS, "army", "base"), ("lb", "lt", "db"), "saf"),
        ((WILDS, "crawler", "lt"), ("lb", "lt", "db"), "saf"),
        ((SEA, "sf", "base"), ("lb",), "saf isf"),
        ((SEA, "crawler", "sf"), (), "saf isf"),
        (("1717", "crawler", "sf"), (), "saf lb"),
        (("orbit", "mothership", "saf"), ("saf",), "corvette"),
        (("orbit", "saf", "lander"), ("saf",), "corvette"),
        (("orbit", "saf", "lander"), (), "saf"),
        ((WILDS, "army", "base"), ("saf",), "lb"),
        ((WILDS, "army", "converter"), (), "saf lb reconversion"),
    ],
)
def test_every_prerequisite(attack, researched, opened):
    assert open_projects(after(*attack, 6, researched, oil=True)) == set(opened.split())


@rule("12.2")
def test_combat_counts_only_in_its_own_turn():
    game = after(WILDS, "army", "base", 6)
    game.act("end")
    assert barred(skip_to(game, "terran-production"), "research lb") == "12.2"


@rule("12.2", "21.0")
def test_an_air_strike_is_land_combat():
    game = position("terrans-fire", "army 1212", "lander 1312", air_forces=True)
    game.act("fire army-1 lander-1", "end", dice=[6])
    assert open_projects(game) == {"saf", "lb"}


@rule("12.3")
def test_each_project_takes_ten_iu_and_one_roll_of_its_own():
    game = after(WILDS, "army", "converter", 6)
    game.act("research lb", "research saf", "research reconversion", "research lb", "research lb")
    assert max(map(int, targets(game, "spend", "army"))) == 15
    game.act("end", dice=[6, 1, 6])
    assert game.state.data.researched == ("saf",)
    assert sum(event.rule == "12.4" for event in rolls(game)) == 3


@rule("12.3")
def test_funding_is_whole_and_does_not_carry_over():
    game = position("terran-production", f"lander {SEA}")
    game.act("spend army 36")
    assert barred(game, "research saf") == "11.2"
    game.act("spend army 0", "research saf", "end", dice=[6])
    jump(game, "terran-production").act("end")
    assert sum(event.rule == "12.4" for event in rolls(game)) == 0


@rule("12.4")
@pytest.mark.parametrize(
    ("project", "attack", "die", "highest"),
    [
        ("lb", (WILDS, "army", "base"), 1, 3),
        ("lb", (WILDS, "army", "base"), 2, 2),
        ("lb", (WILDS, "army", "crawler"), 1, 2),
        ("lt", (WILDS, "army", "base"), 1, 3),
        ("lt", (WILDS, "army", "crawler"), 1, 2),
        ("db", (WILDS, "army", "crawler"), 1, 3),
        ("db", (WILDS, "army", "base"), 1, 2),
        ("dt", (WILDS, "army", "crawler"), 1, 3),
        ("dt", (WILDS, "army", "crawler"), 2, 2),
        ("saf", (WILDS, "army", "lander"), 6, 3),
        ("saf", (WILDS, "lb", "lander"), 6, 2),
        ("corvette", ("orbit", "saf", "mothership"), 6, 3),
        ("corvette", ("orbit", "saf", "escort"), 6, 3),
        ("corvette", ("orbit", "saf", "lander"), 1, 2),
        ("corvette", ("orbit", "mothership", "saf"), 6, 2),
        ("isf", (SEA, "sf", "lander"), 1, 3),
        ("isf", (SEA, "sf", "lander"), 6, 2),
        ("isf", (SEA, "crawler", "sf"), 1, 2),
        ("reconversion", (WILDS, "army", "converter"), 1, 3),
        ("reconversion", (WILDS, "army", "converter"), 2, 2),
    ],
)
def test_every_die_roll_modifier(project, attack, die, highest):
    assert highest_success(after(*attack, die, EARLIER.get(project, ())), project) == highest


@rule("12.4")
def test_a_success_can_be_built_from_the_next_turn():
    game = position("terran-production", f"lander {SEA}")
    game.act("research saf")
    assert barred(game, "spend saf 10") == "12.1"
    game.act("end", dice=[2])
    skip_to(game, "terran-production").act("spend saf 10")
    assert barred(game, "research saf") == "12.1"


@rule("12.4", "10.6")
@pytest.mark.parametrize(("die", "highest"), [(1, 3), (2, 2)])
@pytest.mark.parametrize("project", ["lt", "db"])
def test_units_lost_with_a_mothership_shot_down_count_as_destroyed(project, die, highest):
    game = position("terrans-fire", "saf orbit", "crawler mothership", ledger={"researched": ("lb", "saf")})
    game.act("fire idle-lb idle-base", "fire saf-1 mothership", dice=[6, die])
    assert highest_success(game, project) == highest


@rule("12.2")
def test_units_lost_with_the_mothership_were_not_attacked():
    ledger = {"researched": ("lb", "lt", "db", "saf")}
    game = position("terrans-fire", "saf orbit", "crawler mothership", "converter mothership", ledger=ledger)
    game.act("fire saf-1 mothership", "end", dice=[1])
    assert open_projects(game) == {"corvette"}


def test_an_attacks_preview_names_the_projects_it_would_open():
    game = position("terrans-fire", *[f"army {WILDS}"] * 2, f"converter {WILDS}", ledger={"researched": ("lb",)})
    preview = preview_of(game, "fire", "army-1", "converter-1")
    assert preview.endswith("this turn: Laser Tanks, Disintegrator Battery, Reconversion.")
    game.act("fire army-1 converter-1", dice=[6])
    assert "research" not in preview_of(game, "fire", "army-2", "converter-1")


@rule("20.2")
def test_nuclear_attacks_neither_open_nor_help_research():
    game = position("terrans-fire", "lander 1117", "converter 1117", nuclear_attacks=True)
    game.table.data.lost_industry.update({"1016": 2, "1118": 1})
    game.act("nuke lander-1", "nuke converter-1", "end", dice=[1, 1])
    assert open_projects(game) == {"saf"}
    assert highest_success(game, "saf") == 2


@rule("23.4")
def test_an_explosion_neither_opens_nor_helps_research():
    game = position("landers", "lander 1117", "base 1117", "lb 1117", landing_spaceships=True)
    game.act("land mothership 1117")
    assert open_projects(skip_to(game, "terran-production")) == {"saf"}
    assert highest_success(game, "saf") == 2


@rule("23.4")
def test_spaceships_lost_at_sea_do_not_help_submarine_research():
    game = position("landers", "escort orbit", f"sf {SEA}", landing_spaceships=True)
    game.act(f"land escort-1 {SEA}", "land mothership 1316", "end", "fire escort-1 sf-1", dice=[6])
    assert highest_success(skip_to(game, "terran-production"), "isf") == 2


def test_the_research_panel_gives_each_projects_status_and_chance():
    game = after(WILDS, "army", "crawler", 1, ("lb",))
    panel = next(panel for panel in game.view().panels if panel.title == "Research")
    assert [row.items[1].text for row in panel.rows] == [
        "done",
        "open · 33%",
        "open · 50%",
        "needs Laser Tanks",
        "open · 33%",
        "needs Space Attack Force",
        "needs underwater combat",
        "needs a Converter attacked",
    ]
