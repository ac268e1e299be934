"""Counts the clicks and keys in a typical turn: the second and third of each game's first scenario, as two people.

The standard bot chooses, and each piece is ordered singly, so a player who moves stacks and groups needs fewer.
"""

import os
import sys
import tempfile
from collections import Counter

import pygame

from game.bots.roster import seat_bots
from game.files.finding import shipped_games
from tests import support
from tests.ui.driver import Driver
from tests.ui.thrift import one_whole_frame_in

TURNS = (2, 3)


class Counting(Driver):
    inputs = 0

    def click_at(self, *arguments, **more):
        self.inputs += 1
        super().click_at(*arguments, **more)

    def key(self, key, mod=0, text=""):
        # The driver lets go of everything before each action, which a player has no need to.
        self.inputs += key != pygame.K_ESCAPE
        super().key(key, mod, text)


def row(name):
    game, actions, inputs, curtains = support.start(name), Counter(), Counter(), 0
    bots = seat_bots(game.setup, ["standard"], 1)
    while game.state.turn < TURNS[0]:
        game.act(bots[game.seat].choose(game.glance(game.seat)))
    with one_whole_frame_in(1000), Counting(game) as driver:
        while game.seat and game.state.turn in TURNS:
            curtains += bool(driver.play.session.curtain)
            before, verb = driver.inputs, driver.act_as(bots[game.seat]).verb
            actions[verb] += 1
            inputs[verb] += driver.inputs - before
    most = ", ".join(f"{verb} {count / len(TURNS):.0f}" for verb, count in inputs.most_common(4))
    figures = (f"{each / len(TURNS):.0f}" for each in (actions.total(), inputs.total(), curtains))
    return " | ".join((game.setup.ruleset.title, *figures, most))


if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["HEXSIDE_HOME"] = folder
        print("| Game | Actions | Clicks and keys | Curtains | Mostly for |\n|---|---|---|---|---|")
        for each in sys.argv[1:] or shipped_games():
            print(f"| {row(each)} |", flush=True)
