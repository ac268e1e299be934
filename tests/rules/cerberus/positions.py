"""Positions on the planet's real grid, cleared of terrain so that each test lays down only what it is about.

In row 10, hex 1010 touches 1009, 1011, 0910, 0911, 1110 and 1111.
"""

from functools import cache

from msgspec import structs

from game.board import Board
from game.engine import Decision, Game, History, Setup
from game.rules.cerberus.state import Storm
from tests.support import box, offered, refusal, resume

GAME = "cerberus"
HUMAN, CETIAN = "human", "cetian"


@cache
def board_with(features, for_set_up=True):
    marked, cells = dict(features), []
    _, real = box(GAME).scenario()
    for cell in real.data.cells:
        kept = {name: value for name, value in cell.properties.items() if name not in ("continent", "resource")}
        terrain = "clear"
        for word in marked.get(cell.id, "").split():
            if word in box(GAME).ruleset.terrain:
                terrain = word
            elif word in ("resource", "coastal"):
                kept[word] = 1
            else:
                kept["continent"] = word
        cells.append(structs.replace(cell, terrain=terrain, properties=kept))
    # The set-up wants five Resource hexes; these are far from every test.
    for index in range(-6, -1) if for_set_up else ():
        cells[index] = structs.replace(cells[index], properties={**cells[index].properties, "resource": 1})
    return Board(structs.replace(real.data, cells=tuple(cells)))


@cache
def _scenario(name):
    return box(GAME).scenario(name)[0]


@cache
def _setup(features, scenario, options):
    parts = box(GAME)
    return Setup(parts.rules, parts.ruleset, parts.reference, _scenario(scenario), board_with(features), dict(options))


def arrange(step, *units, seat=HUMAN, turn=2, space=0, land=None, storms=(), dice=(), scenario="standard", **more):
    """Begin a segment with only these units out of their home boxes, such as `h-base 1010 stock=3 disrupted`.

    Each takes the next id of its type. `land` gives hexes a terrain, `resource` or a continent.
    Other keywords are options, or else fields of the game's data. The segment's first decision is always asked.
    """
    options = {name: more.pop(name) for name in ("weather", "season", "hidden_boxes") if name in more}
    chosen = tuple((name.replace("_", "-"), value) for name, value in options.items())
    game = Game.start(_setup(tuple(sorted((land or {}).items())), scenario, chosen), 1)
    t, state = game.table, game.state
    for piece in list(t.pieces.values()):
        if t.arm(piece) != "special-forces":
            t.update(piece, at=t.power(piece.seat).home, due=0, bound_for="", stock=t.kind(piece).lands_with)
    taken = []
    for line in units:
        kind, at, *flags = line.split()
        taken.append(kind)
        changes = {flag.split("=")[0]: int(flag.split("=")[1]) if "=" in flag else True for flag in flags}
        piece = t.pieces[f"{kind}-{taken.count(kind)}"]
        t.update(piece, **{"at": None if at == "-" else at, "due": 0, "bound_for": "", **changes})
    t.conceal([piece for piece in t.pieces.values() if piece.face_down or options.get("hidden_boxes")])
    state.turn, state.data.space, state.data.storms, state.data.garrison_waived_until = turn, space, list(storms), 99
    for name, value in more.items():
        setattr(state.data, name, value)
    return begin(game, step, seat, dice)


def begin(game, step, seat=HUMAN, dice=(), turn=None):
    """Go straight to another segment."""
    state = game.state
    state.turn = turn or state.turn
    slots = game.setup.slots(state.turn)
    state.phase = next(i for i, slot in enumerate(slots) if slot.step == step and slot.seat in ("", seat))
    state.steps.clear()
    t = game.setup.table(state)
    t.given_dice = list(dice)
    game.setup.rules.phases[step](t)
    if state.steps and isinstance(state.steps[-1], Decision):
        assert not t.given_dice
        game.__init__(game.setup, History(state.copy(), t.events), state)
        return game
    return resume(game, t.given_dice)


def run(game, step, dice=(), turn=None):
    """Do one automatic segment's work, using exactly these dice, and nothing after it."""
    game.state.turn = turn or game.state.turn
    t = game.setup.table(game.state)
    t.given_dice, t.real_dice = list(dice), True
    game.setup.rules.phases[step](t)
    assert not t.given_dice
    game.__init__(game.setup, History(game.state.copy(), t.events), game.state)
    return game


def played(game, *actions, dice=()):
    game.act(*actions, dice=dice)
    return game


def unit(game, name):
    return game.state.pieces[name]


def offer(game, verb):
    return next(each for each in game.view().offers() if each.verb.name == verb)


def targets(game, verb, subject=""):
    return set(offer(game, verb).targets(subject))


def allowed(game, action):
    return not game.moment.why_not(game.seat, game.moment.read(game.seat, action))


def rule(game, action):
    """The rule that an action is refused under."""
    return refusal(game, action).rule


def verbs(game):
    return {action.split()[0] for action in offered(game)} - {"concede"}


def column(game):
    """The odds of the attack being built."""
    return game.view().prompt.preview.title.split()[-1]


def dead(game):
    return sorted(piece.id for piece in game.state.pieces.values() if piece.destroyed)


def tropical(at, intensity, heading=-1):
    return Storm("tropical", at, heading, intensity)


def front(at, intensity, heading=1, new=False):
    return Storm("front", at, heading, intensity, new)
