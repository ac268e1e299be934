"""A batch that plays while the window goes on.

Its workers are programs of their own, not a process pool's: they must not copy the window, nor import whatever script
opened it, and they must stop at once when asked.
"""

import contextlib
import os
import pickle
import subprocess
import sys
import threading
import weakref
from pathlib import Path

from game.bots.roster import bot_names
from game.engine import Game, Setup
from game.files.saves import decode_save, encode_setup
from game.lab.batch import usable_cores
from game.lab.report import Variant, write_report
from game.lab.tally import Tally, wilson
from game.lab.trial import Plan, Trial, replay

ENDINGS_TOLD = 4


class BackgroundBatch:
    """The game's best bot against itself, on the seeds from 1."""

    def __init__(self, setup: Setup, games: int) -> None:
        self._setup = setup
        self._plan = Plan((bot_names(setup.rules)[0],), observe=True)
        self._tally = Tally(setup)
        self._lock = threading.Lock()
        self._seeds: list[int] = []
        self._saves: dict[int, bytes] = {}
        self._error = ""
        self._cancelled = False
        self._workers: list[subprocess.Popen[bytes]] = []
        self._stop_workers = weakref.finalize(self, _stop, self._workers)
        jobs = min(games, usable_cores())
        for job in range(jobs):
            threading.Thread(target=self._collect, args=(range(1 + job, 1 + games, jobs),), daemon=True).start()

    @property
    def played(self) -> int:
        return len(self._seeds)

    def win_rates(self) -> dict[str, tuple[float, float, float]]:
        """Each seat's share of the finished games, and its 95% interval."""
        with self._lock:
            return {seat: wilson(self._tally.wins[seat], self._tally.finished) for seat in self._setup.seats}

    def notes(self) -> list[str]:
        with self._lock:
            tally, lines = self._tally, [f"The {self._plan.bots[0]} bot plays every side. People may fare otherwise."]
            if turns := tally.summary(0)["lengths"]["turns"]:
                length = "{least} to {most} turns, typically {median}".format(**turns)
                lines.append(f"Draws: {tally.draws} of {tally.finished}. Length: {length}.")
                endings = ", ".join(f"{title} ({count})" for title, count in tally.endings.most_common(ENDINGS_TOLD))
                lines.append(f"Endings: {endings}{', and others' * (len(tally.endings) > ENDINGS_TOLD)}.")
            if tally.faults:
                first = tally.faulty[0]
                lines.append(f"Games with a fault, not counted: {tally.faults}. Seed {first.seed}: {first.fault}")
            return [*lines, self._error] if self._error else lines

    def cancel(self) -> None:
        """The results so far stay."""
        with self._lock:
            self._cancelled = True
        self._stop_workers()

    def replay(self, number: int) -> Game:
        """A game with its history, counting from 0 in the order they ended. Only the first is ready at once."""
        seed = self._seeds[number]
        if seed not in self._saves:
            return replay(self._setup, self._plan, seed)
        return Game(self._setup, decode_save(self._saves[seed]).history)

    def write_report(self, path: Path) -> None:
        """Of the games so far. Raises SaveFailed."""
        with self._lock:
            write_report(path, [Variant("", self._tally)], self._plan)

    def _collect(self, seeds: range) -> None:
        try:
            with self._lock:
                if self._cancelled:
                    return
                self._workers.append(worker := _start_worker())
            with worker:
                assert worker.stdin and worker.stdout
                pickle.dump((encode_setup(self._setup), self._plan, seeds), worker.stdin)
                worker.stdin.close()
                for _ in seeds:
                    self._add(*pickle.load(worker.stdout))
        except Exception as error:  # On this thread, nobody else would hear of it.
            if not self._cancelled:
                self._error = f"The test stopped early: one of its processes failed ({type(error).__name__}: {error})."

    def _add(self, trial: Trial, save: bytes) -> None:
        with self._lock:
            if not self._cancelled:
                self._tally.add(trial)
                if save:
                    self._saves[trial.seed] = save
                self._seeds.append(trial.seed)


def _start_worker() -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        [sys.executable, "-P", "-m", "game.lab.worker"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env={**os.environ, "PYTHONPATH": os.pathsep.join(str(Path(folder).absolute()) for folder in sys.path)},
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )


def _stop(workers: list[subprocess.Popen[bytes]]) -> None:
    for worker in workers:
        with contextlib.suppress(OSError):
            worker.kill()
    for worker in workers:
        worker.wait()
