"""For each reader: how an input is made, and how it is then used as a player would use it."""

import copy
import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from random import Random
from xml.etree import ElementTree

from game.bots.random_bot import RandomBot
from game.engine import PUBLIC, REFEREE, Game, History
from game.engine.position import written_down
from game.files import records
from game.files.boards import load_board
from game.files.catalog import open_box
from game.files.finding import shipped_games
from game.files.library import describe
from game.files.locations import MAPS
from game.files.plain import plain_map, plain_view
from game.files.saves import decode_save, encode_save, read_save
from game.files.yaml_reader import read_yaml
from tests.board.drawing import EVERYTHING
from tests.fuzz.mutation import NUMBERS, WORDS, spoil, spoil_bytes, spoil_data, spoil_xml
from tests.support import box

ACTIONS = 25
MIDGAMES = (0, 15, 60, 200, 500)
"""The lengths of the random games that saves, positions and actions start from."""


@dataclass
class Case:
    change: str
    files: dict[str, bytes]
    use: Callable
    """Takes the folder that holds the files. Raises BadInput to refuse them."""


@cache
def _midgame(name, scenario, length):
    game, bot = Game.start(_setup(name, scenario), length), RandomBot(length)
    while len(game.history) < length and game.seat:
        game.act(bot.choose(game.glance(game.seat)))
    return game


@cache
def _setup(name, scenario):
    return box(name).setup(scenario)


_read = cache(lambda path: read_yaml(path).data)


def _scenario(name, random):
    return random.choice(box(name).ruleset.scenarios)


def _look(view):
    """All that the window asks for."""
    return json.dumps(plain_view(view)), view.phases, view.panels, view.overlays, view.layers


def play_on(game, random):
    bot = RandomBot(random.random())
    for viewer in (game.seat or PUBLIC, REFEREE):
        _look(game.view(viewer))
    for _ in range(ACTIONS):
        if game.seat:
            action = bot.choose(game.glance(game.seat))
            assert action, "a dead end"
            game.act(action)
    _look(game.view())
    return game


def _start(setup, random):
    game = play_on(Game.start(setup, random.randrange(2**32)), random)
    try:
        assert decode_save(encode_save(game)).state == game.state
    except Exception as error:
        raise AssertionError("what was accepted cannot be saved and opened") from error


def _yaml(path, random):
    if random.random() < 0.15:
        text = bytearray(path.read_bytes())
        return spoil(spoil_bytes, text, random), bytes(text)
    data = copy.deepcopy(_read(path))
    return spoil(spoil_data, data, random), _written(data)


def _written(data):
    return json.dumps(data, indent=1, ensure_ascii=False).encode()


def ruleset(name, random):
    folder, scenario = box(name).path.parent, _scenario(name, random)
    if random.random() < 0.3:
        whole = _read(folder / "ruleset.yaml")
        data = {key: copy.deepcopy(whole[key]) for key in random.sample(list(whole), 2)}
        change = spoil(spoil_data, data, random)
        files = {"ruleset.yaml": _written({"extends": name, **data})}
    else:
        names = ("ruleset.yaml", "reference.yaml", f"scenarios/{scenario}.yaml")
        files = {each: (folder / each).read_bytes() for each in names}
        spoilt = names[random.random() < 0.04]
        change, files[spoilt] = _yaml(folder / spoilt, random)
    return Case(f"{scenario}: {change}", files, lambda at: _start(open_box(at).setup(scenario), random))


def scenario(name, random):
    original = _scenario(name, random)
    game = _midgame(name, original, random.choice(MIDGAMES))
    if random.random() < 0.4 and game.seat:
        position = written_down(game.setup, game.state).model_dump(mode="json")
        change = f"position: {spoil(spoil_data, position, random)}"
        text = _written({"extends": original, "position": position})
    else:
        change, text = _yaml(box(name).scenario_path(original), random)
    return Case(f"{original}: {change}", {"it.yaml": text}, lambda at: _start(box(name).setup(at / "it.yaml"), random))


