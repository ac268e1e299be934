"""What a batch of games adds up to. It takes no more room as the games add up."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

from game.engine import Setup, Verb
from game.engine.rules import own_subclasses
from game.lab.observer import Observations, TrackKey
from game.lab.trial import Trial

FAULTS_LISTED = 100
Z_95 = 1.959964


def wilson(hits: int, tries: int) -> tuple[float, float, float]:
    """The share, and the ends of its 95% Wilson score interval."""
    if not tries:
        return 0, 0, 1
    middle, scale = hits + Z_95**2 / 2, tries + Z_95**2
    reach = Z_95 * math.sqrt(hits * (tries - hits) / tries + Z_95**2 / 4)
    share = hits / tries
    return share, max(0, min(share, (middle - reach) / scale)), min(1, max(share, (middle + reach) / scale))


@dataclass(slots=True)
class Readings:
    """Of one track in one turn."""

    count: int = 0
    total: float = 0
    squares: float = 0
    least: float = math.inf
    most: float = -math.inf

    def add(self, value: float) -> None:
        self.count += 1
        self.total += value
        self.squares += value * value
        self.least, self.most = min(self.least, value), max(self.most, value)

    def __add__(self, other: "Readings") -> "Readings":
        sums = (self.count + other.count, self.total + other.total, self.squares + other.squares)
        return Readings(*sums, min(self.least, other.least), max(self.most, other.most))

    @property
    def mean(self) -> float:
        return self.total / self.count

    @property
    def usual(self) -> tuple[float, float]:
        """One standard deviation either side of the mean, within what was seen."""
        deviation = math.sqrt(max(0, self.squares / self.count - self.mean**2))
        return max(self.least, self.mean - deviation), min(self.most, self.mean + deviation)


class Tally:
    """Games with a fault count in `games`, `faults` and the verbs only."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.games = self.finished = self.draws = self.faults = 0
        self.wins = dict.fromkeys(setup.seats, 0)
        self.endings: Counter[str] = Counter()
        self.examples: dict[str, int] = {}
        """The first seed that came to each ending."""
        self.turns: Counter[int] = Counter()
        self.tracks: dict[TrackKey, dict[int, Readings]] = defaultdict(lambda: defaultdict(Readings))
        self._last_readings: dict[TrackKey, dict[int, Readings]] = defaultdict(lambda: defaultdict(Readings))
        self.losses: Counter[tuple[str, str]] = Counter()
        self.fighting: Counter[str] = Counter()
        self.faulty: list[Trial] = []
        self._lengths: Counter[int] = Counter()
        self._taken: Counter[str] = Counter()
        self._verbs = set(_declared_verbs(setup))

    def add(self, trial: Trial) -> None:
        self.games += 1
        self._taken += trial.taken
        self._verbs |= trial.offered
        if trial.fault:
            self.faults += 1
            if len(self.faulty) < FAULTS_LISTED:
                self.faulty.append(trial)
        elif trial.result:
            self.finished += 1
            self.draws += not trial.result.winners
            for seat in trial.result.winners:
                self.wins[seat] = self.wins.get(seat, 0) + 1
            self.endings[trial.result.title] += 1
            self.examples.setdefault(trial.result.title, trial.seed)
            self.turns[trial.turns] += 1
            self._lengths[trial.taken.total()] += 1
            if trial.seen:
                self._add_observations(trial.seen)

    def _add_observations(self, seen: Observations) -> None:
        self.losses.update(seen.losses)
        self.fighting.update(seen.fighting)
        for key, values in seen.tracks.items():
            for turn, value in values.items():
                self.tracks[key][turn].add(value)
            self._last_readings[key][max(values)].add(values[max(values)])

    def course(self, key: TrackKey) -> dict[int, Readings]:
        """A track by turn. Games that are over keep their last value, or the long ones would skew the picture."""
        course, over = {}, Readings()
        for turn, readings in sorted(self.tracks[key].items()):
            course[turn] = readings + over
            over += self._last_readings[key].get(turn, Readings())
        return course

    def summary(self, seconds: float) -> dict[str, Any]:
        """What `hexside simulate --json` prints."""
        intervals = {seat: wilson(wins, self.finished)[1:] for seat, wins in self.wins.items()}
        return {
            "game": self.setup.ruleset.id,
            "scenario": self.setup.scenario.id,
            "games": self.games,
            "finished": self.finished,
            "faults": self.faults,
            "wins": self.wins,
            "intervals": {seat: [round(end, 6) for end in ends] for seat, ends in intervals.items()},
            "draws": self.draws,
            "decisions": self._taken.total(),
            "seconds": round(seconds, 4),
            "lengths": {"turns": spread(self.turns), "decisions": spread(self._lengths)},
            "endings": dict(self.endings.most_common()),
            "verbs": dict(sorted(self._taken.items())),
            "unused_verbs": sorted(self._verbs - self._taken.keys()),
            "fault_list": [
                {"seed": each.seed, "text": each.fault, "action": each.action, "save": each.save and str(each.save)}
                for each in self.faulty
            ],
        }


def spread(counts: Counter[int]) -> dict[str, int] | None:
    if not counts:
        return None
    values, total = sorted(counts), counts.total()
    running = accumulate(counts[value] for value in values)
    median = next(value for value, so_far in zip(values, running, strict=True) if 2 * so_far >= total)
    return {"least": values[0], "median": median, "most": values[-1]}


def _declared_verbs(setup: Setup) -> Iterator[str]:
    """The names of the Verb classes in the game's package, offered or not."""
    for kind in own_subclasses(setup.rules, Verb):
        if isinstance(name := vars(kind).get("name"), str):
            yield name
