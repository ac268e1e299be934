"""How one game's dice fell and how its figures moved, as far as one viewer knows."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist

from game.engine import Chart, Event, View

FORCES = "Counters on the map"
NEUTRAL = "#e8edf4"


@dataclass(frozen=True, slots=True)
class DiceRecord:
    seat: str
    """Empty for rolls that are nobody's, such as the weather."""
    counts: tuple[int, ...]
    """For each face, from 1 up."""

    @property
    def rolls(self) -> int:
        return sum(self.counts)

    @property
    def mean(self) -> float:
        return sum(face * count for face, count in enumerate(self.counts, 1)) / self.rolls

    @property
    def fair_mean(self) -> float:
        return (len(self.counts) + 1) / 2

    @property
    def rarity(self) -> float:
        """The share of fair runs of this length whose mean strays as far, by the normal approximation."""
        spread = sqrt((len(self.counts) ** 2 - 1) / 12 * self.rolls)
        # Totals are whole numbers, hence the half.
        excess = abs(self.mean - self.fair_mean) * self.rolls - 0.5
        return 2 * NormalDist(0, spread).cdf(-excess) if excess > 0 else 1


def dice_records(events: Iterable[Event]) -> list[DiceRecord]:
    """One for each side and kind of die."""
    faces: dict[tuple[str, int], Counter[int]] = {}
    for event in events:
        if event.dice:
            faces.setdefault((event.seat, event.sides), Counter()).update(event.dice)
    return [
        DiceRecord(seat, tuple(counts[face] for face in range(1, sides + 1)))
        for (seat, sides), counts in sorted(faces.items(), key=lambda each: (not each[0][0], each[0]))
    ]


def charts_over(views: Sequence[View]) -> dict[str, Chart]:
    """By title: each side's counters, and every track that is a number in all the views and ever moves."""
    setup = views[0].setup
    sides, board = setup.ruleset.sides, setup.board
    forces = [
        Counter(each.seat for each in view.counters if each.at in board.cells or each.at in board.regions)
        for view in views
    ]
    lines = {
        FORCES: [(sides[seat].title, sides[seat].color, tuple(each[seat] for each in forces)) for seat in setup.seats]
    }
    tracks = [{(each.name, each.seat): each.value for each in view.tracks} for view in views]
    for name, seat in tracks[-1]:
        values = tuple(value for each in tracks if isinstance(value := each.get((name, seat)), int))
        if len(values) == len(views) and len(set(values)) > 1:
            lines.setdefault(name, []).append(("", sides[seat].color if seat else NEUTRAL, values))
    return {title: Chart(tuple(series)) for title, series in lines.items()}