def tiled_map(name, random):
    original = _scenario(name, random) if random.random() < 0.12 else None
    text = (MAPS / f"{_setup(name, original).scenario.map}.tmx").read_bytes() if original else EVERYTHING.encode()
    if random.random() < 0.15:
        change = spoil(spoil_bytes, text := bytearray(text), random)
    else:
        change = spoil(spoil_xml, root := ElementTree.fromstring(text), random)
        text = ElementTree.tostring(root)

    def use(folder):
        board = load_board(folder / "it.tmx")
        json.dumps(plain_map(board), allow_nan=False)
        assert all(place in board.neighbors[other] for place, near in board.neighbors.items() for other in near)
        if original:
            _start(box(name).setup(folder / "it.yaml"), random)

    files = {"it.tmx": bytes(text), "it.yaml": _written({"extends": original, "map": "it.tmx"})}
    return Case(f"{original or 'a small map'}: {change}", files, use)


@cache
def _saved(game, with_history):
    return encode_save(game if with_history else Game(game.setup, History(game.state.copy(), ())))


def save(name, random):
    original = _scenario(name, random)
    game, with_history = _midgame(name, original, random.choice(MIDGAMES)), random.random() < 0.5
    sound = _saved(game, with_history)
    resealed = random.random() < 0.8
    if resealed:
        lines = dict(records.unchain(sound, "save"))
        kind = random.choice([b"setup", b"start", b"history" if with_history else b"start"] * 4 + [b"end"])
        value = json.loads(lines[kind])
        change = f"{kind.decode()}: {spoil(spoil_data, value, random)}"
        lines[kind] = json.dumps(value).encode()
        data = records.chain([records.header(False), *lines.items()])[0]
    else:
        change = spoil(spoil_bytes, data := bytearray(sound), random)

    def use(folder):
        describe(folder / "it.hexside")
        opened = read_save(folder / "it.hexside")
        assert resealed or data == sound, "damage went unnoticed"
        _look(opened.view(REFEREE, after=random.randint(0, len(opened.history))))
        encode_save(play_on(opened, random))

    return Case(f"{original} after {len(game.history)}: {change}", {"it.hexside": bytes(data)}, use)


def action(name, random):
    original = _scenario(name, random)
    game = _midgame(name, original, random.choice(MIDGAMES)).copy()
    bot, setup = RandomBot(random.random()), game.setup
    for _ in range(random.choice([0, 0, 1, 3, 10, 30])):
        if game.seat:
            game.act(bot.choose(game.glance(game.seat)))
    seat = random.choice([None] * 12 + [*setup.seats, PUBLIC, REFEREE, "nobody"])
    offers = game.glance(seat if seat in setup.seats else game.seat or PUBLIC).offers()
    words = str(bot.choose_among(offers) or "").split()
    for _ in range(random.choice([0, 1, 1, 1, 2, 3])):
        at = random.randint(0, len(words))
        pools = [WORDS, NUMBERS, list(setup.board.neighbors), list(game.state.pieces), setup.seats, words]
        pools += [[offer.verb.name for offer in offers], *(offer.verb.subjects() for offer in offers[:3])]
        word = str(random.choice(random.choice([pool for pool in pools if pool])))
        words[at : at + random.randint(0, 1)] = random.choice([[word], [word], [word.upper()], []])
    line = random.choice([" ", " ", " ", "  ", "\t", "\xa0"]).join(words)
    dice = [random.choice([1, 6, 0, 7, 12, -1, 10**30]) for _ in range(random.choice([0, 0, 0, 0, 1, 2, 9]))]

    def use(_):
        before, length = game.state.copy(), len(game.history)
        try:
            game.act(line, seat=seat, dice=dice)
        except Exception:
            assert (game.state, len(game.history)) == (before, length), "a refused action changed the game"
            raise
        assert not list(game.faults()), "an accepted action broke an invariant"
        _look(game.view())

    return Case(f"{original} after {len(game.history)}: {line[:200]!r} by {seat} with {dice}", {}, use)


READERS = {"ruleset": ruleset, "scenario": scenario, "map": tiled_map, "save": save, "action": action}


def make_case(reader, seed, number):
    """The games take turns."""
    names = list(shipped_games())
    name = names[number % len(names)]
    case = READERS[reader](name, Random(f"{reader} {seed} {number}"))
    case.change = f"{name} {case.change}"
    return case
