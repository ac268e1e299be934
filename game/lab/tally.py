"""What a batch of games adds up to."""

import statistics
import sys
from collections import Counter
from collections.abc import Iterator
from typing import Any

from game.engine import Setup, Verb
from game.lab.trial import Trial

FAULTS_LISTED = 100


class Tally:
    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self.games = self.finished = self.draws = self.faults = 0
        self._wins = dict.fromkeys(setup.seats, 0)
        self._endings: Counter[str] = Counter()
        self._turns: Counter[int] = Counter()
        self._lengths: Counter[int] = Counter()
        self._taken: Counter[str] = Counter()
        self._verbs = set(_declared_verbs(setup))
        self._faulty: list[Trial] = []

    def add(self, trial: Trial) -> None:
        self.games += 1
        self._taken += trial.taken
        self._verbs |= trial.offered
        if trial.fault:
            self.faults += 1
            if len(self._faulty) < FAULTS_LISTED:
                self._faulty.append(trial)
        elif trial.result:
            self.finished += 1
            self.draws += not trial.result.winners
            for seat in trial.result.winners:
                self._wins[seat] = self._wins.get(seat, 0) + 1
            self._endings[trial.result.title] += 1
            self._turns[trial.turns] += 1
            self._lengths[trial.taken.total()] += 1

    def summary(self, seconds: float) -> dict[str, Any]:
        """What `hexside simulate --json` prints."""
        return {
            "game": self._setup.ruleset.id,
            "scenario": self._setup.scenario.id,
            "games": self.games,
            "finished": self.finished,
            "faults": self.faults,
            "wins": self._wins,
            "draws": self.draws,
            "decisions": self._taken.total(),
            "seconds": round(seconds, 4),
            "lengths": {"turns": _spread(self._turns), "decisions": _spread(self._lengths)},
            "endings": dict(self._endings.most_common()),
            "verbs": dict(sorted(self._taken.items())),
            "unused_verbs": sorted(self._verbs - self._taken.keys()),
            "fault_list": [
                {"seed": each.seed, "text": each.fault, "action": each.action, "save": each.save and str(each.save)}
                for each in self._faulty
            ],
        }


def _spread(counts: Counter[int]) -> dict[str, int] | None:
    if not counts:
        return None
    return {"least": min(counts), "median": statistics.median_low(counts.elements()), "most": max(counts)}


def _declared_verbs(setup: Setup) -> Iterator[str]:
    """The names of the Verb classes in the game's package, offered or not."""
    module = sys.modules[type(setup.rules).__module__]
    package, kinds = module.__package__ or module.__name__, Verb.__subclasses__()
    for kind in kinds:
        kinds += kind.__subclasses__()
        if f"{kind.__module__}.".startswith(f"{package}.") and isinstance(name := vars(kind).get("name"), str):
            yield name
