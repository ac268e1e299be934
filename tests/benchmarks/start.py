"""Start-up, memory and idling, each in a fresh process: `python -m tests.benchmarks.start [GAME...]`."""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

LONG_GAME = 3000
"""Actions, where random play lasts as long."""
IDLE_SECONDS = 3
RUNS = 3

# The real command, ended at the first frame that is shown. Nothing else is imported, as that would be timed too.
TO_FIRST_FRAME = """
import os, sys, time
from game.cli import main
from game.ui.app import App
present = App._present
def once(app):
    present(app)
    print([time.time(), time.process_time()], flush=True)
    os._exit(0)
App._present = once
main(sys.argv[1:])
"""


def run(*arguments):
    return json.loads(subprocess.run([sys.executable, *arguments], stdout=subprocess.PIPE, check=True).stdout)


def first_frame(*arguments, runs=RUNS):
    """Seconds by the clock and of CPU."""
    times = []
    for _ in range(runs):
        start = time.time()
        shown_at, cpu = run("-c", TO_FIRST_FRAME, *arguments)
        times.append((shown_at - start, cpu))
    return " / ".join(f"{statistics.median(each):.2f}" for each in zip(*times, strict=True))


def long_game(name):
    """The longest of some random games, stopped short of its end."""
    from game.bots.random_bot import RandomBot
    from tests import support

    games = []
    for seed, scenario in enumerate(support.box(name).ruleset.scenarios[::-1] * 2):
        game, bot = support.start(name, scenario), RandomBot(seed)
        while game.seat and len(game.history) < LONG_GAME:
            game.act(bot.choose(game.glance(game.seat)))
        games.append(game if game.seat else game.copy(len(game.history) * 9 // 10))
        if game.seat:
            break
    game = max(games, key=lambda each: len(each.history))
    game.solo = True
    return game


def peak_megabytes():
    # Not getrusage: its peak starts from that of the parent process.
    status = dict(line.split(":", 1) for line in Path("/proc/self/status").read_text().splitlines())
    return int(status["VmHWM"].split()[0]) * 1024 / 1e6


def play_and_idle(path, browse):
    """From the start screen, opens the save, pans, zooms, spins, plays, and then waits."""
    import pygame

    from game.files.finding import all_games
    from game.files.saves import read_save
    from tests.benchmarks.window import Player, open_app

    app = open_app()
    app.show_start()
    app.step([])
    app.step([])
    for _ in all_games() if browse else ():
        app.step([pygame.Event(pygame.KEYDOWN, key=pygame.K_RIGHT, mod=0)])
    with Player(read_save(Path(path)), app).playing() as player:
        player.look_around()
        player.play(30)
    peak, marks = peak_megabytes(), []

    def watch():
        for wait in (1, IDLE_SECONDS):
            time.sleep(wait)
            marks.append(time.process_time())
        pygame.event.post(pygame.Event(pygame.QUIT))

    threading.Thread(target=watch).start()
    app.run(sys.exit)
    print([peak, 100 * (marks[1] - marks[0]) / IDLE_SECONDS])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*")
    parser.add_argument("--play", help=argparse.SUPPRESS)
    parser.add_argument("--browse", action="store_true", help="look at every game on the start screen before playing")
    arguments = parser.parse_args()
    if arguments.play:
        play_and_idle(arguments.play, arguments.browse)
        return
    from game.files.finding import shipped_games
    from game.files.saves import write_save
    from game.files.settings import Settings, save_settings
    from tests.benchmarks.window import fullest_game

    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(SDL_AUDIODRIVER="dummy", HEXSIDE_HOME=folder, PYGAME_HIDE_SUPPORT_PROMPT="1")
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
        # An installed wheel has its bytecode, and a checkout has none at first.
        os.environ["PYTHONPYCACHEPREFIX"] = f"{folder}/bytecode"
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        save_settings(Settings(window=(1920, 1080)))
        print("Seconds from the start of the process to its first frame, by the clock / of CPU.\n")
        print(f"Start screen, with no bytecode even for Python's own library: {first_frame(runs=1)}")
        print(f"Start screen: {first_frame()}\n")
        print(
            "| Game | Actions saved | To the table of that save | Largest scenario | Peak memory, MB | CPU when idle |"
        )
        print("|---" * 6 + "|")
        for name in arguments.games or shipped_games():
            save, long, fullest = Path(folder, f"{name}.hexside"), long_game(name), fullest_game(name)
            write_save(long, save)
            first_frame("play", save, runs=1)  # Compiles the game's code.
            opened = first_frame("play", save)
            write_save(fullest, save)
            peak, idle = run("-m", "tests.benchmarks.start", "--play", save, *["--browse"] * arguments.browse)
            row = (name, len(long.history), opened, f"`{fullest.setup.scenario.id}`", f"{peak:.0f}", f"{idle:.1f}%")
            print(f"| {' | '.join(map(str, row))} |", flush=True)


if __name__ == "__main__":
    main()
