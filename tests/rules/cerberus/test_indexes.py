"""The quick ways of finding routes and stacks, against the plain ones."""

from random import Random

from game.board import reach
from game.bots.random_bot import RandomBot
from game.rules.cerberus.routes import Going, Routes
from game.rules.cerberus.secrecy import has_face_down
from game.rules.cerberus.table import TROOPS
from game.rules.cerberus.victory import has_garrison
from game.rules.cerberus.zones import zones
from tests.rules.cerberus.positions import GAME
from tests.support import start


def test_routes_equal_a_plain_search():
    t, random = start(GAME).table, Random(1)
    grid, hexes = t.planet.grid, list(t.board.cells)
    for _ in range(40):
        costs = {at: random.choice((1, 1, 1, 2, 4)) for at in hexes}
        origin, *halts = random.sample(hexes, 60)

        def steps(at, costs=costs, halts=halts):
            return [] if at in halts else [(to, costs[to]) for to in t.board.neighbors[at]]

        plain, quick = reach(origin, 8, steps), Routes(Going(grid, costs), origin, 8, grid.area(halts))
        assert {at: quick.cost(at) for at in grid.hexes(quick.reached)} == plain.cost
        assert all(quick.path(at) == plain.path(at) for at in plain.previous)


def test_armies_kept_up_in_play_equal_a_fresh_survey():
    def known(t, seat):
        stacks = list(t.ground(seat).items())
        return (
            stacks,
            t.army(seat).area,
            t.roster(seat, TROOPS),
            zones(t, seat),
            has_garrison(t, seat),
            has_face_down(t, seat),
        )

    game, bot = start(GAME, weather=True, face_down=True), RandomBot(1)
    game.recording = False
    while game.seat:
        game.act(bot.choose(game.glance(game.seat)))
        fresh = game.setup.table(game.state.copy())
        assert all(known(game.table, seat) == known(fresh, seat) for seat in game.setup.seats)
