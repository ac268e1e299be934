"""Which three stages to bid for."""

from collections.abc import Callable, Iterator

from game.engine import Action
from game.rules.supremacy.bot import arsenal, campaign, muster, trading
from game.rules.supremacy.bot.survey import Survey

ESSENTIAL = 100_000
MARCH_VALUE = 90


def _attack(s: Survey) -> int:
    return ESSENTIAL * bool(s.turn > 1 and (arsenal.victim(s) or any(campaign.attacks(s))))


def _move(s: Survey) -> int:
    return MARCH_VALUE * len(muster.marches(s))


def _profit(options: Callable[[Survey], list[tuple[int, Action]]]) -> Callable[[Survey], int]:
    return lambda s: sum(profit for profit, _ in options(s))


GAINS: dict[str, Callable[[Survey], int]] = {
    "Sell": _profit(trading.sales),
    "Attack": _attack,
    "Move": _move,
    "Build": lambda s: ESSENTIAL,
    "Buy": _profit(trading.purchases),
    "Prospect": _profit(trading.prospects),
}


def bid(s: Survey) -> Iterator[Action]:
    """Joins a stage unless enough better ones are still to come. Spare cubes go on attacking first."""
    stage, left = s.facts.stage, min(s.own.cubes, s.rules.bids.stages - s.own.stages)
    if stage in GAINS and (gain := GAINS[stage](s)) > 0:
        later = list(GAINS)[list(GAINS).index(stage) + 1 :]
        if len(later) < left or sum(GAINS[each](s) > gain for each in later) < left:
            yield Action("choose", target=str(1 + (s.own.cubes - left) * (stage == "Attack")))
    yield Action("choose", target="0")
